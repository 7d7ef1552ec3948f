"""Breaks long text into lines."""

from console.engine.text import COLUMNS


def wrap(text: str) -> list[str]:
    """Break at spaces, and inside only those words that are longer than a line."""
    lines = []
    while len(text) >= COLUMNS:
        space = text.rfind(" ", 0, COLUMNS)
        end = space if space > 0 else COLUMNS - 1
        lines.append(text[:end])
        text = text[end:].lstrip(" ")
    lines.append(text)
    return lines
