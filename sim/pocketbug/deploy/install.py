"""Installing and undoing. Either can be interrupted anywhere, and finished by running it again."""

import os
import shutil
from pathlib import Path

import tomlkit

from pocketbug import drive as layout
from pocketbug.deploy.ledger import BACKUPS, Ledger, backup_folders, digest, prune, put
from pocketbug.drive import SETTINGS
from pocketbug.errors import in_file

# What a board would run in place of ours. The root comes before /lib on its path.
_RIVALS = ("code.txt", "boot.txt", "adafruit_display_text")
_CLUSTER = 1024
_SPARE = 48 * 1024  # For the ledger, the folders and the two backups of the saves.


def _settings(drive: Path, ours: bytes) -> bytes:
    """The drive's settings, with ours added unless they ask for as much already."""
    if not (drive / SETTINGS).exists():
        return ours
    theirs = (drive / SETTINGS).read_bytes()
    document = layout.read_settings(theirs, drive / SETTINGS)
    for key, value in layout.read_settings(ours).items():
        if not isinstance(document.get(key), int) or document[key] < value:
            document[key] = value
            theirs = tomlkit.dumps(document).encode()
    return theirs


def _on_disk(size: int) -> int:
    return -(-size // _CLUSTER) * _CLUSTER


def _check_room(drive: Path, changed: dict[str, bytes], freed: list[str]) -> None:
    sizes = [_on_disk(len(data)) for data in changed.values()]
    needed = sum(sizes) - sum(_on_disk((drive / name).stat().st_size) for name in freed)
    needed += max(sizes) + _SPARE if sizes else 0
    free = shutil.disk_usage(drive).free
    if needed > free:
        cause = f"too little space: {needed // 1024} KB are needed, and {free // 1024} KB are free"
        raise in_file(drive, 0, cause)


def _in_the_way(drive: Path, changed: dict[str, bytes], ledger: Ledger) -> list[str]:
    """The user's files that would be replaced, or would run instead of ours."""
    found = {name for name in _RIVALS if (drive / name).exists()}
    for name, data in changed.items():
        path = drive / name
        found |= {
            str(folder.as_posix()) for folder in Path(name).parents if (drive / folder).is_file()
        }
        cut_short = name in ledger.files and path.is_file() and data.startswith(path.read_bytes())
        if path.exists() and not ledger.owns(name) and not (cut_short and name != SETTINGS):
            found.add(name)
    return sorted(found)


def _set_aside(drive: Path, names: list[str]) -> None:
    earlier = backup_folders(drive)
    folder = drive / BACKUPS / str(int(earlier[-1].name) + 1 if earlier else 1)
    for name in names:
        if name == SETTINGS:  # It stays in place, since the new one is made from it.
            put(drive, (folder / name).relative_to(drive).as_posix(), (drive / name).read_bytes())
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (drive / name).replace(folder / name)
        print(f"Kept your {name} as {folder / name}")


def install(drive: Path, games: list[Path]) -> None:
    wanted = layout.files(games)
    wanted[SETTINGS] = _settings(drive, wanted[SETTINGS])
    ledger = Ledger(drive)
    given = [layout.game_id(game) for game in games]
    kept = tuple(
        f"{top}/{game}/"
        for game in ledger.games
        if game not in given
        for top in ("games", "levels")
    )
    stale = [name for name in ledger.files if name not in wanted and not name.startswith(kept)]
    changed = {
        name: wanted[name]
        for name in sorted(wanted, key=lambda name: (name == "code.py", name))
        if not (drive / name).is_file() or (drive / name).read_bytes() != wanted[name]
    }
    _check_room(drive, changed, [name for name in [*changed, *stale] if ledger.owns(name)])

    _set_aside(drive, _in_the_way(drive, changed, ledger))
    ledger.games = sorted({*ledger.games, *given})
    for name, data in changed.items():
        ledger.files.setdefault(name, []).append(digest(data))
    ledger.save()
    _remove(drive, stale, ledger)
    for number, (name, data) in enumerate(changed.items(), 1):
        print(f"[{number}/{len(changed)}] {name}", flush=True)
        put(drive, name, data)
        ledger.files[name] = [digest(data)]
    ledger.save()
    _flush()
    if changed or stale:
        print(f"Pocketbug is on {drive}. Eject the drive, then press the board's reset button.")
    else:
        print(f"{drive} is up to date.")


def _remove(drive: Path, names: list[str], ledger: Ledger) -> None:
    for name in names:
        if ledger.owns(name):
            (drive / name).unlink()
        elif (drive / name).exists():
            print(f"Left {name}, which you have changed")
        prune(drive, name)
        del ledger.files[name]


def _flush() -> None:
    if hasattr(os, "sync"):  # Windows has none, and does not cache writes to such drives.
        os.sync()


def undo(drive: Path) -> None:
    ledger = Ledger(drive)
    if not ledger.files and not backup_folders(drive):
        raise in_file(drive, 0, "there is nothing to undo: deploy has put nothing here")
    _remove(drive, sorted(ledger.files, key=lambda name: name != "code.py"), ledger)
    for folder in reversed(backup_folders(drive)):
        for copy in sorted(path for path in folder.rglob("*") if path.is_file()):
            name = copy.relative_to(folder)
            blocked = any((drive / parent).is_file() for parent in name.parents)
            target = drive / name
            if blocked or (
                target.exists() and (target.is_dir() or target.read_bytes() != copy.read_bytes())
            ):
                print(f"An older {name.as_posix()} of yours is still at {copy}")
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            copy.replace(target)
            prune(drive, copy.relative_to(drive).as_posix())
            print(f"Put back {name.as_posix()}")
    ledger.delete()
    _flush()
    print(f"Pocketbug is off {drive}. Your saves are still there.")
