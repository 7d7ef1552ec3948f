"""Start a game of your own."""

import argparse
import shlex
from pathlib import Path

from pocketbug import firmware
from pocketbug.drive.build import layout, templates
from pocketbug.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="NAME", type=Path)
    start = parser.add_mutually_exclusive_group()
    note = "the game to start from; dodge unless told"
    start.add_argument("--template", type=str.lower, choices=templates.NAMES, help=note)
    note = "start from the course's game, as it is after this step"
    start.add_argument("--step", type=int, choices=list(templates.steps()), help=note)


def main(options: argparse.Namespace) -> int:
    folder: Path = options.folder
    if folder.name.lower() in firmware.game_ids():
        raise UserError(f"{folder.name} is a built-in game's name; choose another")
    if folder.exists():
        raise UserError(f"{folder} exists already; choose another name")
    if not layout.GAME_NAME.fullmatch(folder.name):
        rule = "begin with a letter or a digit, and use up to 24 of A-Z 0-9 - _"
        raise UserError(f"{folder.name}: {rule}")
    template = templates.FOLDER / (options.template or "dodge")
    own = templates.named(templates.steps().get(options.step, template), folder.name)
    own.pop("README.md", None)  # A step's page links to the rest of the manual.
    layout.write(templates.common_files() | own, folder)
    has_test = any(name.startswith("test_") for name in own)
    print(f"Made {folder}. Try:")
    for command in ["pocketbug play", *["pytest"] * has_test, "pocketbug bench"]:
        print(" ", command, shlex.quote(folder.as_posix()))
    return 0
