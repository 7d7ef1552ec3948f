"""Put a game of your own in one zip file, to share."""

import argparse
from pathlib import Path

from pocketbug import firmware
from pocketbug.drive import zips
from pocketbug.drive.build import layout, packs
from pocketbug.drive.build.contents import build
from pocketbug.errors import UsageError, in_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=Path, help="the game's folder")
    parser.add_argument("--out", metavar="FILE.zip", type=Path, help="named after it unless told")


def main(options: argparse.Namespace) -> int:
    folder = packs.game_folder(options.game)
    if folder.resolve().name.lower() in firmware.game_ids():
        raise in_file(options.game, 0, "this is a built-in game's name, and everyone has that game")
    name = layout.game_id(folder)
    out: Path = options.out or Path(name + ".zip")
    if out.suffix.lower() != ".zip":
        raise UsageError(f"--out {out}: the name must end in .zip")
    if out.exists() and out.samefile(options.game):
        raise in_file(out, 0, "the command reads this file; give the output another name")
    paths = [path for path in layout.walk(folder) if not packs.is_pack(path)]
    packs.check_size(folder, [path.stat().st_size for path in paths])
    build([folder])  # What would not go on a board is not worth sharing.
    files = {f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}
    zips.write(files, "packed game", out)
    print(f"Packed {len(files)} files ({-(-out.stat().st_size // 1024)} KB) in {out}")
    return 0
