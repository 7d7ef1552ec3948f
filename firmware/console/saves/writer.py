"""Writes the changed image over the old one, through a buffer that may be smaller than it."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.saves import image, spans

if TYPE_CHECKING:
    from nvm import ByteArray

    from console.saves.spans import Span

    Nvm = ByteArray | bytearray


def changed_image(nvm: Nvm, length: int, changes: dict[str, list[Span]]) -> list[Span]:
    """The header, the records in their old order, then the new ones."""
    body: list[Span] = []
    new_keys = sorted(changes)
    unchanged_from = image.HEADER_SIZE
    for key, start, end in image.records(nvm, length):
        if key in new_keys:
            new_keys.remove(key)
            body.append((nvm, unchanged_from, start - len(image.record_head(key, 0))))
            body += _record(key, changes[key])
            unchanged_from = end
    body.append((nvm, unchanged_from, max(length, unchanged_from)))
    for key in new_keys:
        body += _record(key, changes[key])
    return spans.of(image.header_for(spans.pieces(body), spans.size(body))) + body


def _record(key: str, value: list[Span]) -> list[Span]:
    return spans.of(image.record_head(key, spans.size(value))) + value if value else []


def write(nvm: Nvm, new: list[Span], buffer: bytearray) -> None:
    """Each write erases all of nvm, so a stretch that has not changed is not written."""
    length, step = spans.size(new), len(buffer)
    waiting = []
    for start in range(0, length, step):
        waiting.append(start)
        # Where records move up, a stretch must wait until those after it have read from it.
        end = start + step
        if not any([at < end for source, at, _ in spans.cut(new, end, length) if source is nvm]):
            while waiting:
                at = waiting.pop()
                _write_stretch(nvm, at, spans.cut(new, at, at + step), buffer)


def _write_stretch(nvm: Nvm, start: int, stretch: list[Span], buffer: bytearray) -> None:
    filled, differs = 0, False
    for piece in spans.pieces(stretch):
        end = filled + len(piece)
        buffer[filled:end] = piece
        differs = differs or nvm[start + filled : start + end] != piece
        filled = end
    if differs:
        nvm[start : start + filled] = memoryview(buffer)[:filled]
