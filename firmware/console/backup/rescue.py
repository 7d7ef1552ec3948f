"""What boot.py does when no backup can simply be restored: keep all, and tell the player."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.saves import image

if TYPE_CHECKING:
    from typing import Any

    from nvm import ByteArray

_ROOM_LEFT = const(512)  # For the notice, and for the scores to come.


def from_damage(nvm: ByteArray, backups: Any) -> None:
    """nvm is damaged, and no backup is whole."""
    remains = nvm[0 : len(nvm)]
    try:
        if bytes(remains).strip(b"\xff\x00"):
            backups.write(remains)
    finally:
        notice = "The saves were damaged, and no backup is whole, so they start afresh."
        _leave(nvm, bytearray(image.HEADER_SIZE), notice + " The damaged files stay in /saves.")


def from_large_backup(nvm: ByteArray, backups: Any) -> None:
    """The newest backup comes from a board with more nvm."""
    notice = f"{backups.newest_path} is too large for this board. It stays whole."
    version, length, _ = image.header(nvm) or (image.VERSION, 0, 0)
    if version > image.VERSION:
        return
    data = nvm[0:length] if length else _what_fits(backups.newest, len(nvm) - _ROOM_LEFT)
    if not length and len(data) > image.HEADER_SIZE:
        notice += " What fits was restored."
    backups.add(data, version)  # Now the large one is not the newest, so this is said once.
    _leave(nvm, data, notice)


def _what_fits(large: bytearray, room: int) -> bytearray:
    """The smallest records first, so scores and progress come before levels."""
    data = bytearray(image.HEADER_SIZE)
    version, length, _ = image.header(large) or (0, 0, 0)
    records = image.records(large, length if version <= image.VERSION else 0)
    for size, key, start in sorted([(end - start, key, start) for key, start, end in records]):
        record = image.record(key, bytes(large[start : start + size]))
        if len(data) + len(record) <= room:
            data += record
    return data


def _leave(nvm: ByteArray, data: bytearray, notice: str) -> None:
    """Put an image in nvm, with the notice if there is room for it."""
    print(notice)
    record = image.record(image.NOTICE, notice.encode())
    is_waiting = image.NOTICE in [key for key, _, _ in image.records(data, len(data))]
    if not is_waiting and len(data) + len(record) <= len(nvm):
        data += record
    image.seal(data)
    nvm[0 : len(data)] = data
