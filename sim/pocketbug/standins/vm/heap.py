"""`gc`, and the wiping of the part of the C stack that is not in use.

The collector takes any word on that stack for a reference, and new calls are built on what old
ones left there, so a game that has been left can stay in memory. A board keeps Python's frames
on a stack of their own. Wiping just before a collection is too late for the calls that lead to
it. So after a collection, or a frame that allocates, it is wiped at each of the next few jumps.
"""

from __future__ import annotations

import gc

import micropython

from .. import TYPE_CHECKING
from ..host import _clock
from ..host._pipe import config

if TYPE_CHECKING:
    from typing import Any

_WIPES = 20
# Deeper in the stack than this many bytes, a wipe could swallow the error that ends a recursion.
_MAX_DEPTH = 64_000

_real_gc: Any = gc  # MicroPython's modules have more than the type checker knows.
_vm: Any = micropython
enable = gc.enable
disable = gc.disable
_wipes_left = 0


def _large_frame(stack_words: Any) -> object:
    """A call of this has a large frame, which starts as zeros. pack.py expands the star."""
    return stack_words and [*stack_words]


def _wipe(waits: int) -> None:
    global _wipes_left
    left, _wipes_left = _wipes_left - 1, 0  # An interrupt may end this call at any line.
    try:
        _vm.heap_lock()  # So that the frame goes on the C stack.
        _large_frame(None)
    finally:
        _vm.heap_unlock()
    if left and waits == _clock.waits and _vm.stack_use() < _MAX_DEPTH:
        _wipes_left = left
        _vm.schedule(_wipe, waits)


def keep_stack_clean() -> None:
    """Begin wiping, unless the bench is looking for a line that allocates, and would be misled."""
    global _wipes_left
    was_wiping = _wipes_left
    if config.get("blame_at", -1) < 0:
        _wipes_left = _WIPES
        if not was_wiping:
            _vm.schedule(_wipe, _clock.waits)


def check_heap() -> None:
    if _clock.engine.gauge:
        _clock.engine.gauge.check()


def mem_alloc() -> int:
    return int((_clock.engine.gauge or _real_gc).mem_alloc())


def mem_free() -> int:
    return int((_clock.engine.gauge or _real_gc).mem_free())


def collect() -> None:
    keep_stack_clean()
    if _clock.engine.gauge:
        _clock.engine.gauge.collecting()
    else:
        gc.collect()
