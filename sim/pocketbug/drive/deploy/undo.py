"""Taking Pocketbug off a drive. If interrupted, it is finished by running it again."""

from pathlib import Path

from pocketbug.drive.deploy import handover, report, settings
from pocketbug.drive.deploy.ledger import BACKUPS, LATER, Ledger, backup_folders, flush, put
from pocketbug.errors import UserError, in_file
from pocketbug.firmware import FIRMWARE
from pocketbug.formats.settings import SETTINGS


def undo(drive: Path) -> None:
    ledger = Ledger(drive)
    if not ledger.files and not (drive / BACKUPS).is_dir():
        raise in_file(drive, 0, "there is nothing to undo: deploy has put nothing here")
    ours = sorted(ledger.files.keys() - {SETTINGS}, key=lambda name: (name != "code.py", name))
    ledger.remove(ours)
    if SETTINGS in ledger.files and (drive / SETTINGS).is_file():
        _withdraw_settings(drive)
    ledger.delete()
    restored, left = [], []
    # Newest first: an older copy of the same file is one that an earlier undo had to leave.
    for copy, name in _copies(drive, BACKUPS):
        if _put_back(copy, name, drive):
            restored.append(f"Put back {name.as_posix()}")
        else:
            left.append(f"An older {name.as_posix()} of yours is still at {copy}")
    for copy, name in _copies(drive, LATER):
        left.append(f"A later {name.as_posix()} of yours is still at {copy}")
    report.print_some(restored, f"In all, {len(restored)} files are back in their places")
    report.print_some(left, f"In all, {len(left)} files of yours are still in {drive / BACKUPS}")
    hands_over = handover.is_needed(drive)
    if hands_over:
        handover.withdraw(drive)
        handover.leave(drive)
    for folder in sorted((drive / BACKUPS).glob("**/"), reverse=True):
        if not any(folder.iterdir()):
            folder.rmdir()
    flush()
    print(f"Pocketbug is off {drive}. Your saves are still there.")
    if hands_over:
        print("Eject the drive and press reset, which gives your program its nvm back.")


def _copies(drive: Path, top: str) -> list[tuple[Path, Path]]:
    """Each file that was set aside, and its path from the drive's root."""
    return [
        (path, path.relative_to(folder))
        for folder in reversed(backup_folders(drive, top))
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    ]


def _withdraw_settings(drive: Path) -> None:
    """The file holds the user's keys too, whose backup may be gone or out of date."""
    path = drive / SETTINGS
    copies = [folder / SETTINGS for folder in backup_folders(drive) if (folder / SETTINGS).exists()]
    current = path.read_bytes()
    try:
        rest = settings.without_ours(current, copies[-1].read_bytes() if copies else b"", path)
    except UserError as error:
        print(f"Left {SETTINGS} as it is: {error}")
        return
    if not rest or rest == settings.without_ours((FIRMWARE / SETTINGS).read_bytes(), b"", path):
        path.unlink()
    elif rest != current:
        put(drive, SETTINGS, rest)


def _put_back(copy: Path, name: Path, drive: Path) -> bool:
    target = drive / name
    is_blocked = target.is_dir() or any((drive / parent).is_file() for parent in name.parents)
    if is_blocked or (target.exists() and target.read_bytes() != copy.read_bytes()):
        return False
    target.parent.mkdir(parents=True, exist_ok=True)
    copy.replace(target)
    return True
