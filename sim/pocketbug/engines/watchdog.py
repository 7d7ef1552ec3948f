"""Lets time pass for a program that never sleeps, polls or refreshes."""

import _thread
import signal
import threading
import time
from types import FrameType

from pocketbug.engines.importer import is_drive_code
from pocketbug.standins import _clock

_PATIENCE_S = 0.6  # Of processor time, so that a busy machine does not change a run.
_TICK_S = 0.002
_BOARD_MS_PER_TICK = 250  # A board is tens of times slower than a desktop.

_own_waits = 0


def _interrupt(number: int, frame: FrameType | None) -> None:
    global _own_waits
    if frame and is_drive_code(frame):  # Elsewhere, a drawing might be half done.
        _own_waits += 1
        _clock.advance(_BOARD_MS_PER_TICK)


def _watch() -> None:
    waits, since = 0, time.process_time()
    while True:
        if _clock.waits - _own_waits != waits:
            waits, since = _clock.waits - _own_waits, time.process_time()
        if time.process_time() - since < _PATIENCE_S * (8 if _clock.meter else 1):
            time.sleep(0.05)
        else:
            _thread.interrupt_main()
            time.sleep(_TICK_S)


def start() -> None:
    signal.signal(signal.SIGINT, _interrupt)
    threading.Thread(target=_watch, daemon=True).start()
