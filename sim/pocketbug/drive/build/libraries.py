"""Adafruit's libraries for the drive's lib/, from the packages that pip has installed."""

import re
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import PurePosixPath

# These are on every drive: the console needs adafruit_ticks, and a game may count on both. Their
# other dependencies serve only their type annotations.
CORE = ("adafruit_display_text", "adafruit_ticks")
_PREFIX = "adafruit-circuitpython-"
_DESKTOP_ONLY = _PREFIX + "typing"
_IRREGULAR = {"button": "display-button", "bus-device": "busdevice"}
_NOT_MODULES = ("..", "__pycache__", "docs", "examples", "tests")


class Missing(Exception):
    """A library is not installed. The message says how to install it."""


def core() -> dict[str, bytes]:
    return {name: data for module in CORE for name, data in _files(_package(module)).items()}


def with_dependencies(library: str) -> dict[str, bytes]:
    """`library` is a module's name, as adafruit_miniqr, or pip's name for it."""
    packages = [_package(library)]
    for package in packages:
        packages += [name for name in _dependencies(package) if name not in packages]
    return {name: data for package in packages for name, data in _files(package).items()}


def _module_of(name: str) -> str:
    """The library that a file in lib/ belongs to."""
    parts = PurePosixPath(name).parts
    return parts[-1 if parts[1] == "licenses" else 1].partition(".")[0]


def modules(names: Iterable[str]) -> set[str]:
    return {_module_of(name) for name in names if name.startswith("lib/")}


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


@cache
def _package(library: str) -> str:
    short = _normal(library).removeprefix(_PREFIX).removeprefix("adafruit-")
    likely = _PREFIX + _IRREGULAR.get(short, short)
    if any(metadata.distributions(name=likely)):
        return likely
    others = map(_normal, metadata.packages_distributions().get(library, ()))
    return next((name for name in others if name.startswith(_PREFIX)), likely)


def _installed(package: str) -> metadata.Distribution:
    try:
        return metadata.distribution(package)
    except metadata.PackageNotFoundError:
        raise Missing(f"install it with `pip install {package}`") from None


@cache
def _dependencies(package: str) -> list[str]:
    lines = [line for line in _installed(package).requires or () if "extra" not in line]
    names = [_normal(re.split(r"[^\w.-]", line)[0]) for line in lines]
    return [name for name in names if name.startswith(_PREFIX) and name != _DESKTOP_ONLY]


@cache
def _files(package: str) -> dict[str, bytes]:
    found, licence = {}, b""
    for file in _installed(package).files or ():
        if file.parts[0].endswith(".dist-info"):
            licence = file.read_binary() if file.name.startswith("LICENSE") else licence
        elif not set(file.parts) & set(_NOT_MODULES) and file.suffix not in (".pyi", ".typed"):
            found["lib/" + file.as_posix()] = file.read_binary()
    return found | {f"lib/licenses/{module}.txt": licence for module in modules(found) if licence}
