"""Watches the heap, and raises MemoryError where a PyBadge's would be full.

MicroPython's own heap is much larger than that. engines/micropython/gauge.py turns each census
into a PyBadge's bytes, and answers with the room that is left before the next one is due.

Within a frame, stale words on the C stack may keep a closed screen alive (see heap.py). So the
census waits until the frame has ended and the stack has been wiped, unless the heap is fuller
than any stale word could explain.
"""

from __future__ import annotations

import gc

import micropython

from .. import TYPE_CHECKING
from ..host import _clock
from ..host._pipe import config, receive, send
from ..running import _probe
from .census import BLOCK_HERE, Census
from .heap import keep_stack_clean

if TYPE_CHECKING:
    from typing import Any

_gc: Any = gc  # MicroPython's modules have more than the type checker knows.
_vm: Any = micropython
_STRIDE = 1024  # Bytes allocated between two looks at the heap.
_LARGE = 16384  # An object of this size counts even if it is garbage by the next look.
_RESERVE = 98304  # For reporting a program that has filled even MicroPython's heap.


class Gauge:
    has_ended = False  # Whether the program has ended.

    def __init__(self) -> None:
        # It is in pieces, so that none is the heap's largest object.
        self._reserve = [bytearray(_RESERVE // 24) for _ in range(24)]
        self._allocated = self._used = self._room = 0
        self._in_use = self._free = self._used_at_census = 0
        self._place: object = None
        self._culprit: tuple[str, int] | None = None
        self._loaded: set[str] = set()
        self._is_changed = self._is_due = self._has_collected = False
        self._raised_at = -1

    def begin(self) -> None:
        """What is on the heap by now belongs to the stand-ins, and a board has it in flash."""
        self._used = self._collect()
        # No stale word explains this much, even if all of it is objects that are half as large.
        self._far_over = self._used + 2 * config["heap"] + _RESERVE
        send("weighing")
        _vm.qstr_info()
        send("standins", [self._used, BLOCK_HERE])

    # What the stand-ins call. In a frame that allocates nothing, these only read a counter.

    def check(self) -> None:
        """Called where a frame may take much, so that the error can name the line."""
        if self._has_allocated(_LARGE) and self._look() > self._far_over:
            self._weigh()

    def collecting(self) -> None:
        if self._look() > self._far_over:  # It is handling its own MemoryError.
            self._reserve.clear()
            self._raised_at = _clock.waits
            _gc.collect()

    def drawn(self) -> None:
        if self._is_changed or self._has_allocated(_STRIDE):
            keep_stack_clean()

    def waiting(self) -> None:
        if not self._is_changed and not self._has_allocated(_STRIDE):
            return
        used = self._look()
        # At worst all that was added is bytes, and all that was freed was half as large there.
        self._room -= max(used - self._used, (used - self._used) // 2)
        self._used, self._is_changed = used, False
        has_moved = config["gauge"] and self._place != _probe.where()[:2]
        if self._room < 0 or self._is_due or has_moved:
            self._weigh()

    def intern(self, names: list[str]) -> None:
        for name in names:
            hasattr(None, name)
        self._is_due = True

    def read(self) -> int:
        """The bytes in use on a board, after a collection."""
        self._take_census()
        return self._in_use

    def mem_alloc(self) -> int:
        change = self._change()
        return self._in_use + change

    def mem_free(self) -> int:
        change = self._change()
        return max(0, self._free - change)

    def _change(self) -> int:
        """The bytes allocated since the last census, which is renewed only after a collection."""
        if self._has_collected and _gc.mem_alloc() != self._used_at_census:
            self._take_census()
        self._has_collected = False
        return int(_gc.mem_alloc()) - self._used_at_census

    def _has_allocated(self, stride: int) -> bool:
        return bool(abs(_vm.mem_current() - self._allocated) > stride)

    def _collect(self) -> int:
        _gc.collect()
        self._allocated, self._has_collected = _vm.mem_current(), True
        if _clock.meter:
            _clock.meter.collected()
        return int(_gc.mem_alloc()) + _RESERVE * (not self._reserve)

    def _look(self) -> int:
        """Collect, and return what is in use."""
        was_metering = _clock.meter and _clock.meter.hold()
        if _vm.mem_current() - self._allocated > _LARGE:
            send("weighing")
            _vm.mem_info()
            _gc.collect()
            _vm.mem_info()
            send("collected")
            self._is_due |= receive()
        self._is_due |= not self._loaded.issuperset(_clock.engine.modules)  # It has new names.
        self._is_changed = True
        used = self._collect()
        if was_metering:
            _clock.meter.start()
        return used

    def _weigh(self) -> None:
        error = self._take_census()
        # The rest of the frame is left for handling it.
        if error and self._raised_at != _clock.waits and not self.has_ended:
            self._raised_at = _clock.waits
            if self._culprit:  # Its line has long run. This puts it in the traceback.
                file, line = self._culprit
                code = compile("\n" * (line - 1) + "raise MemoryError(text)", file, "exec")
                exec(code, {"text": error})
            raise MemoryError(error)

    def _take_census(self) -> str:
        """Return the error's text, if the heap is too full."""
        was_metering = _clock.meter and _clock.meter.hold()
        self._used = self._collect()
        send("weighing")
        _vm.qstr_info()
        _vm.mem_info()
        try:
            self._send_census()
        except MemoryError:
            send("census")
        self._room, self._in_use, self._free, error, self._culprit = receive()
        self._is_due = False
        self._collect()
        self._used_at_census = _gc.mem_alloc()
        keep_stack_clean()
        if was_metering:
            _clock.meter.start()
        return str(error)

    def _send_census(self) -> None:
        modules = _clock.engine.modules
        game_id, screen, game, _ = _probe.where()
        self._place = game_id, screen
        self._loaded.update(modules)
        namespaces = {name: modules[name].__dict__ for name in modules}
        namespaces["code"] = _clock.engine.main
        census = Census(namespaces, game)
        files = [names.get("__file__", "") for names in namespaces.values()]
        counts = census.surplus, census.parts, census.largest, census.texts, census.longest
        send("census", [_clock.now, self._place, files, self._used, counts])
