"""Reads maps and notes for their editors, with the firmware's own readers."""

from console.engine import tunes
from console.kit import map_rows
from pocketbug.errors import UserError


def read_map(lines: list[str]) -> dict[str, object]:
    """Its legend, and which of the lines is its first row."""
    try:
        map_rows.read(lines)
    except map_rows.MapError as error:
        raise UserError(f"line {error.line}: " * bool(error.line) + error.cause) from None
    legend: dict[str, int | str] = {}
    for number, line in enumerate(lines):
        text = "" if line.lstrip().startswith("//") else line.partition(" //")[0].rstrip()
        if text and not map_rows._add_to_legend(legend, text, number):
            break
    return {"legend": sorted(legend.items()), "firstRow": number}


def read_notes(words: list[str]) -> list[tuple[int, int, int]]:
    """Each word's first and last pitch, and its length in 1680ths of a step."""
    found = []
    for word in words:
        notes = packed(word, 1680) or [(0, 0)]
        found.append((notes[0][0], notes[-1][0], sum(length for _, length in notes)))
    return found


def packed(text: str, ms: int) -> list[tuple[int, int]]:
    """Each note's pitch and milliseconds, as the speaker gets them."""
    try:
        data = tunes.tune(text, ms)
    except ValueError as error:
        raise UserError(str(error)) from None
    return [(data[at], data[at + 1] << 8 | data[at + 2]) for at in range(0, len(data), 3)]
