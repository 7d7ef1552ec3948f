"""Turns a census of MicroPython's heap into a PyBadge's bytes. standins/vm/gauge.py takes it."""

import re
from binascii import crc32
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pocketbug.circuitpython import heap
from pocketbug.drive.link import bytecode
from pocketbug.engines.interface import Listener
from pocketbug.engines.micropython import code_sizes
from pocketbug.engines.micropython.code_sizes import Code

_NAMES = re.compile(r"n_qstr=(\d+), n_str_data_bytes=(\d+), n_total_bytes=(\d+)")
_LARGEST = re.compile(r"max blk sz: (\d+)")
_FUNCTION_BYTES = 32  # Its object, and its place in its class or module.
_RISE = 256  # A peak that is higher than the last by less than this may go unseen.
_WORTH_NAMING = 4096
_LARGE = 16384

Place = tuple[str | None, str | None]  # The game and the kind of screen.
# Given the loaded files and a global's name, it returns the file and line that make it.
FindGlobal = Callable[[list[str], str], tuple[str, int] | None]


@dataclass(frozen=True)
class Reading:
    """The heap at one moment, in a PyBadge's bytes."""

    time: int
    place: Place
    objects: int  # All that is in use but the names.
    of_game: dict[str, int]
    names: int
    names_text: int
    largest: tuple[str, int]

    @cached_property
    def parts(self) -> dict[str, int]:
        return heap.parts(self.objects, self.of_game, self.names, self.names_text)

    @property
    def needed(self) -> int:
        return heap.needed(self.parts)

    @property
    def in_use(self) -> int:
        return heap.in_use(self.parts)

    def describe(self) -> str:
        name, size = self.largest
        culprit = f"; the largest is {name}, with {size / 1024:.1f} KB" * (size >= _WORTH_NAMING)
        return heap.describe(self.parts) + culprit


class Gauge:
    """Follows one VM's heap, from its start to its end."""

    def __init__(
        self, drive: Path, limit: int, seeks_peaks: bool, find_global: FindGlobal | None = None
    ) -> None:
        self._find_global = find_global
        self._drive = drive
        self._limit = limit
        self._seeks_peaks = seeks_peaks
        self._printed: str | None = None  # MicroPython can only print some of its figures.
        self._peaks: dict[Place, int] = {}
        self._code: dict[str, Code] = {}
        self._block = 2 * heap.BLOCK
        self._standins = [0, 0, 0, 0]
        self._passing = 0  # The largest object that has come and gone since the last census.
        self._largest_kept = 0

    def takes(self, kind: str, value: Any, reply: Callable[[object], None], tell: Listener) -> bool:
        """Whether this message was for the gauge. Each reading is told as "heap"."""
        if kind == "weighing":
            self._printed = ""
        elif kind == "serial" and self._printed is not None:
            self._printed += value
        elif kind == "standins":
            used, self._block = value
            self._standins = [used, *self._take_printed(_NAMES)]
        elif kind == "collected":
            before, after = (blocks * self._block for blocks in self._take_printed(_LARGEST))
            if before > max(after, self._largest_kept, _LARGE):
                self._passing = max(self._passing, before)
            self._largest_kept = after
            reply(self._passing > 0)
        elif kind == "census" and value is None:  # There was no room to take it.
            self._printed = None
            reply([0, self._limit, 0, "", None])
        elif kind == "census":
            reading = self._read(*value)
            reply([*self._answer(reading), self._culprit(reading, files=value[2])])
            tell("heap", reading)
        else:
            return False
        return True

    def _take_printed(self, pattern: re.Pattern[str]) -> list[int]:
        printed, self._printed = self._printed or "", None
        return [int(number) for found in pattern.finditer(printed) for number in found.groups()]

    def _read(
        self, time: int, place: list[Any], files: list[str], used: int, counts: Any
    ) -> Reading:
        surplus, of_game, (holder, held), texts, longest = counts
        largest = int(_LARGEST.findall(self._printed or "")[0]) * self._block
        now = used, *self._take_printed(_NAMES)
        used, names, names_text, names_here = map(int.__sub__, now, self._standins)
        of_game = {"code": 0, "data": 0} | of_game | {"console": 0}
        objects = (used - names_here) * heap.BLOCK // self._block + surplus
        counted = set(texts)
        for file in filter(None, files):
            code = self._code_of(file)
            constants = [len(text) + 1 for text in code.texts if crc32(text) not in counted]
            sizes = [*code.functions, *constants, 2 * len(code.names)]
            objects += sum(map(self._surplus, sizes))
            if file.lstrip("/").startswith("games/"):
                of_game["code"] += sum(heap.in_blocks(size) + _FUNCTION_BYTES for size in sizes)
        # A large object is added if it is neither one that the census saw, nor the last pool of
        # names.
        if largest > max(_LARGE, longest, now[3] * 2 // 3):
            objects, of_game["data"] = objects + self._surplus(largest), of_game["data"] + largest
            if largest > held:
                holder, held = "an object that only a task or a function holds", largest
        passing, self._passing = self._passing, 0
        objects += passing
        of_game["data"] += passing
        if passing > held:
            holder, held = "an object that lasts less than a frame", passing
        return Reading(time, tuple(place), objects, of_game, names, names_text, (holder, held))

    def _surplus(self, size: int) -> int:
        """Bytecode and text are as long on a board, though its objects are half the size."""
        return heap.in_blocks(size) - heap.in_blocks(size, self._block) * heap.BLOCK // self._block

    def _code_of(self, file: str) -> Code:
        if file not in self._code:
            name = file.lstrip("/")
            try:
                data = (self._drive / name).read_bytes()
                is_source = name.endswith(".py")
                mpy = bytecode.compile_file(name, data) if is_source else data
                self._code[file] = code_sizes.read(mpy)
            except (OSError, IndexError, bytecode.BadSource):  # It has changed since its import.
                self._code[file] = Code()
        return self._code[file]

    def _answer(self, reading: Reading) -> list[object]:
        """The room until the next census, the bytes in use, those free, and the error if any."""
        free = self._limit - reading.needed
        peak = self._peaks[reading.place] = max(self._peaks.get(reading.place, 0), reading.needed)
        room = heap.room_in(min(free, peak + _RISE - reading.needed) if self._seeks_peaks else free)
        amounts = f"{reading.needed / 1024:.1f} KB of heap, and has {self._limit // 1024}"
        error = f"a PyBadge would need {amounts}: {reading.describe()}" if free < 0 else ""
        return [room, reading.in_use, max(0, free), error]

    def _culprit(self, reading: Reading, files: list[str]) -> tuple[str, int] | None:
        """The line to blame, if the heap is too full and its largest object is a large global."""
        name, size = reading.largest
        if reading.needed <= self._limit or size < _LARGE or not self._find_global:
            return None
        return self._find_global(files, name)
