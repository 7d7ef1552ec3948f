"""What gives way when a large game leaves little of the heap. docs/architecture.md says why."""

from __future__ import annotations

import gc

from micropython import const

from console import loader
from console.engine import host
from console.hardware.sound import speaker
from console.saves.store import store

# What each needs, in hundredths of the heap. From source, that includes the compiler.
_SETUP, _PAUSE, _RESULT, _HELP = (56, 50, 30, 11) if loader.IS_SOURCE else (16, 10, 8, 0)
_READING, _AFTER_PAUSE = (40, 50) if loader.IS_SOURCE else (10, 8)
_LEAST = const(9)  # For the pause, with the music.
_CELEBRATION = 30 if loader.IS_SOURCE else 6
_GAP = 16000 if loader.IS_SOURCE else 3000  # Bytes.

_SCREENS = const(("console.play", "console.pages", "console.ui"))
_READER = const(("console.level", "console.levels.reader", "console.levels.series"))
_PACKED = const("console.levels.packed")
PROGRESS = const("console.levels.progress")
_FIRST_TO_GO = _READER + (_PACKED, PROGRESS) * loader.IS_SOURCE
# From source the pause is compiled before the game, and keeps its menu.
_MENU = () if loader.IS_SOURCE else ("console.ui.menu",)


def has_gap() -> bool:
    """What was made beside a large game and stays lies all over the heap, and may leave none."""
    try:
        bytearray(_GAP)
    except MemoryError:
        return False
    return True


def free_screens(kept: tuple[str, ...]) -> None:
    """Beside a game, the pause, the help and the result take turns."""
    for name in loader.all_but(kept):
        if name.rpartition(".")[0] in _SCREENS or name.endswith(".help"):
            loader.unload(name)


def _drop(*spare: str) -> bool:
    """The level reader always goes, after which a level that is not packed takes longer."""
    return sum(map(loader.unload, spare + _FIRST_TO_GO + (f"games.{host.game_id}.levels",))) > 0


def _give_way(needed: int, *spare: str) -> bool:
    is_short = loader.room() < needed
    if is_short and _drop(*spare):
        gc.collect()
    return is_short


def _drop_music(*spare: str) -> bool:
    """It stops until the game next asks for it."""
    speaker.stop_music()
    host.extras.pop("music", None)
    return _drop("console.kit.music", *spare)


def for_compiling() -> bool:
    """Whether the order of compiling matters, since beside the game there will be no room."""
    return loader.IS_SOURCE and _give_way(_PAUSE)


def fits_reader() -> bool:
    return loader.room() >= _READING


def drop_reader() -> None:
    if _drop():
        gc.collect()


def for_setup() -> None:
    if loader.IS_SOURCE or _READER[0] in loader.loaded():  # Telling the room takes time.
        _give_way(_SETUP)


def for_pause() -> None:
    if _give_way(_PAUSE) and loader.room() < _LEAST and _drop_music(_PACKED, PROGRESS):
        gc.collect()


def after_pause() -> bool:
    """For the countdown or the help. Return whether the help fits."""
    return not _give_way(_AFTER_PAUSE, *_MENU) or loader.room() >= _HELP


def for_result(may_ask_initials: bool) -> None:
    if loader.room() < _RESULT + _CELEBRATION:
        store.unhook()
        host.extras.clear()
        _drop_music("console.kit.values", "console.ui.menu", "console.play.pause")
        if may_ask_initials:
            _drop(_PACKED, PROGRESS)


def fits_result() -> bool:
    return loader.room() >= _RESULT


def fits_celebration() -> bool:
    if loader.room() < _CELEBRATION:
        gc.collect()
    return loader.room() >= _CELEBRATION
