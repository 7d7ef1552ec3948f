"""From power-on: the launcher, a game, the launcher again, whatever goes wrong in between."""

from __future__ import annotations

import gc
import os
import sys

import supervisor

try:  # The largest modules come first, while there is room to compile them.
    import adafruit_display_text.label
    import adafruit_imageload.bmp.indexed  # noqa: F401
except ImportError as missing:
    raise ImportError(
        f"{missing}. To fix it, run `pocketbug deploy`"
        " or `circup install adafruit_display_text adafruit_imageload`."
    ) from None

from console import TYPE_CHECKING, display, loop, settings
from console.lights import lights
from console.rng import Random
from console.saves.store import store
from console.screens.launcher import Launcher
from console.screens.message import fault
from console.session import Session
from console.sound import speaker

if TYPE_CHECKING:
    from collections.abc import Callable

session: Session | None = None


def run() -> None:
    settings.apply()
    seed = os.getenv("POCKETBUG_SEED")
    random = Random(int.from_bytes(os.urandom(3), "little") if seed is None else int(seed))
    launcher = Launcher()
    first = os.getenv("POCKETBUG_GAME")
    if first:
        launcher.select(first)
        _visit(first, random, _start_directly)
    while True:
        supervisor.runtime.autoreload = True
        launcher.reset()
        loop.push(launcher)
        loop.run()
        launcher.cover()
        _visit(launcher.choice, random, _start_demo if launcher.wants_demo else _start_menu)


def _visit(game_id: str, random: Random, start: Callable[[Session], None]) -> None:
    """Load a game, run it until the player leaves, and free it."""
    global session
    resident = list(sys.modules)
    # A computer that writes to the drive must not end a game.
    supervisor.runtime.autoreload = start is _start_demo
    store.sandboxed = speaker.muted = start is _start_demo
    failure = None
    display.clear()
    try:
        session = Session(game_id, random)
        start(session)
        loop.run()
    except Exception as error:
        failure = error
    # Free the game first: it may have left no memory to report with.
    session = None
    loop.stack.clear()
    display.clear()
    _unload(resident)
    store.sandboxed = speaker.muted = False
    lights.show(0, 0)
    if failure:
        loop.push(fault(game_id, failure))
        loop.run()


def _unload(resident: list[str]) -> None:
    gc.collect()
    for name in list(sys.modules):
        if name not in resident:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if package in resident and hasattr(sys.modules[package], child):
                delattr(sys.modules[package], child)
    gc.collect()


def _start_directly(game: Session) -> None:
    game.set_mode(os.getenv("POCKETBUG_MODE") or game.mode)
    game.play_level(os.getenv("POCKETBUG_LEVEL") or "")


def _start_menu(game: Session) -> None:
    from console.screens.game_menu import GameMenu

    loop.push(GameMenu(game))


def _start_demo(game: Session) -> None:
    from console.screens.demo import Demo

    loop.push(Demo(game))
