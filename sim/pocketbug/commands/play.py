"""Open the simulator's window (the default)."""

import argparse
import hashlib
import secrets
from dataclasses import replace
from pathlib import Path

from pocketbug.board import saved_memory
from pocketbug.commands._options import add_start_options
from pocketbug.formats import outputs
from pocketbug.start import from_options
from pocketbug.window.player import Player
from pocketbug.window.window import Window, open_display


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_start_options(parser)
    parser.add_argument(
        "--record", metavar="FILE", type=Path, help="write what was played as a script"
    )


def main(options: argparse.Namespace) -> int:
    start = from_options(options, {"seed": str(secrets.randbelow(1 << 24))})
    outputs.check(options.record, outputs.SCRIPT, start.inputs)
    if not start.saves and not start.values:  # Given values must not replace a player's own.
        saves = saved_memory.default_folder()
        if start.drive and not (start.drive / "console").is_dir():
            # Another program's use of nvm must not wipe out the console's saves.
            saves /= "drive-" + hashlib.sha256(bytes(start.drive.resolve())).hexdigest()[:12]
        start = replace(start, saves=saves)
    open_display()
    with Player(start, options.record) as player:
        Window(player).run()
    return 0
