"""`pocketbug bundle`: the drive's files, ready to drag on to CIRCUITPY."""

import argparse
import zipfile

from pocketbug import drive
from pocketbug.errors import in_file


def main(options: argparse.Namespace) -> int:
    path, files = options.path, drive.files(options.game)
    if path.suffix.lower() == ".zip":
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
    else:
        if (path / "boot_out.txt").exists():
            raise in_file(
                path, 0, "this is a board's drive; `pocketbug deploy` keeps what is on it"
            )
        for name, data in files.items():
            if (path / name).exists() and (path / name).read_bytes() != data:
                raise in_file(path / name, 0, "this would be overwritten; bundle to a new folder")
        drive.write(files, path)
    print(f"Wrote {len(files)} files ({sum(map(len, files.values())) // 1024} KB) to {path}")
    return 0
