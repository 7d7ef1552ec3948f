"""All that the linked code depends on. An author's game that keeps to the API is not in it."""

import hashlib
import importlib.util
import re
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pocketbug import firmware

MAIN_FILE = "console/system/main.py"  # What it imports at its top is the core.
_PACKAGE = Path(__file__).resolve().parents[2]
_PROFILE = re.compile(r"console/boards/(?!__init__)[^/]+\.py")
# The simulator's own code that runs beside the linked drive, and reaches into it.
_SCRIPTS = (
    "drive/build/program_chip.py",
    "standins/display/_text.py",
    "standins/running/_probe.py",
    "web/board/_browser.py",
    "web/board/_typing.py",
)
_CONSOLE_IMPORT = re.compile(rb"(?m)^[ \t]*(?:from|import) +(console\b[\w.]*)(?: import (\w+))?")


@dataclass(frozen=True)
class Inputs:
    """Each holds sources by their paths."""

    linked: dict[str, bytes]
    profiles: dict[str, bytes]
    scripts: dict[str, bytes]  # What is not linked, and imports more than the API.
    libraries: dict[str, bytes]

    def digest(self) -> bytes:
        digest = hashlib.sha256(_toolchain())
        for files in (self.linked, self.profiles, self.scripts, self.libraries):
            for name in sorted(files):
                digest.update(f"{name} {len(files[name])}\n".encode() + files[name])
            digest.update(b"\0")
        return digest.digest()


def packages() -> list[str]:
    """The folders that hold our own code."""
    return ["console", *(f"games/{game}" for game in firmware.game_ids())]


def is_linked(source: str) -> bool:
    return source.startswith(_own_paths()) and not _PROFILE.fullmatch(source)


@cache
def _own_paths() -> tuple[str, ...]:
    return ("games/__init__.py", *(folder + "/" for folder in packages()))


def gather(files: dict[str, bytes]) -> Inputs:
    """Gather the inputs from a drive's files."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    profiles = {name: data for name, data in sources.items() if _PROFILE.fullmatch(name)}
    linked = {name: data for name, data in sources.items() if is_linked(name)}
    scripts = {
        name: data
        for name, data in sources.items()
        if ("/" not in name or name.startswith("games/")) and name not in linked
        if _goes_past_the_api(data)
    }
    text = b"\n".join(linked.values())
    libraries = {name: data for name, data in sources.items() if name.startswith("lib/")}
    imported = {each for each in set(map(_library, libraries)) if each.encode() in text}
    libraries = {name: data for name, data in libraries.items() if _library(name) in imported}
    return Inputs(linked, profiles, scripts | _own_scripts(), libraries)


def _library(path: str) -> str:
    return path.split("/")[1].removesuffix(".py")


def _goes_past_the_api(source: bytes) -> bool:
    public = {path.stem for path in api_stubs()}
    imports = (b".".join(found).decode().split(".") for found in _CONSOLE_IMPORT.findall(source))
    return any(parts[1] not in ("", *public) for parts in imports)


@cache
def _own_scripts() -> dict[str, bytes]:
    return {name: (_PACKAGE / name).read_bytes() for name in _SCRIPTS}


@cache
def api_stubs() -> list[Path]:
    return sorted(_PACKAGE.glob("templates/common/typings/console/[!_]*.pyi"))


@cache
def circuitpython_stubs() -> Path:
    """The folder into which pip has put them. They cannot be imported, but this script can."""
    spec = importlib.util.find_spec("circuitpython_setboard")
    assert spec and spec.origin, "the package circuitpython-stubs is not installed"
    return Path(spec.origin).parents[1]


@cache
def _toolchain() -> bytes:
    """The linker's own source, and the versions of what it reads and runs."""
    own = sorted([*Path(__file__).parent.rglob("*.py"), *_PACKAGE.glob("circuitpython/*.py")])
    installed = circuitpython_stubs().glob("circuitpython_stubs-*")
    versions = [sys.version, *sorted(path.name for path in installed)]
    return b"\0".join([*map(Path.read_bytes, (*own, *api_stubs())), *map(str.encode, versions)])
