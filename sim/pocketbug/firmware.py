"""Where the firmware is, and a way for the desktop tools to import its plain-Python parts."""

import importlib.util
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries boot.py, firmware/ and levels/ inside the package; a checkout has them on top.
ROOT = _PACKAGE / "_source" if (_PACKAGE / "_source").is_dir() else _PACKAGE.parents[1]
FIRMWARE = ROOT / "firmware"
LEVELS = ROOT / "levels"


def make_importable() -> None:
    """Register `console` and `games`. On sys.path, code.py would shadow Python's `code`."""
    for name in ("console", "games"):
        spec = importlib.util.spec_from_file_location(name, FIRMWARE / name / "__init__.py")
        if name not in sys.modules and spec and spec.loader:
            sys.modules[name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])


def game_ids() -> list[str]:
    return sorted(path.parent.name for path in FIRMWARE.glob("games/*/game.py"))
