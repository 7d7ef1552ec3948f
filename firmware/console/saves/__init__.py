"""Saves. docs/save-format.md describes the format."""
