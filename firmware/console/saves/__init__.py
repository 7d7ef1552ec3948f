"""Saves. docs/saves.md describes the format."""
