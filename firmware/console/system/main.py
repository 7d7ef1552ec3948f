"""Runs the frames, and leads back to the launcher, whatever goes wrong in a game."""

from __future__ import annotations

import gc
import os

import supervisor
from micropython import const

# These first: from deep within other imports, the board's profile would strain the Python stack,
# and the clock could not say what to do about a missing library.
from console import boards  # noqa: F401
from console.hardware import clock  # noqa: F401

# isort: split
from console import api, loader  # noqa: F401 (loaded now, so that games start sooner)
from console.engine import host, loop, tiles
from console.hardware import display
from console.hardware.lights import lights
from console.hardware.sound import speaker
from console.saves.store import store
from console.system.visit import Bookmark, Session
from console.ui import notices, page  # noqa: F401 (every screen is a page, so it stays loaded)

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from console.launcher.home import Home

# The launcher is short of room once this fraction of a fresh VM's is gone, unless half the heap
# is still free.
_SPARE_PART = const(10)

session: Session | None = None
_core = loader.loaded() + (
    "console.cartridge.about_file",
)
_room_needed = 0
_seed = os.getenv("POCKETBUG_SEED")
_bookmark = Bookmark(int.from_bytes(os.urandom(3), "little") if _seed is None else int(_seed))


def start() -> None:
    """Draw the first picture."""
    global _room_needed
    _clear()
    _room_needed = gc.mem_free() * (_SPARE_PART - 1) // _SPARE_PART  # type: ignore[attr-defined]
    _run(lambda: _home().power_on())


def _home() -> Home:
    from console.launcher.home import Home

    return Home(_bookmark, _visit)


def run_frame() -> None:
    """Wait for the next frame, run it, draw it, and return."""
    _run(loop.advance)


def _run(step: Callable[[], None]) -> None:
    try:
        step()
        # Out here, no half-finished call still holds the scenes that are to be freed.
        while loop.pending or not loop.stack:
            if loop.pending:
                loop.pending.pop()()
            elif not (session and session.go_back()):
                _return_to_launcher()
        loop.draw()
    except Exception as error:
        if not _bookmark.visited:
            raise
        game_id = _bookmark.visited
        _clear()  # First, since the game may have left no memory to report with.
        from console.pages.message import Fault

        loop.push(Fault(game_id, error))
        loop.draw()


def _clear() -> None:
    """Free all but the core."""
    global session
    session, _bookmark.visited = None, ""
    loop.leave()
    loop.pending.clear()
    loop.frames_a_picture = 1
    display.clear()
    speaker.stop_music()
    speaker.hush()
    store.unhook()
    host.extras.clear()
    tiles.inks.clear()
    loader.unload_all_but(_core)
    gc.collect()  # What is loaded next should not lie among garbage.
    store.sandboxed = speaker.muted = False
    lights.show(0, 0)


def _return_to_launcher() -> None:
    _clear()
    free, used = gc.mem_free(), gc.mem_alloc()  # type: ignore[attr-defined]
    if free < min(_room_needed, used):
        _restart(-1)
    _home().show_launcher()


def _restart(menu_row: int) -> None:
    from console.launcher.restart import leave_note

    if leave_note(_bookmark, menu_row):
        supervisor.reload()


def _visit(game_id: str, is_demo: bool) -> Session:
    global session
    _clear()
    _bookmark.visited = game_id
    # A computer that writes to the drive must not end a game.
    supervisor.runtime.autoreload = store.sandboxed = speaker.muted = is_demo
    session = Session(game_id, _bookmark.random, _restart)
    return session
