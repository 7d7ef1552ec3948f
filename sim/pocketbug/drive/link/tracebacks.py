"""Turns a linked drive's traceback back into real files, lines and names.

The web page runs this file on MicroPython, so it imports nothing.

The map is plain data. Its `files` has, for each linked file: its `sources`, the importer first;
its `lines`, as runs of [source, function, the source's line for each line]; its `globals`, new
name to old; and under `members` the key of the table in the map's own `members` that holds its
attributes' names.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_START, _LINE, _IN = '  File "', '", line ', ", in "
# What stands before a name in an error, and the table that has such names.
_NAMES = (("attribute '", "members"), ("argument '", "members"), ("NameError: name '", "globals"))


def restore(text: str, link_map: dict[str, Any]) -> str:
    """All that is no part of a traceback through linked code stays as it is."""
    return Restorer(link_map).restore(text)


class Restorer:
    """For text that arrives a line at a time, as a board's serial output does."""

    def __init__(self, link_map: dict[str, Any]) -> None:
        self._map = link_map
        self._file: Any = None  # The linked file that the line before has named.

    def restore(self, text: str) -> str:
        return "\n".join([line and self._line(line) for line in text.split("\n")])

    def _line(self, line: str) -> str:
        before, self._file = self._file, None
        if line.startswith(_START) and _LINE in line:
            path, rest = line[len(_START) :].split(_LINE, 1)
            self._file = self._map["files"].get(path.lstrip("/"))
            return (self._file and _place(self._file, rest)) or line
        for lead, kind in _NAMES if before else ():
            start, found, rest = line.partition(lead)
            name, quote, end = rest.partition("'")
            if found and quote:
                names = before[kind] if kind == "globals" else self._map[kind][before[kind]]
                return start + lead + str(names.get(name, name)) + quote + end
        return line


def origin(file: dict[str, Any], line: int) -> tuple[str, str, int]:
    """The source, the function and the line that a line of a linked file came from."""
    for source, function, lines in file["lines"]:
        if 0 < line <= len(lines):
            return source, function, lines[line - 1]
        line -= len(lines)
    return "", "", 0


def _place(file: dict[str, Any], rest: str) -> str:
    number, _, shown = rest.rstrip().partition(_IN)
    source, function, line = origin(file, int(number) if number.isdigit() else 0)
    name = shown if shown.startswith("<") else function  # As <lambda> or <listcomp>.
    return source and _START + source + _LINE + str(line) + _IN + name + rest[len(rest.rstrip()) :]
