"""Check, show, solve or import levels."""

import argparse
import sys
from pathlib import Path

from PIL import Image

from console.level import Level
from pocketbug import firmware, solver
from pocketbug.commands._options import positive
from pocketbug.drive.build import layout
from pocketbug.errors import UsageError, UserError, in_file
from pocketbug.formats import level_files, level_import, outputs, pictures

_PICTURE_SCALE = 4


def picture(level: Level) -> Image.Image:
    """The level as the editor shows it, with its faces side by side."""
    form = level.format
    sheet = Image.open(firmware.FIRMWARE / "games" / form.game / form.sheet).convert("RGBA")
    size, area = form.tile_size, form.size**2
    tiles = {}
    shown = [form.tile_at(level, cell) for cell in range(len(level.cells))]
    for tile in set(shown):
        top, left = divmod(tile, sheet.width // size)
        tiles[tile] = sheet.crop((left * size, top * size, (left + 1) * size, (top + 1) * size))
        for x in range(size):
            for y in range(size):
                if tiles[tile].getpixel((x, y)) == (255, 0, 255, 255):
                    tiles[tile].putpixel((x, y), sheet.getpixel((x, y)) or 0)
    faces = len(level.cells) // area
    image = Image.new("RGB", ((faces * (form.size + 1) - 1) * size, form.size * size))
    for cell, tile in enumerate(shown):
        row, column = divmod(cell % area, form.size)
        image.paste(tiles[tile], ((cell // area * (form.size + 1) + column) * size, row * size))
    scaled = (image.width * _PICTURE_SCALE, image.height * _PICTURE_SCALE)
    return image.resize(scaled, Image.Resampling.NEAREST)


def _check(path: Path, options: argparse.Namespace) -> None:
    level = level_files.read(path)
    print(f"{path}: a good {level.format.game} level")


def _show(path: Path, options: argparse.Namespace) -> None:
    level = level_files.read(path)
    print(level_files.clean_text(level), end="")
    if options.png:
        pictures.save_png(picture(level), options.png)


def _solve(path: Path, options: argparse.Namespace) -> None:
    level = level_files.read(path)
    if not level.keys.get("blocks") and path not in options.files:
        print(f"{path}: not a puzzle")  # A folder holds free-play levels too.
        return
    if not level.keys.get("blocks"):
        raise in_file(path, 0, "only a Bug March puzzle, with a blocks: line, can be solved")
    blocks, par = int(level.keys["blocks"]), level.keys["par"]
    try:
        steps = solver.MAX_STEPS * options.effort
        cells = solver.solve(level.cells, blocks, steps, level.keys["lefties"])
    except UserError as error:
        raise in_file(path, 0, str(error)) from None
    if cells is None:
        raise in_file(path, level.key_lines["blocks"], f"no solution with up to {blocks} blocks")
    proof = f"; every way with {len(cells) - 1} or fewer fails" if cells else ""
    print(f"{path}: the fewest blocks is {len(cells)}{proof}")
    print("hint:", *(f"{cell % level.format.size},{cell // level.format.size}" for cell in cells))
    if par and int(par) != len(cells):
        raise in_file(path, level.key_lines["par"], f"par is {par}, and should be {len(cells)}")


def _import(path: Path, options: argparse.Namespace) -> None:
    levels, notes = level_import.read(path, options.game)
    for note in notes:
        print(note, file=sys.stderr)
    stem = path.stem
    digits = len(str(len(levels)))  # The picker sorts by name.
    names = [f"{stem}-{n + 1:0{digits}}" for n in range(len(levels))] if levels[1:] else [stem]
    texts = map(level_files.clean_text, levels)
    level_files.write_new(dict(zip(names, texts, strict=True)), options.out)


def _files(path: Path, suffixes: tuple[str, ...]) -> list[Path]:
    if path.is_file() and path.name.startswith("."):
        print(f"{path}: ignored, since its name begins with a dot", file=sys.stderr)
        return []
    if not path.is_dir():
        return [path]
    found = [file for file in layout.walk(path) if file.suffix.lower() in suffixes]
    if not found:
        raise in_file(path, 0, f"there are no {' or '.join(suffixes)} files in this folder")
    return found


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("check", "show", "solve", "import"))
    parser.add_argument("files", nargs="+", metavar="FILE", type=Path, help="or a folder of them")
    parser.add_argument("--png", metavar="FILE", type=Path, help="show: save a picture too")
    note = "solve: search N times as long before giving up"
    parser.add_argument("--effort", metavar="N", type=positive, default=1, help=note)
    parser.add_argument("--game", type=str.lower, help="import: the game, if a sheet does not say")
    parser.add_argument("--out", metavar="DIR", type=Path, default=Path(), help="import: where to")


def main(options: argparse.Namespace) -> int:
    suffixes = level_files.IMPORTED if options.action == "import" else (".txt",)
    paths = [file for path in options.files for file in _files(path, suffixes)]
    if options.png and (options.action != "show" or len(paths) > 1):
        raise UsageError("--png goes with `levels show` and one level")
    outputs.check(options.png, outputs.PNG, paths)
    action = {"check": _check, "show": _show, "solve": _solve, "import": _import}[options.action]
    status = 0
    for path in paths:
        try:
            action(path, options)
        except UsageError:
            raise
        except (UserError, OSError) as error:
            cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
            print(cause, file=sys.stderr)
            status = 1
    return status
