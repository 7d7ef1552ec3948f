"""Bytes that lie in several places, in nvm and on the heap, and are never copied whole."""

from __future__ import annotations

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from nvm import ByteArray

    Memory = bytes | bytearray | ByteArray

    Span = tuple[Memory, int, int]  # A source, and the start and end in it.

PIECE = 256  # The most that is copied at a time. Even a crowded heap has gaps this large.


def of(data: bytes) -> list[Span]:
    return [(data, 0, len(data))] if data else []


def is_erased(memory: Memory, start: int, end: int) -> bool:
    return not any(bytes(piece).strip(b"\xff") for piece in pieces([(memory, start, end)]))


def joined(spans: list[Span]) -> bytes:
    return b"".join(map(bytes, pieces(spans)))


def size(spans: list[Span]) -> int:
    total = 0
    for _, start, end in spans:
        total += end - start
    return total


def cut(spans: list[Span], start: int, end: int) -> list[Span]:
    """Like a slice."""
    found = []
    for source, first, last in spans:
        if max(start, 0) < min(end, last - first):
            found.append((source, first + max(start, 0), min(last, first + end)))
        start -= last - first
        end -= last - first
    return found


def pieces(spans: list[Span]) -> Iterator[bytes | bytearray]:
    for source, first, last in spans:
        for start in range(first, last, PIECE):
            yield source[start : min(start + PIECE, last)]
