"""Which levels have been solved."""

from __future__ import annotations

from binascii import crc32

from micropython import const

from console import TYPE_CHECKING
from console.saves import spans
from console.saves.store import store

if TYPE_CHECKING:
    from collections.abc import Iterable

    from console.saves.spans import Span

UNSOLVED, SOLVED, PERFECT = range(3)
_AT_ONCE = const(320)  # The most bytes of marks that are copied to the heap at once.


def _tag(name: bytes) -> bytes:
    return (crc32(name) & 0xFFFFFF).to_bytes(3, "little")


def marks(game_id: str) -> list[Span]:
    """The saved marks. A level has four bytes: three from its file's name, and then its mark.

    The result may point into nvm, so it is valid only until the saves are next written.
    """
    saved = store.find(game_id + "/progress")
    if spans.size(saved) > _AT_ONCE:
        return saved
    return spans.of(spans.joined(saved))


def _find(saved: list[Span], name: bytes) -> tuple[int, int]:
    """Where a level's four bytes are or would go, and its mark."""
    tag, passed = _tag(name), 0
    for source, first, last in saved:
        for start in range(first, last, _AT_ONCE):
            is_all = last - first == len(source) <= _AT_ONCE  # Such a piece needs no copy.
            end = min(start + _AT_ONCE, last)
            piece = source if is_all and isinstance(source, bytes) else bytes(source[start:end])
            at = piece.find(tag)
            while at > 0 and at % 4:
                at = piece.find(tag, at + 1)
            if at >= 0:
                return passed + at, piece[at + 3]
            passed += len(piece)
    return passed, UNSOLVED


def mark_of(saved: list[Span], name: bytes) -> int:
    return _find(saved, name)[1]


def has_any(game_id: str, names: Iterable[bytes]) -> bool:
    saved = marks(game_id)
    return bool(saved) and any(mark_of(saved, name) for name in names)


def mark_solved(game_id: str, name: str, perfect: bool) -> None:
    at, old = _find(marks(game_id), name.encode())
    mark = PERFECT if perfect else SOLVED
    if name.lower().endswith(".txt") and "/" not in name and mark > old:
        key = game_id + "/progress"
        saved, entry = store.find(key), spans.of(_tag(name.encode()) + bytes((mark,)))
        rest = spans.cut(saved, at + 4, spans.size(saved))
        store.put_spans(key, spans.cut(saved, 0, at) + entry + rest)
