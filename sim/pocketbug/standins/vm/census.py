"""Walks a program's objects, to say what holds the heap and what it would take on a board.

The walk cannot see into functions and generators. What only they hold is still in the heap's
total, but as objects and in none of the game's parts, unless it is the largest object of all.
"""

from __future__ import annotations

import struct
from array import array
from binascii import crc32
from collections import deque

from .. import TYPE_CHECKING
from ..host._pipe import config
from .displayio import Bitmap, Group, Palette, TileGrid

if TYPE_CHECKING:
    from typing import Any

BLOCK_HERE = 4 * struct.calcsize("P")
_LEAVES = {int, bool, type(None), type(struct), type(crc32), type(lambda: 0)}
_COLLECTIONS = (list, tuple, set, frozenset, deque)


def _blocks(size: int, block: int = 16) -> int:
    return -(-size // block)


def _bytes_in(buffer: Any) -> int:
    """The page's MicroPython has no `itemsize`."""
    return len(buffer) * len(bytes(memoryview(buffer)[:1]))


def _is_games(name: str) -> bool:
    """A program that runs without the console counts as a game."""
    return name.startswith("games.") or not config["is_console"]


class Census:
    """Sizes are a board's. `surplus` is what a board needs beyond 16 bytes for each block here."""

    def __init__(self, modules: dict[str, Any], game: object) -> None:
        """`modules` has each module's globals, by its name."""
        self.parts: dict[str, int] = {}
        self.surplus = 0
        self.texts: list[int] = []  # The checksum of each, so that none is counted twice.
        self.largest = "", 0  # Of the game's attributes and globals.
        self.longest = 0  # About the most bytes here that any one object has.
        self._seen = {id(game)}
        self._later: list[Any] = []
        self._views: list[tuple[int, str]] = []
        self._buffers: set[int] = set()
        for name, module in modules.items():
            if not _is_games(name):
                self._walk(module, "console", leaves_games=True)
        self._walk_game(modules, game)
        self._walk(self._later, "console")
        for size, part in self._views:
            if size not in self._buffers:  # Only the view holds it.
                self._add(part, self._buffer(size))

    def _walk_game(self, modules: dict[str, Any], game: Any) -> None:
        owners = [("self", game.__dict__)] if game else []
        owners += [(name.split(".")[-1], modules[name]) for name in modules if _is_games(name)]
        for prefix, members in owners:
            self._add("data" if prefix == "self" else "code", 32 + 10 * len(members))
            # The scene's group of layers comes last, or it would seem to hold all the pictures.
            for name in sorted(members, key=lambda name: type(members[name]) is Group):
                size = self._walk(members[name], "data")
                if size > self.largest[1]:
                    self.largest = prefix + "." + name, size

    def _add(self, part: str, size: int) -> int:
        self.parts[part] = self.parts.get(part, 0) + size
        return size

    def _buffer(self, size: int) -> int:
        """Bytes are bytes on any processor, whereas a 64-bit object is twice a board's."""
        self._buffers.add(size)
        self.longest = max(self.longest, size + BLOCK_HERE)
        self.surplus += 16 * (_blocks(size) - _blocks(size, BLOCK_HERE))
        return 16 * _blocks(size)

    def _walk(self, root: object, part: str, leaves_games: bool = False) -> int:
        """Count all that can be reached from here and has not been counted yet."""
        total, seen, waiting = 0, self._seen, [((root,), part)]
        while waiting:
            things, holder = waiting.pop()
            for thing in things:
                if type(thing) in _LEAVES or id(thing) in seen:
                    continue
                if leaves_games and _may_be_games(thing):
                    self._later.append(thing)
                    continue
                seen.add(id(thing))
                part = holder if holder == "console" else _part_of(thing, holder)
                total += self._add(part, self._measure(thing, part, waiting))
        return total

    def _measure(self, thing: Any, part: str, waiting: list[Any]) -> int:
        """Its own size. What it holds goes to `waiting`."""
        kind = type(thing)
        if kind is str or kind is bytes:
            if id(thing) % 4:  # It is an interned name, and no object.
                return 0
            data = thing.encode() if kind is str else thing
            self.texts.append(crc32(data))
            return 16 + self._buffer(len(data) + 1)
        if kind is bytearray or kind is array:
            return 16 + self._buffer(_bytes_in(thing))
        if kind is memoryview:
            self._views.append((_bytes_in(thing), part))
            return 16
        if kind is float:  # A board's take no heap.
            self.surplus -= 16
            return 0
        if kind in _COLLECTIONS or isinstance(thing, tuple):
            waiting.append((thing, part))
            self.longest = max(self.longest, BLOCK_HERE * len(thing))
            return 16 * _blocks(4 * len(thing) + (8 if kind is tuple else 16))
        if isinstance(thing, dict):
            waiting.append((thing, part))
            members = thing
        else:
            members = getattr(thing, "__dict__", {})
        waiting.append((members.values(), "data" if part == "code" else part))
        self.longest = max(self.longest, BLOCK_HERE * len(members))
        native = _native_less_python(thing)
        self.surplus += native
        return 16 + 16 * _blocks(9 * len(members)) + native


def _native_less_python(thing: object) -> int:
    """What displayio's own object takes, less what its stand-in would take on a board."""
    if isinstance(thing, TileGrid):  # It has room for four tiles in itself.
        tiles = len(thing._tiles) - 1
        return 32 + 16 * ((tiles > 4) * _blocks(tiles) - _blocks(tiles + 1))
    if isinstance(thing, Palette):
        return 16 * (len(thing) - _blocks(len(thing._data))) - 32
    return 16 * (isinstance(thing, Group) - isinstance(thing, Bitmap))


def _may_be_games(thing: object) -> bool:
    """The console holds the screen and the round, but what is in them counts as the game's."""
    return isinstance(thing, (Group, Bitmap)) or _is_games(getattr(type(thing), "__module__", ""))


def _part_of(thing: Any, holder: str) -> str:
    kind = type(thing)
    if kind is Bitmap or kind is Palette or kind.__name__ == "Sheet":
        return "pictures"
    if kind is type:
        return "code"
    if holder != "data" and holder != "drawings":
        return holder
    for base in (kind,) + kind.__bases__:
        if base.__name__ == "TileMap":
            return "maps"
    for member in (thing,) + tuple(getattr(thing, "__dict__", {}).values()):
        if isinstance(member, (Group, TileGrid)):
            return "drawings"
    return holder
