"""Start a game of your own."""

import argparse
import shlex
from pathlib import Path

from pocketbug import firmware
from pocketbug.drive.build import layout, templates
from pocketbug.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="NAME", type=Path)
    note = "the game to start from; dodge unless told"
    choices = templates.NAMES
    parser.add_argument("--template", type=str.lower, choices=choices, default="dodge", help=note)


def main(options: argparse.Namespace) -> int:
    folder: Path = options.folder
    if folder.name.lower() in firmware.game_ids():
        raise UserError(f"{folder.name} is a built-in game's name; choose another")
    if folder.exists():
        raise UserError(f"{folder} exists already; choose another name")
    if not layout.GAME_NAME.fullmatch(folder.name):
        raise UserError(f"{folder.name}: begin with a letter, and use up to 24 of A-Z 0-9 - _")
    own = templates.named(templates.FOLDER / options.template, folder.name)
    layout.write(templates.common_files() | own, folder)
    path = shlex.quote(folder.as_posix())
    print(
        f"Made {folder}. Try:\n  pocketbug play {path}\n  pytest {path}\n  pocketbug bench {path}"
    )
    return 0
