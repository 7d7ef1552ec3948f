"""Warns a game's author of what the console lets pass in play, having no room to check it.

What the source alone shows is found earlier, by pocketbug.mistakes.
"""

import sys

from pocketbug.engines.desktop import notices
from pocketbug.mistakes.messages import MESSAGES

_warned: set[tuple[str, int]] = set()


def warn_once(file: str, line: int, kind: str, **blanks: object) -> None:
    if (file, line) not in _warned:
        _warned.add((file, line))
        notices.warn(file, line, MESSAGES[kind].format(**blanks))


def check_first_tile(tile: int, tiles_in_sheet: int) -> None:
    """displayio refuses a tile past the sheet's end, unless it is the first that is shown."""
    if tile < tiles_in_sheet:
        return
    frame = sys._getframe()
    while frame.f_back and not frame.f_code.co_filename.startswith("games/"):
        frame = frame.f_back
    if frame.f_back:
        file, line = frame.f_code.co_filename, frame.f_lineno
        warn_once(file, line, "no tile", tile=tile, last=tiles_in_sheet - 1)
