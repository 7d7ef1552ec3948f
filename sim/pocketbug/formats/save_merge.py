"""Joins the saves of two boards that began from the same ones."""

from collections import Counter

from console.saves import image
from console.scores.tables import TABLE_SIZE, pack_scores, unpack_scores
from pocketbug.errors import UserError
from pocketbug.formats import save_images

_MARK_SIZE = 4  # A level's mark is three bytes for its name, and one for how well it went.


def merge(base: bytes, ours: bytes, theirs: bytes, size: int) -> tuple[bytes, bool]:
    """Their image with our changes since `base`, and whether all of those are in it."""
    before, changed, merged = map(_records, (base, ours, theirs))
    if before is None or changed is None or merged is None:
        return theirs, False
    is_complete = True
    for key in sorted(before.keys() | changed.keys()):
        value = _merge_record(key, *(each.get(key, b"") for each in (before, changed, merged)))
        if value is None:
            is_complete = False
        else:
            merged[key] = value
    data = bytearray(image.HEADER_SIZE)
    data += b"".join(image.record(key, value) for key, value in merged.items() if value)
    if len(data) > size:
        return theirs, False
    image.seal(data)
    return bytes(data), is_complete


def _records(data: bytes) -> dict[str, bytes] | None:
    """The records, or None for another program's memory, a damaged image or a newer one."""
    if not data.strip(b"\xff"):
        return {}
    try:
        return save_images.records(data)
    except UserError:
        return None


def _merge_record(key: str, base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    if base in (ours, theirs):
        return theirs if ours == base else ours
    kind = key.partition("/")[2].partition("/")[0]
    if kind in ("scores", "times"):
        old, own, other = (Counter(unpack_scores(value)) for value in (base, ours, theirs))
        entries = (other + own - old).elements()
        best_first = sorted(entries, key=lambda entry: entry[1], reverse=kind == "scores")
        return pack_scores(best_first[:TABLE_SIZE])
    if kind == "tally":
        return b"%d" % (int(theirs or 0) + int(ours or 0) - int(base or 0))
    if kind == "progress":
        both = theirs + ours
        marks = sorted(both[at : at + _MARK_SIZE] for at in range(0, len(both), _MARK_SIZE))
        return b"".join({mark[:-1]: mark for mark in marks}.values())  # The better one comes last.
    return ours if kind in ("option", "initials", "notice") or ours == theirs else None
