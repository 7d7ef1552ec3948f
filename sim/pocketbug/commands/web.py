"""Write the console as one web page."""

import argparse
from pathlib import Path

from pocketbug import firmware
from pocketbug.boards import BOARDS
from pocketbug.drive.build import layout
from pocketbug.drive.build.contents import build
from pocketbug.errors import UsageError
from pocketbug.formats import outputs
from pocketbug.start import Start, game_named
from pocketbug.web import missing_modules, page


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", metavar="FILE.html", type=Path)
    note = "take a game of your own along, or name a built-in one for --start; may be repeated"
    add("--game", action="append", default=[], type=game_named, metavar="GAME", help=note)
    add("--start", action="store_true", help="open straight into the one --game")
    note = "the board that a visitor gets first; palm unless told"
    add("--board", choices=BOARDS, type=str.lower, default="palm", help=note)


def main(options: argparse.Namespace) -> int:
    if options.start and len(options.game) != 1:
        raise UsageError("--start needs exactly one --game")
    own = [Path(game) for game in options.game if Start(game).own_game]
    outputs.check(options.path, page.KIND, own)
    first = options.game[0] if options.start else ""
    if first and first not in firmware.game_ids():
        first = layout.game_id(Path(first))
    origins = {layout.game_id(game): page.origin_of(game) for game in own}
    data = page.build(build(own), page.Opening(options.board, first), origins)
    for game in own:
        missing_modules.warn_of(game)
    outputs.write(options.path, data)
    print(f"Wrote {options.path} ({len(data) // 1000} KB). Open it in a browser.")
    return 0
