"""Stands in for `microcontroller` in another program, whose nvm must not harm the saves.

Nothing more is loaded unless the program asks for `nvm`.
"""

import sys

import microcontroller as _real

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NAMES = (
    "Pin Processor ResetReason RunMode cpu cpus delay_us disable_interrupts enable_interrupts"
    " on_next_reset pin reset watchdog"
)
_program_id = ""
_lent: "Any" = None


def stand_in(program_id: str) -> None:
    global _program_id
    _program_id = program_id
    # For `import *`, which passes `__getattr__` by unless the VM knows `__all__`.
    found = {name: getattr(_real, name) for name in _NAMES.split() if hasattr(_real, name)}
    globals().update(found, __all__=sorted(found) + ["nvm"])
    sys.modules["microcontroller"] = sys.modules.pop(__name__)


def _take_console_modules() -> "dict[str, Any]":
    """The program may have a module of its own with that name."""
    names = [name for name in sorted(sys.modules) if name.split(".")[0] == "console"]
    return {name: sys.modules.pop(name) for name in names}


def _lend() -> "Any":
    theirs, path = _take_console_modules(), sys.path[:]
    theirs["microcontroller"] = sys.modules["microcontroller"]
    sys.modules["microcontroller"] = _real
    sys.path[:] = ["/"]
    try:
        from console.programs.lent_nvm import lend

        return lend(_program_id)
    finally:
        _take_console_modules()
        sys.modules.update(theirs)
        sys.path[:] = path


def __getattr__(name: str) -> "Any":
    global _lent
    if name != "nvm" or _real.nvm is None:
        return getattr(_real, name)
    if _lent is None:
        _lent = _lend()
    return _lent
