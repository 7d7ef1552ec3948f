"""Finds a stand-in by its module's name, in whichever folder it lies."""

from pathlib import Path

_ROOT = Path(__file__).parents[1] / "standins"
FOLDERS = sorted(path.parent.name for path in _ROOT.glob("*/__init__.py"))
_PATHS = {path.stem: path for path in _ROOT.glob("*/*.py")}


def path_of(name: str) -> Path:
    """One that only MicroPython uses is named with its folder, as in "vm/displayio"."""
    return _ROOT / f"{name}.py" if "/" in name else _PATHS[name]


def module_of(name: str) -> str:
    return f"pocketbug.standins.{path_of(name).parent.name}.{name}"
