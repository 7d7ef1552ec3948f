"""What boot.py does when nvm holds no whole saves: it restores a backup, and loses nothing."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.backup import drive
from console.saves import image, spans

if TYPE_CHECKING:
    from typing import Any

    from nvm import ByteArray

    from console.saves.spans import Span

_ROOM_LEFT = const(512)  # Bytes that stay free for the notice, and for new scores.


def mend(nvm: ByteArray, backups: Any, current: tuple[list[Span], int, int] | None) -> None:
    """`current` is what nvm holds. It is whole here only if the newest backup is too large."""
    is_ours = image.stated_length(nvm) > 0
    if not is_ours and not spans.is_erased(nvm, 0, len(nvm)):
        _keep_foreign(bytes(nvm[0 : len(nvm)]))
    if backups.length > len(nvm):
        _from_large_backup(nvm, backups, current)
    elif backups.length:
        _replace(nvm, backups.newest())
    elif is_ours or backups.paths:
        _from_damage(nvm, backups, is_ours)
    else:
        _leave(nvm, bytearray(image.HEADER_SIZE), "")


def _keep_foreign(data: bytes) -> None:
    """Copy another program's nvm to the drive.

    If this fails, nvm stays as it is, and the console will not save.
    """
    path, number = drive.EARLIER_NVM, 1
    while drive.size_of(path) >= 0:
        with open(path, "rb") as file:
            if file.read() == data:
                return
        number += 1
        path = f"{drive.FOLDER}/nvm-found-{number}.bin"
    drive.create(path, data)
    print("Another program's nvm is kept as", path)


def _from_damage(nvm: ByteArray, backups: Any, has_remains: bool) -> None:
    """Start afresh, since no backup is whole either. The damaged nvm is kept as a file."""
    try:
        if has_remains:
            backups.write([(nvm, 0, len(nvm))])
    finally:
        notice = "The saves were damaged, and no backup is whole, so they start afresh."
        _leave(nvm, bytearray(image.HEADER_SIZE), notice + " The damaged files stay in /saves.")


def _from_large_backup(
    nvm: ByteArray, backups: Any, current: tuple[list[Span], int, int] | None
) -> None:
    """Restore what fits of a backup from a board with more nvm, unless nvm has whole saves."""
    notice = f"{backups.newest_path} is too large for this board. It stays whole."
    if current and current[1] > image.VERSION:
        return
    if current:
        data = bytearray(image.HEADER_SIZE) + spans.joined(current[0])
    else:
        data = _what_fits(backups.newest(), len(nvm) - _ROOM_LEFT)
        notice += " What fits was restored." if len(data) > image.HEADER_SIZE else ""
    # With a newer backup beside the large one, the notice does not come at every power-on.
    backups.add([(data, image.HEADER_SIZE, len(data))], image.VERSION)
    _leave(nvm, data, notice)


def _what_fits(large: bytearray, room: int) -> bytearray:
    """Take the smallest records first, so that scores and progress come before levels."""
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
    if notice:
        print(notice)
        record = image.record(image.NOTICE, notice.encode())
        is_waiting = image.NOTICE in [key for key, _, _ in image.records(data, len(data))]
        if not is_waiting and len(data) + len(record) <= len(nvm):
            data += record
    image.seal(data)
    _replace(nvm, data)


def _replace(nvm: ByteArray, data: bytearray) -> None:
    """Erase the rest of nvm too, so that nothing there can pass for an entry of the journal."""
    nvm[0 : len(nvm)] = data + b"\xff" * (len(nvm) - len(data))
