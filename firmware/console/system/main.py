"""Runs the frames, and leads back to the launcher, whatever goes wrong in a game."""

from __future__ import annotations

# Every game imports the API, and every screen is a page, so they belong to the core.
from console import TYPE_CHECKING, api, loader  # noqa: F401
from console.engine import host, loop
from console.engine.loop import behind_card  # noqa: F401 (the simulator reads the screen by it)
from console.engine.text import LETTERS, SYMBOLS  # noqa: F401 (and by these)
from console.saves import settings
from console.saves.keeper import keeper
from console.saves.store import store
from console.system import navigation, visit
from console.ui import page  # noqa: F401

if TYPE_CHECKING:
    from collections.abc import Callable

try:
    from usb_cdc import console as _port
except ImportError:  # The chip has no USB of its own.
    _port = None
_has_met_computer = False


def start() -> None:
    """Draw the first picture."""
    navigation.begin(_show_launcher)
    settings.apply_sound()
    _run(_power_on)
    settings.apply_brightness()  # After a restart the screen stays dark until there is a picture.


def run_frame() -> None:
    """Wait for the next frame, run it, draw it, and return."""
    if _port and _port.connected and (_port.in_waiting or not _has_met_computer):
        try:
            _attend_to_computer()
        except Exception:  # The heap may be full, and the game matters more than the answer.
            _port.reset_input_buffer()
    _run(loop.advance)


def whereabouts() -> tuple[str, str | None, object, object]:
    """For the simulator: the game's id, the kind of screen, the round, and the scene on top."""
    scene = loop.stack[-1] if loop.stack else None
    return host.game_id, scene.screen if scene else None, host.game, scene


def _attend_to_computer() -> None:
    global _has_met_computer
    before = loader.loaded()
    if _has_met_computer:
        from console.remote.listener import listen

        loader.unload_since(before)  # It is freed as soon as it has answered.
        listen(visit.Visit)
    else:
        _has_met_computer = True
        from console.remote.printing import replace_print

        replace_print()


def _run(step: Callable[[], None]) -> None:
    try:
        step()
        # Out here, no half-finished call still holds the scenes that are to be freed.
        while loop.pending or not loop.stack:
            if loop.pending:
                loop.pending.pop()()
            else:
                navigation.go_back()
        _draw_and_save()
    except BaseException as error:
        if not host.game_id or not isinstance(error, Exception):
            keeper.write()  # A reload, a Ctrl-C or a fault of ours is about to end the console.
            raise
        game_id, host.game_id = host.game_id, ""
        navigation.abandon()  # The game may have left no memory to report with.
        from console.pages.crash import GameCrash

        loop.push(GameCrash(game_id, error))
        loop.draw()


def _draw_and_save() -> None:
    if store.unsaid and loop.stack[-1].screen in ("menu", "launcher"):
        from console.pages import notices

        notices.tell_if_full()
    is_rebuilt = loop.stack[-1].stale
    loop.draw()
    keeper.advance(is_rebuilt)


def _power_on() -> None:
    from console.launcher.home import Home

    Home(visit.Visit).power_on()


def _show_launcher() -> None:
    visit.end()
    from console.launcher.home import Home

    Home(visit.Visit).come_back()
