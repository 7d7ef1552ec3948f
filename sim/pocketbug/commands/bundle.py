"""Write the drive's files to a folder or a .zip."""

import argparse
from pathlib import Path

from pocketbug.commands._contents import add_contents
from pocketbug.drive import zips
from pocketbug.drive.build import dragging, program_ids
from pocketbug.drive.build.contents import build
from pocketbug.drive.deploy import versions
from pocketbug.errors import in_file, warn
from pocketbug.formats import outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", type=Path)
    add_contents(parser)


def _write_folder(files: dict[str, bytes], folder: Path) -> None:
    if (folder / versions.REPORT).exists():
        raise in_file(folder, 0, "this is a board's drive; `pocketbug deploy` keeps what is on it")
    paths = {folder / name: data for name, data in files.items()}
    for path, data in paths.items():
        if path.exists() and path.read_bytes() != data:
            raise in_file(path, 0, "this would be overwritten; bundle to a new folder")
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
    outputs.write_all(paths)


def main(options: argparse.Namespace) -> int:
    path = options.path
    programs = program_ids.assign(options.program)
    files = build(options.game, programs, source=options.source, without=options.without)
    files = dragging.slimmed(files)
    if path.suffix.lower() == ".zip":
        zips.write(files, "bundle", path)
    else:
        _write_folder(files, path)
    print(f"Wrote {len(files)} files ({sum(map(len, files.values())) // 1024} KB) to {path}")
    if dragging.room_on_macos(files) > dragging.PYBADGE_DRIVE:
        advice = "use deploy there, or leave a game off with --without"
        warn(path, 0, f"with the files that macOS adds, this will not fit on a PyBadge; {advice}")
    return 0
