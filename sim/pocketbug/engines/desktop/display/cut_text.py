"""Warns a game's author of text that does not fit its columns, a menu, the screen or the font."""

import sys
import weakref
from collections.abc import Callable
from functools import wraps
from types import ModuleType
from typing import Any

from pocketbug.drive.link.hiding import private
from pocketbug.engines.desktop import notices
from pocketbug.engines.desktop.display.blinka import TileGrid
from pocketbug.engines.desktop.game_checks import warn_once
from pocketbug.standins.display._layers import visible

_QUESTION_MARK = ord("?") - ord(" ")  # The font's tile for a character that it lacks.
_MENU_COLUMNS = 22

# Texts that a game has changed, and that have not been on the screen since: the place, the text.
_unseen: "weakref.WeakKeyDictionary[Any, tuple[str, int, str]]" = weakref.WeakKeyDictionary()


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
        caller = sys._getframe(1)
        is_users = notices.is_users(caller.f_code.co_filename)
        before = is_users and private(text, "_shown") or ""
        show(text, *values, **named)
        if is_users and private(text, "_shown") != before:
            _check(text, caller.f_code.co_filename, caller.f_lineno)

    return show_and_check


def _check(text: Any, file: str, line: int) -> None:
    """Each later line has a Text of its own, below the one before."""
    lines = [each.rstrip() for each in str(private(text, "_shown")).rstrip().split("\n")]
    if lines[1:] and not private(text, "_below"):
        warn_once(file, line, "line break")
    for shown in lines:
        columns, grid = private(text, "_columns"), private(text, "_tiles")
        if len(shown) > columns:
            warn_once(file, line, "few columns", text=shown, columns=columns)
        elif sum(grid[column] == _QUESTION_MARK for column in range(grid.width)) > shown.count("?"):
            warn_once(file, line, "not in font", text=shown)
        _unseen[grid] = file, line, shown
        text = private(text, "_below") or text


def watch_menus(interludes: ModuleType) -> None:
    """Have `choose` report to us. Its box is made later, when the game's line is not known."""
    choose = interludes.choose

    @wraps(choose)
    def choose_and_check(title: Any, rows: Any, then: Any) -> None:
        rows = rows if isinstance(rows, str) else list(rows)
        choose(title, rows, then)
        caller = sys._getframe(1)
        for row in map(str, rows):
            if len(row) > _MENU_COLUMNS:
                place = caller.f_code.co_filename, caller.f_lineno
                warn_once(*place, "long row", text=row, columns=_MENU_COLUMNS)

    vars(interludes)["choose"] = choose_and_check


def check_screen(display: Any) -> None:
    """Call this after a refresh. A Text that is moved off the screen later gets no warning."""
    for grid, x, _, scale in visible(display.root_group) if _unseen else ():
        if isinstance(grid, TileGrid) and grid in _unseen:
            file, line, shown = _unseen.pop(grid)
            inked = [column for column in range(grid.width) if grid[column]]
            if inked:
                left = x + scale * (grid.x + inked[0] * grid.tile_width)
                # The last column of a character is the gap after it.
                right = x + scale * (grid.x + (inked[-1] + 1) * grid.tile_width - 1)
                if left < 0 < right or left < display.width < right:
                    warn_once(file, line, "off screen", text=shown)
