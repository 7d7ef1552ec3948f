"""`gc`, and the wiping of the part of the C stack that is not in use.

The collector takes any word on that stack for a reference, and new calls are built on what old
ones left there, so a game that has been left can stay in memory. A board keeps Python's frames
on a stack of their own. Wiping just before a collection is too late for the calls that lead to
it. So after a press or a collection, it is wiped at every jump until the board next waits.
"""

from __future__ import annotations

import gc

import micropython

from .. import TYPE_CHECKING
from ..host import _clock

if TYPE_CHECKING:
    from typing import Any

# A callback would swallow the interrupt that ends a hang, and the error that ends a recursion.
_MAX_WIPES = 20_000
_MAX_DEPTH = 64_000  # Bytes.

_real_gc: Any = gc  # MicroPython's modules have more than the type checker knows.
_vm: Any = micropython
mem_alloc = _real_gc.mem_alloc
mem_free = _real_gc.mem_free
enable = gc.enable
disable = gc.disable
_wipes_left = 0
# A board collects before it lets its heap grow, from 8 KB on, which keeps what lives together.
# MicroPython would fill it all first, and leave no room in one piece for a new pool of names.
_real_gc.threshold(8192)


def _large_frame(stack_words: Any) -> object:
    """pack.py writes the star out as many words. A frame starts as zeros."""
    return stack_words and [*stack_words]


def _wipe(waits: int) -> None:
    global _wipes_left
    _vm.heap_lock()  # So that the frame goes on the C stack.
    _large_frame(None)
    _vm.heap_unlock()
    goes_on = waits == _clock.waits and _vm.stack_use() < _MAX_DEPTH
    _wipes_left = _wipes_left - 1 if goes_on else 0
    if _wipes_left:
        _vm.schedule(_wipe, waits)


def keep_stack_clean() -> None:
    global _wipes_left
    if not _wipes_left and not _clock.meter:
        _wipes_left = _MAX_WIPES
        _vm.schedule(_wipe, _clock.waits)


def collect() -> None:
    keep_stack_clean()
    gc.collect()
