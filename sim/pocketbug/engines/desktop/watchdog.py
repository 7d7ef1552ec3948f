"""Lets time pass for a program that never sleeps, polls or refreshes. A stuck console is ended."""

import _thread
import itertools
import signal
import sys
import threading
import time
import traceback
from types import FrameType

from pocketbug.engines.desktop.language.importer import is_drive_code
from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import config

_PATIENCE_S = 0.6  # This is processor time, so that a busy machine does not change a run.
_TICK_S = 0.0005
_BOARD_MS_PER_TICK = 50  # A board is tens of times slower than a desktop.

_own_waits = 0
_is_waiting = False
_busy_since = 0.0


def _wait() -> None:
    global _own_waits, _is_waiting
    _is_waiting = True
    _own_waits += 1
    _clock.advance(_BOARD_MS_PER_TICK)
    _is_waiting = False


def _wait_on_return(frame: FrameType, event: str, _: object) -> None:
    if event == "return" and frame.f_back and is_drive_code(frame.f_back):
        sys.setprofile(None)
        _wait()


def _interrupt(number: int, frame: FrameType | None) -> None:
    global _busy_since
    if _is_waiting or not frame:
        return
    callers = [caller for caller, _ in traceback.walk_stack(frame)]
    if config["is_console"]:
        _busy_since = time.process_time()
        innermost = itertools.takewhile(lambda c: c.f_code is not _clock.advance.__code__, callers)
        if any(map(is_drive_code, innermost)):
            raise KeyboardInterrupt
    elif any(caller.f_code is _clock.advance.__code__ for caller in callers):
        _busy_since = time.process_time()  # The work was the simulator's: the program is waiting.
    elif is_drive_code(frame):
        _wait()
    elif any(map(is_drive_code, callers)):  # A drawing might be half done.
        sys.setprofile(_wait_on_return)


def _patience() -> float:
    if config["is_console"]:
        return float(config["hang_s"] * (2 if _clock.meter else 1))
    is_slowed = _clock.meter or config["plain_blinka"]
    return _PATIENCE_S * (8 if is_slowed else 1)


def _watch() -> None:
    global _busy_since
    waits, _busy_since = 0, time.process_time()
    while True:
        if _clock.waits - _own_waits != waits:
            waits, _busy_since = _clock.waits - _own_waits, time.process_time()
        if time.process_time() - _busy_since < _patience():
            time.sleep(0.05)
        else:
            _thread.interrupt_main()
            time.sleep(_TICK_S)


def start() -> None:
    sys.setswitchinterval(_TICK_S)
    signal.signal(signal.SIGINT, _interrupt)
    threading.Thread(target=_watch, daemon=True).start()
