"""Starfall."""
