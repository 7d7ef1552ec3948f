"""Loads the console one module at a time, then runs it.

Imports inside imports would compile among each other's garbage, and scatter the
code over the whole heap.
"""

from console import library

_LIBRARY = ("", ".bmp", ".bmp.indexed", ".bmp.negative_height_check")
_MODULES = (
    "boards controls sound tasks clock scene saves.image saves.store lights"
    " backlight settings loop screens.page screens.menu about progress session"
)


def run() -> None:
    try:
        for name in _LIBRARY:
            library.load("adafruit_imageload" + name, "__name__")
        library.load("console.text", "FONT")
        library.borrow("console.splash", "show")()
        for name in _MODULES.split():
            library.load("console." + name, "__name__")
        library.load("console.main", "run")()
    except ImportError as error:
        if "adafruit_" not in str(error):
            raise
        raise ImportError(
            f"{error}. To fix it, run `pocketbug deploy`"
            " or `circup install adafruit_display_text adafruit_imageload`."
        ) from None
