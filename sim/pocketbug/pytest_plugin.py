"""The `pocketbug` fixture: virtual boards for tests. See docs/simulator.md."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from pocketbug.virtual_board import VirtualBoard


def require_micropython() -> None:
    """Skip a test where there is no MicroPython, unless this is CI."""
    from pocketbug import link

    if not link.find_micropython():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(link.HOW_TO_GET_MICROPYTHON)


@pytest.fixture
def pocketbug() -> "Iterator[Callable[..., VirtualBoard]]":
    """Switches on a board: pocketbug(game, board=, mode=, level=, seed=, saves=, vm=, ...)."""
    # Imported late, since pytest loads this plugin in every project of the environment.
    from pocketbug.machine import Rig
    from pocketbug.start import Start
    from pocketbug.virtual_board import VirtualBoard

    with ExitStack() as boards:

        def switch_on(game: Any = None, **options: Any) -> VirtualBoard:
            rig = {key: options.pop(key) for key in Rig.__dataclass_fields__ if key in options}
            if rig.get("vm"):
                require_micropython()
            return boards.enter_context(VirtualBoard(Start(game, **options), Rig(**rig)))

        yield switch_on


@pytest.fixture(params=[False, True], ids=["desktop", "vm"])
def vm(request: pytest.FixtureRequest) -> bool:
    """Runs a test on both engines: pass it on as pocketbug(..., vm=vm)."""
    return bool(request.param)
