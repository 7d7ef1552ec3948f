"""Where the firmware is, and a way for the desktop tools to import its plain-Python parts."""

import importlib.util
import sys
from pathlib import Path
from types import ModuleType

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


def plain_api() -> dict[str, object]:
    """The part of `console.api` that needs no board."""
    from console import buttons, colors
    from console.engine.tunes import song, tune
    from console.kit.angles import angle_to, cosine, sine
    from console.kit.cursor import Cursor
    from console.kit.hitbox import Hitbox
    from console.typography import as_typed

    plain = {button: getattr(buttons, button) for button in buttons.NAMES if button != "START"}
    plain |= {each.__name__: each for each in (Cursor, Hitbox, as_typed, song, tune)}
    plain |= {each.__name__: each for each in (angle_to, cosine, sine)}
    # Packing a note of noise readies the speaker for it, and here there is no speaker.
    silence = ModuleType("console.hardware.noise")
    vars(silence).update(NOISE=128)
    sys.modules.setdefault(silence.__name__, silence)
    return plain | {"colors": colors}


def game_ids() -> list[str]:
    return sorted(path.parent.name for path in FIRMWARE.glob("games/*/game.py"))
