"""A backup between two power-ons. The drive can be written only while no computer holds it."""

from micropython import const

from console.backup import copies
from console.saves import mark
from console.saves.keeper import keeper
from console.saves.store import store

_WAIT = const(2 * 3600)  # Frames between backups, since each write is a small risk to the drive.


def refresh() -> None:
    keeper.write()
    try:
        if current := copies.read_nvm(store.nvm):
            body, version, _ = current
            backups = copies.Backups(len(store.nvm))
            if not backups.is_newest(body, version):
                keeper.backup_wait = _WAIT
                mark.announce_writing()
                backups.add(body, version)
        keeper.is_backed_up = True
    except (OSError, RuntimeError) as error:  # A full drive, or a computer that has just come.
        print("Pocketbug made no backup:", repr(error))
