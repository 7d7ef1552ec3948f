"""Warns a game's author of a Text that does not fit its columns or the screen."""

import sys
import weakref
from collections.abc import Callable
from typing import Any

from pocketbug.drive.link.hiding import private
from pocketbug.engines.desktop import notices
from pocketbug.engines.desktop.display.blinka import TileGrid
from pocketbug.standins.display._layers import visible

# Texts that a game has changed, and that have not been on the screen since: the place, the text.
_unseen: "weakref.WeakKeyDictionary[Any, tuple[str, int, str]]" = weakref.WeakKeyDictionary()
_warned: set[tuple[str, int]] = set()


def watch_texts(modules: dict[str, Any]) -> None:
    """Have the console's Text report to us."""
    text_class = getattr(modules.get("console.engine.text"), "Text", None)
    if text_class and not vars(text_class).get("_is_watched"):
        text_class._is_watched = True
        text_class.__init__ = _watched(text_class.__init__)
        text_class.show = _watched(text_class.show)
        text_class.show_number = _watched(text_class.show_number)


def _watched(show: Callable[..., None]) -> Callable[..., None]:
    def show_and_check(text: Any, *values: Any, **named: Any) -> None:
        before = private(text, "_shown") or ""
        show(text, *values, **named)
        if private(text, "_shown") == before:
            return
        caller = sys._getframe(1)
        file, line = caller.f_code.co_filename, caller.f_lineno
        shown = str(private(text, "_shown")).rstrip()
        if notices.is_users(file):
            shown = shown.partition("\n")[0]  # Each later line has a Text of its own.
            columns = private(text, "_columns")
            if len(shown) > columns:
                _warn_once(file, line, f'"{shown}" is cut short: its Text has {columns} columns')
            _unseen[private(text, "_tiles")] = file, line, shown

    return show_and_check


def check_screen(display: Any) -> None:
    """After a refresh. A Text that is moved off the screen later is meant to go."""
    for grid, x, _, scale in visible(display.root_group) if _unseen else ():
        if isinstance(grid, TileGrid) and grid in _unseen:
            file, line, shown = _unseen.pop(grid)
            inked = [column for column in range(grid.width) if grid[column]]
            if inked:
                left = x + scale * (grid.x + inked[0] * grid.tile_width)
                # The last column of a character is the gap after it.
                right = x + scale * (grid.x + (inked[-1] + 1) * grid.tile_width - 1)
                if left < 0 < right or left < display.width < right:
                    _warn_once(file, line, f'"{shown}" is cut short by the edge of the screen')


def _warn_once(file: str, line: int, cause: str) -> None:
    if (file, line) not in _warned:
        _warned.add((file, line))
        notices.warn(file, line, cause)
