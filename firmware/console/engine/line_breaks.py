"""A Text with line breaks. This is loaded only when a game has one."""

from __future__ import annotations

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_LINE_HEIGHT = 10


def show_lines_below(first: Any, text: str, centered: bool, text_class: Any) -> str:
    """Show all but the first line in a second Text below this one, and return the first."""
    if first.layer is first._tiles:  # It has no group to hold another line.
        return text.replace("\n", " ")
    line, _, rest = text.partition("\n")
    if not first._below:
        first.set_color(first._palette()[1])  # The lines share this palette, and so their colour.
        below = first._below = text_class(0, _LINE_HEIGHT, " " * first._columns)
        below._tiles.pixel_shader = first._palette()
        below._has_own_ink, below._grows = True, first._grows
        first.layer.append(below.layer)
    first._below.show(rest, centered)
    return line
