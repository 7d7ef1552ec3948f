"""Finds the mode and the level that a person means, in settings.toml or in a demo."""

from __future__ import annotations

from console import TYPE_CHECKING, files
from console.cartridge.about import modes_in
from console.pages import notices

if TYPE_CHECKING:
    from console.cartridge.cartridge import Cartridge
    from console.engine.host import Stage


def mode_meant(game: Cartridge, wanted: str) -> str:
    mode = modes_in(wanted.encode().lower().decode("utf-8") + ",")[0] if wanted else game.mode
    if mode not in game.about.modes():
        raise ValueError(f"there is no mode {wanted}, only " + ", ".join(game.about.modes()))
    return mode


def stage_meant(game: Cartridge, wanted: str) -> Stage | None:
    """The level to play. If it is bad, this tells the player and returns None."""
    from console.level import LevelError

    try:
        return game.shelf().stage(level_meant(game, wanted), game.mode)
    except LevelError as error:
        notices.tell("Bad level", error.file_and_line, error.cause, is_error=True)
        return None


def level_meant(game: Cartridge, wanted: str) -> str:
    """The file meant by a number, or by a name in any case, with or without .txt; "" is level 1."""
    levels = game.shelf().levels(game.mode)
    found, word = "", wanted.encode().strip().lower()
    if not word:
        return levels.name(0) or "no-levels.txt"
    for name in files.names(levels.folder):
        if name.encode().lower() in (word, word + b".txt") and found != wanted:
            found = name
    if not found and len(word) < 6 and word.isdigit() and 0 < int(wanted) <= levels.series:
        return levels.name(int(wanted) - 1)
    return found or wanted
