"""Sets a fresh VM up for a test, before the console is loaded.

The console gets other modules in place of CircuitPython's. Whatever it or a game does then, it
has no way to the player's saves or to their backups.
"""

from __future__ import annotations

import gc
import sys
from binascii import a2b_base64

import supervisor

from console import TYPE_CHECKING
from console.remote import inputs, wire
from console.remote.originals import next_request, real_nvm
from console.remote.printing import replace_print

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Session = Callable[..., Iterator[None]]

_ERASED = b"\xff" * 64


class _Substitute:
    """Passes for a real module or object, except for the attributes that are set on it."""

    def __init__(self, real: object) -> None:
        self._real_thing = real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real_thing, name)


def _substitute(name: str) -> Any:
    module: Any = _Substitute(__import__(name))
    sys.modules[name] = module
    return module


def _refuse(*values: object, **options: object) -> None:
    raise RuntimeError("not while a computer plays the board")


def _do_not_wait(seconds: float) -> None:
    """The computer sets the pace."""


def _scratch_nvm() -> Any:
    """A PyBadge's sleep memory is as large as its nvm, and takes none of the heap."""
    size = len(real_nvm or b"")
    try:
        import alarm
    except ImportError:
        return bytearray(size)
    _substitute("alarm").sleep_memory = b""  # With no room for a note, the console never restarts.
    return alarm.sleep_memory if len(alarm.sleep_memory) == size else bytearray(size)


def _replace_modules(nvm: Any, settings: dict[str, object]) -> None:
    _substitute("microcontroller").nvm = nvm
    _substitute("storage").remount = _refuse
    _substitute("os").getenv = settings.get
    _substitute("time").sleep = _do_not_wait
    _substitute("usb_cdc").console = None
    guard = _substitute("supervisor")
    guard.set_next_code_file = guard.reload = _refuse
    guard.runtime = _Substitute(supervisor.runtime)  # So that auto-reload stays off.


def _session(begin: wire.Request) -> Session:
    def frames(*arguments: Any) -> Iterator[None]:
        from console.remote import session  # It needs the console, which is loaded by now.

        return session.frames(begin, *arguments)

    return frames


def prepare() -> Session | None:
    """Take the saves and the settings that a test starts with, unless the computer gives up."""
    supervisor.runtime.autoreload = False
    replace_print()
    nvm = _scratch_nvm()
    for at in range(0, len(nvm), len(_ERASED)):
        nvm[at : at + len(_ERASED)] = _ERASED
    while request := next_request(lambda: True):
        number, verb, arguments = request
        if verb == "begin":
            settings, is_scripted = arguments
            _replace_modules(nvm, settings)
            if is_scripted:
                _substitute("keypad").Event = inputs.ScriptedKeys
                _substitute("analogio").AnalogIn = inputs.ScriptedAnalog
            return _session(request)
        if verb == "load":
            data = a2b_base64(arguments[1])
            nvm[arguments[0] : arguments[0] + len(data)] = data
        elif verb not in ("take", "ready"):
            break  # This is another computer's request, which the console will answer.
        gc.collect()
        wire.send_answer(number, (gc.mem_free() + gc.mem_alloc(),))  # type: ignore[attr-defined]
    return None
