"""Warnings for a program's author. They are no part of what the board prints."""

import builtins
import sys
from functools import cache

from pocketbug import firmware
from pocketbug.standins.host._pipe import config, send

_OURS = ("console/", "games/__init__.py", *(f"games/{game}/" for game in firmware.game_ids()))


@cache
def is_users(file: str) -> bool:
    """Whether a file of the drive is neither ours nor a library's."""
    return not file.startswith(_OURS) and "lib" not in file.split("/")[:-1]


@cache
def warn(file: str, line: int, text: str) -> None:
    if is_users(file):
        send("warning", [f"{file}:{line}", text])


def warn_caller(text: str) -> None:
    """Warn at the running line of the drive's code, which is known by having its own builtins."""
    frame = sys._getframe()
    while frame.f_back and frame.f_builtins is vars(builtins):
        frame = frame.f_back
    warn(frame.f_code.co_filename, frame.f_lineno, text)


def warn_of_version_9(text: str) -> None:
    """A game is for every board, while another program may be for CircuitPython 10 alone."""
    if config["is_console"]:
        warn_caller(text)
