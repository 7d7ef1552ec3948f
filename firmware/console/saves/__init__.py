"""Saves. docs/internals/save-format.md describes the format."""
