"""A mode's levels in order: the series, the featured, then the rest.

Listing the folder is slow, so the names are kept. They are joined a dozen at a time, which needs no
large gap on the heap. They are bytes, since a board looks up every new str among all its names. If
there are too many to keep, the folder is read again for each page.
"""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, files
from console.level import Format, in_series, is_level
from console.levels import progress

if TYPE_CHECKING:
    from collections.abc import Iterator

    from console.engine.host import Stage

_KEPT = const(12)
_MOST_LISTED = const(2000)  # The most bytes of names that are kept.
# A sort key is one of these and then the name.
_SERIES = const(b"0")
_FEATURED = const(b"1")
_OTHERS = const(b"2")
_END = const(b"3")


def _name_in(key: bytes) -> str:
    return key[1:].decode("utf-8")


class LevelList:
    def __init__(self, form: Format, game_id: str, mode: str) -> None:
        self._format = form
        self.folder = "/levels/" + game_id
        self._mode = mode
        self._kept: list[bytes] = []
        self._first = 0  # The index of the first that is kept.
        self._listed: list[bytes] = []
        self.count = self.series = size = 0
        listed: list[bytes] = []
        dozen: list[bytes] = []
        for key in self._keys():
            self.count += 1
            size += len(key) + 1
            if size <= _MOST_LISTED:
                if len(dozen) == _KEPT:
                    listed.append(b"/".join(dozen))
                    dozen.clear()
                dozen.append(key)
            self.series += key < _FEATURED
        if 0 < size <= _MOST_LISTED:
            self._listed = listed + [b"/".join(dozen)]
        marks, furthest = progress.marks(game_id), b""
        for key in self._keys() if marks else ():
            if furthest < key < _FEATURED and progress.mark_of(marks, key[1:]):
                furthest = key
        self.solved = self.index(_name_in(furthest)) + 1 if furthest else 0
        self.open = self.solved + form.lookahead(mode)

    def _sort_key(self, name: str) -> bytes:
        if in_series(name):
            return _SERIES + name.encode()
        return (_FEATURED if name.startswith(self._format.featured) else _OTHERS) + name.encode()

    def _keys(self) -> Iterator[bytes]:
        if self._listed:
            # Going backwards usually meets the furthest solved level sooner.
            for piece in reversed(self._listed):
                yield from reversed(piece.split(b"/"))
            return
        for name in files.names(self.folder):
            if is_level(name) and self._format.is_listed(name, self._mode):
                yield self._sort_key(name)

    def locate(self, stage: Stage) -> None:
        """Give a stage its place in the series, without listing the folder again."""
        stage.number = self.index(stage.name) + 1
        stage.has_next = stage.number < self.series
        stage.following = self.name(stage.number) if stage.has_next else ""
        stage.next_is_open = stage.has_next and stage.number < self.open

    def index(self, name: str) -> int:
        """A level's place in the list. Looking up the names near it is then quick."""
        wanted = self._sort_key(name)
        if wanted not in self._kept:
            self._first = sum(key < wanted for key in self._keys())
            self._kept = [wanted]
        return self._first + self._kept.index(wanted)

    def name(self, index: int) -> str:
        """The name at an index, or "" if the file has gone since the levels were counted."""
        while not 0 <= index - self._first < len(self._kept):
            if index < _KEPT or not self._kept:
                self._keep_after(b"", 0)
            elif index >= self.count - _KEPT:
                self._keep_before(_END, self.count)
            elif index < self._first:
                self._keep_before(self._kept[0], self._first)
            else:
                self._keep_after(self._kept[-1], self._first + len(self._kept))
            if len(self._kept) < _KEPT or index >= self.count:
                break
        at = index - self._first
        return _name_in(self._kept[at]) if 0 <= at < len(self._kept) else ""

    def _keep_after(self, bound: bytes, first: int) -> None:
        self._keep((key for key in self._keys() if key > bound), is_last=False)
        self._first = first

    def _keep_before(self, bound: bytes, end: int) -> None:
        self._keep((key for key in self._keys() if key < bound), is_last=True)
        self._first = end - len(self._kept)

    def _keep(self, keys: Iterator[bytes], is_last: bool) -> None:
        """Keep the first dozen of the keys in sorted order, or the last dozen."""
        kept = self._kept = []
        for key in keys:
            kept.append(key)
            if len(kept) == 2 * _KEPT:
                kept.sort(reverse=is_last)
                del kept[_KEPT:]
        kept.sort(reverse=is_last)
        del kept[_KEPT:]
        kept.sort()
