"""Drives to deploy to."""

import json
import shutil
import tarfile
from importlib import metadata
from pathlib import Path

from pocketbug.drive.build import layout

BOOT_OUT = "Adafruit CircuitPython {} on 2025-10-01; Adafruit Pybadge with samd51j19\r\n"
# Release 85e0bf9 deployed this with `--game dodge`, over a code.py and a settings.toml.
_RELEASED = Path(__file__).parents[2] / "release" / "deployed-drive.tar.xz"
# Release e512476 deployed this with the platformer as `--game hopper` and with a `--program`, over
# a code.py and a settings.toml. Adafruit's libraries are left out, of its source.zip too.
_BYTECODE = _RELEASED.with_name("bytecode-drive.tar.xz")


def make_drive(path, version="10.0.0"):
    layout.write({"boot_out.txt": BOOT_OUT.format(version).encode()}, path)
    return path


def _unpack(file, path):
    with tarfile.open(file) as archive:
        layout.write({f.name: archive.extractfile(f).read() for f in archive if f.isfile()}, path)


def bytecode_drive(path):
    _unpack(_BYTECODE, path)
    return path


def released_drive(path):
    """The archive leaves out Adafruit's libraries, which come from pip."""
    _unpack(_RELEASED, path)
    listed = json.loads((path / ".pocketbug.json").read_text())["files"]
    for module in ("adafruit_display_text", "adafruit_ticks"):
        package = module.replace("adafruit_", "adafruit-circuitpython-")
        for file in metadata.files(package):
            name = f"lib/licenses/{module}.txt" if file.name == "LICENSE" else f"lib/{file}"
            layout.write({name: file.read_binary()} if name in listed else {}, path)
    return path


def dragged_release(path):
    """The same files, as if a bundle had been dragged on."""
    released_drive(path)
    (path / ".pocketbug.json").unlink()
    shutil.rmtree(path / "pocketbug-backup")
    return path


def source_files(drive, *folders):
    paths = [path for folder in folders for path in (drive / folder).rglob("*.py")]
    return {path.relative_to(drive).as_posix() for path in paths}
