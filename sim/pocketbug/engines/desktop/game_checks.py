"""Warns a game's author of what the console lets pass, having no room to check it."""

import ast
import sys
import weakref
from collections.abc import Callable, Iterator
from typing import Any

from pocketbug.engines.desktop import notices
from pocketbug.engines.desktop.display.blinka import TileGrid
from pocketbug.standins.display._layers import visible

# As in docs/api.md. The list never grows.
RESERVED = (
    "build deliver_posted deliver_press deliver_release folder layers let_go on_covered pass_time"
    " screen stale tasks _held _is_over _posted _session"
).split()

# Texts that a game has changed, and that have not been on the screen since: the place, the text.
_unseen: "weakref.WeakKeyDictionary[Any, tuple[str, int, str]]" = weakref.WeakKeyDictionary()
_warned: set[tuple[str, int]] = set()


def warn_of_reserved_names(tree: ast.Module, file: str) -> None:
    for game in _game_classes(tree):
        for line, name in _defined(game):
            if name in RESERVED:
                cause = f"the console keeps the name {name} of a game for itself; choose another"
                notices.warn(file, line, cause)


def _game_classes(tree: ast.Module) -> list[ast.ClassDef]:
    """With those that they inherit from, as far as this file has them."""
    classes = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    bases = {name: [ast.unparse(base) for base in node.bases] for name, node in classes.items()}
    found = [n for n in classes if n == "Game" or any(b.endswith("BaseGame") for b in bases[n])]
    for name in found:
        found += [base for base in bases[name] if base in classes and base not in found]
    return [classes[name] for name in found]


def _defined(game: ast.ClassDef) -> Iterator[tuple[int, str]]:
    for member in game.body:
        if isinstance(member, ast.FunctionDef):
            yield member.lineno, member.name
        for node in ast.walk(member) if not isinstance(member, ast.ClassDef) else ():
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                if ast.unparse(node.value) == "self":
                    yield node.lineno, node.attr
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):  # noqa: SIM102
                if not isinstance(member, ast.FunctionDef):
                    yield node.lineno, node.id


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
        before = getattr(text, "_shown", "")
        show(text, *values, **named)
        if text._shown == before:
            return
        caller = sys._getframe(1)
        file, line, shown = caller.f_code.co_filename, caller.f_lineno, str(text._shown).rstrip()
        if notices.is_users(file):
            if len(shown) > text._columns:
                _warn_once(
                    file, line, f'"{shown}" is cut short: its Text has {text._columns} columns'
                )
            _unseen[text._tiles] = file, line, shown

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
