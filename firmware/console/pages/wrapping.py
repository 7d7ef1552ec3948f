"""Breaks long text into lines."""

from console.engine.text import COLUMNS


def wrap(text: str, columns: int = COLUMNS - 1) -> list[str]:
    """Break at spaces, and inside only those words that are longer than a line."""
    lines = []
    while len(text) > columns:
        space = text.rfind(" ", 0, columns + 1)
        end = space if space > 0 else columns
        lines.append(text[:end])
        text = text[end:].lstrip(" ")
    lines.append(text)
    return lines
