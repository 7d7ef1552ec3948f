"""Where the player is, and the way back to the launcher.

The launcher, a game's menus, the editor and play each have a folder of code, which is on the
heap only while the player is there. A step of the trail is a function that imports one and
shows its screen. The step itself must belong to the core, or it would keep its folder alive.
"""

from __future__ import annotations

import gc

from console import TYPE_CHECKING, loader
from console.engine import host, loop, tiles
from console.hardware import display
from console.hardware.backlight import backlight
from console.hardware.lights import lights
from console.hardware.sound import speaker
from console.saves.store import store

if TYPE_CHECKING:
    from collections.abc import Callable

    Step = Callable[[], None]

_trail: list[Step] = []
_core: tuple[str, ...] = ()


def begin(launcher: Step) -> None:
    """All that has been loaded by now is the core, and stays for good."""
    global _core
    _core = loader.loaded()
    _trail.append(launcher)


def go_to(step: Step) -> None:
    _trail.append(step)
    loop.later(_arrive)


def go_back() -> None:
    """This is called when the last scene of a step has closed."""
    if len(_trail) > 1:
        _trail.pop()
    _arrive()


def abandon() -> None:
    """Close everything after a crash, so that going back leads to the launcher."""
    loop.pending.clear()
    try:
        _tear_down()
    except Exception:  # A function that the game gave to `save` has failed too, and is now gone.
        _tear_down()
    # These come last, since they need memory and the game may have left none.
    del _trail[1:]
    backlight.set_level(backlight.percent)  # It may have crashed in a fade.


def _arrive() -> None:
    _tear_down()
    _trail[-1]()


def _tear_down() -> None:
    """Free all but the core."""
    loop.leave()
    loop.frames_a_picture = 1
    host.game = None
    display.clear()
    speaker.stop_music()
    speaker.hush()
    speaker.noise = None
    lights.show(0, 0)
    store.gather()
    tiles.inks.clear()
    # The game's packages stay: they hold next to nothing, and importing them at each step is slow.
    loader.unload_since(_core + ("games", "games." + host.game_id))
    gc.collect()  # What is loaded next should not lie among garbage.
