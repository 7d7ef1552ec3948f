"""Loads the console one module at a time.

Imports inside imports would compile among each other's garbage, and scatter the
code over the whole heap.
"""

from __future__ import annotations

import sys

from console import TYPE_CHECKING, library

if TYPE_CHECKING:
    from collections.abc import Callable

_MODULES = (
    "boards controls sound tasks clock scene saves.image saves.store lights"
    " backlight settings loop screens.page about session"
)


def load() -> Callable[[], None]:
    library.load("console.text", "FONT")
    kept = list(sys.modules)
    try:
        library.load("console.splash", "show")()
    except ImportError as error:
        raise ImportError(
            f"{error}. To fix it: `pocketbug deploy`, or `circup install adafruit_display_text`."
        ) from None
    library.forget_all_but(kept)
    for name in _MODULES.split():
        library.load("console." + name, "__name__")
    run: Callable[[], None] = library.load("console.main", "run")
    return run
