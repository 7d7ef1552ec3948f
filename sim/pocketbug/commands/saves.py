"""Show the scores and saved values, or export player-made levels."""

import argparse
import re
import struct
import sys
from pathlib import Path

from console.levels.own_levels import unpack_level
from pocketbug.board import saved_memory
from pocketbug.errors import UserError, in_file
from pocketbug.formats import level_files
from pocketbug.formats.save_images import larger_backups, newest_image, records
from pocketbug.formats.save_words import describe

_LEVEL_KEY = re.compile(r"([\w-]+)/level/(\d+)")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("show", "export"))
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--saves", metavar="DIR", type=Path, help="the simulator's, or one backup")
    source.add_argument("--drive", metavar="DIR", type=Path, help="a board's, from its backups")
    parser.add_argument("--out", metavar="DIR", type=Path, default=Path(), help="export: where to")


def main(options: argparse.Namespace) -> int:
    given = options.drive or options.saves
    if given and not (given.is_dir() or (options.saves and given.is_file())):
        raise in_file(given, 0, "there is no such folder")
    folder = given or saved_memory.default_folder()
    if options.drive or (folder / "boot_out.txt").exists():
        if not (folder / "boot_out.txt").exists() and not (folder / "saves").is_dir():
            raise in_file(folder, 0, "not a CircuitPython drive: it has no boot_out.txt")
        folder /= "saves"
        print(
            "A board backs up its saves as it starts: press its reset button first.",
            file=sys.stderr,
        )
    data = newest_image(folder)
    for path in larger_backups(folder, data) if data and folder.is_dir() else ():
        print(f"{path} is from a board with more memory; --saves {path} reads it", file=sys.stderr)
    try:
        saved = records(data) if data else {}
        lines = [describe(key, value) for key, value in sorted(saved.items())]
        levels = {
            f"{found[1]}-my-level-{found[2]}": unpack_level(value).decode()
            for key, value in saved.items()
            if (found := _LEVEL_KEY.fullmatch(key))
        }
    except UserError as error:
        raise in_file(folder, 0, str(error)) from None
    except (ValueError, IndexError, struct.error):
        raise in_file(folder, 0, "a record in the saves is malformed") from None
    if options.action == "show":
        print("\n".join(lines) or f"Nothing is saved in {folder}")
    elif levels:
        level_files.write_new(levels, options.out)
    else:
        print(f"There are no player-made levels in {folder}")
    return 0
