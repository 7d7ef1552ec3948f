"""Installing and updating. If interrupted, it is finished by running it again."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from pocketbug import firmware
from pocketbug.drive.build import layout, libraries, programs
from pocketbug.drive.build.contents import build
from pocketbug.drive.build.program_ids import DISPLACED
from pocketbug.drive.deploy import handover, obstacles, origins, report, settings, staying_code
from pocketbug.drive.deploy.ledger import (
    BACKUPS,
    LATER,
    Ledger,
    backup_folders,
    digest,
    flush,
    prune,
    put,
    remove_twins,
    twins,
)
from pocketbug.drive.deploy.order import Order, game_to_start
from pocketbug.drive.link import bytecode
from pocketbug.errors import in_file
from pocketbug.formats.settings import SETTINGS

# A board restarts whenever its drive is written to. Until the console is whole, it runs these.
_PLACEHOLDERS = {
    "code.py": b'print("Pocketbug is updating.\\nIf that has stopped, run\\ndeploy again.")\n',
    "boot.py": b"# Pocketbug is updating.\n",
}
# This is the largest on any board's drive. It is for Windows, which has no statvfs.
_LARGEST_CLUSTER = 2048
SPARE = 64 * 1024  # For the ledger, the folders and the two backups of the saves.


def _check_room(drive: Path, changed: dict[str, bytes], freed: set[str]) -> None:
    cluster = os.statvfs(drive).f_frsize if hasattr(os, "statvfs") else _LARGEST_CLUSTER

    def on_disk(size: int) -> int:
        return -(-size // cluster) * cluster

    sizes = [on_disk(len(data)) for data in changed.values()]
    needed = sum(sizes) - sum(on_disk((drive / name).stat().st_size) for name in freed)
    needed += max(sizes) + SPARE if sizes else 0
    free = shutil.disk_usage(drive).free
    if needed > free:
        cause = f"too little space: {needed // 1024} KB are needed, and {free // 1024} KB are free"
        raise in_file(drive, 0, cause)


def _has_copy(drive: Path, name: str) -> bool:
    """An interrupted deploy may have copied the settings, and not yet changed them."""
    copies = [folder / name for folder in backup_folders(drive) if (folder / name).is_file()]
    return name == SETTINGS and (drive / name).read_bytes() in map(Path.read_bytes, copies)


def _set_aside(drive: Path, names: list[str], top: str) -> None:
    earlier = backup_folders(drive, top)
    folder = drive / top / str(int(earlier[-1].name) + 1 if earlier else 1)
    for name in names:
        if name == SETTINGS:  # It stays in place, since the new one is made from it.
            put(drive, (folder / name).relative_to(drive).as_posix(), (drive / name).read_bytes())
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (drive / name).replace(folder / name)
            prune(drive, name)
    lines = [f"Kept your {name} as {folder / name}" for name in names]
    report.print_some(lines, f"In all, {len(names)} files of yours are kept in {folder}")


def _clear_the_way(drive: Path, theirs: list[str], ledger: Ledger) -> None:
    later = [name for name in theirs if obstacles.came_later(name, ledger)]
    _set_aside(drive, [name for name in theirs if name not in later], BACKUPS)
    _set_aside(drive, [name for name in later if not _has_copy(drive, name)], LATER)


def _folders(game_ids: list[str], program_ids: list[str]) -> list[str]:
    folders = [f"{top}/{game}/" for game in game_ids for top in ("games", "levels")]
    return folders + [f"programs/{program}/" for program in program_ids]


def _give_up_built_in_names(ledger: Ledger) -> None:
    """A user's game whose name a built-in one has taken counts as theirs, and so is set aside."""
    for game in [game for game in ledger.games if game.lower() in firmware.game_ids()]:
        ledger.games.remove(game)
        if not any(name.startswith(f"games/{game}/__init__.") for name in ledger.files):
            theirs = tuple(_folders([game], []))
            ledger.files = {n: d for n, d in ledger.files.items() if not n.startswith(theirs)}


def _displaced(drive: Path, ledger: Ledger) -> dict[str, bytes]:
    """The program that the board ran before Pocketbug, unless it has been offered already."""
    if DISPLACED in ledger.programs:
        return {}
    for name in programs.MAIN_FILES:
        is_in_place = name.startswith("main") or not ledger.files
        for folder in [drive] * is_in_place + backup_folders(drive)[::-1]:
            code = (folder / name).read_bytes() if (folder / name).is_file() else b""
            is_ours = code in _PLACEHOLDERS.values() or layout.imports_console(code)
            if code.strip() and not (is_ours and (drive / "console").is_dir()):
                return programs.displaced(folder / name, drive)
    return {}


def _stale(ledger: Ledger, wanted: dict[str, bytes], given: list[str]) -> list[str]:
    """Our files that are no longer wanted. A game or a program stays unless it is given anew."""
    added = _folders(ledger.games, ledger.programs)
    kept = tuple(folder for folder in added if folder.lower() not in map(str.lower, given))
    stale = [name for name in ledger.files if name not in wanted and not name.startswith(kept)]
    # One that stays may need a library that this deploy knows nothing of.
    spared = libraries.modules(stale) - libraries.modules(wanted) if kept else set()
    return [name for name in stale if not libraries.modules([name]) & spared]


def _changed(drive: Path, wanted: dict[str, bytes], leaving: set[str]) -> dict[str, bytes]:
    """What must be written, in order: the files that start the console come last."""
    names = {
        name
        for name, data in wanted.items()
        if name.lower() in leaving
        or not (drive / name).is_file()
        or (drive / name).read_bytes() != data
    }
    console = tuple(folder + "/" for folder in (*bytecode.firmware_packages(), "lib"))
    if sum(name.startswith(console) for name in {*names, *leaving}) > 1:
        names |= _PLACEHOLDERS.keys()
    order = sorted(names, key=lambda name: (name == "code.py", name == "boot.py", name))
    return {name: wanted[name] for name in order}


def _hold(drive: Path, names: list[str], ledger: Ledger) -> None:
    """Put placeholders where the console starts."""
    for name in names:
        ledger.files.setdefault(name, []).append(digest(_PLACEHOLDERS[name]))
    if names:
        ledger.save_intent()
    for name in names:
        put(drive, name, _PLACEHOLDERS[name])


def install(drive: Path, order: Order, before_writing: Callable[[], None] = lambda: None) -> bool:
    """Return whether anything was changed. Everything is checked before the first write."""
    games, source = order.games, order.source
    handover.withdraw(drive)
    ledger = Ledger(drive)
    if not ledger.files:
        print("Preparing the files. The first time, that takes a moment.", flush=True)
    _give_up_built_in_names(ledger)
    displaced = _displaced(drive, ledger)
    added = origins.additions(drive, ledger, games, order.programs)
    wanted = programs.renewed_stubs(drive) | displaced
    all_games = list(dict.fromkeys([*games, *added.games.values()]))
    wanted |= build(all_games, added.programs, source=source, without=order.without)
    came_from = {name: origins.origin(name, path) for name, path in added.by_folder().items()}
    if (drive / SETTINGS).exists():
        wanted[SETTINGS] = settings.with_ours((drive / SETTINGS).read_bytes(), drive / SETTINGS)
    start = game_to_start(drive, order, wanted)
    wanted[SETTINGS] = settings.with_start_game(wanted[SETTINGS], start, drive / SETTINGS)
    game_ids, program_ids = list(added.games), list(added.programs)
    stale = _stale(ledger, wanted, _folders(game_ids, program_ids))
    last = staying_code.carry_over(drive, ledger, wanted, stale, source)
    stale = [name for name in stale if name not in last]
    # FAT ignores letter case: a file that was only renamed goes with its old name.
    leaving = {name.lower() for name in stale if ledger.owns(name)}
    changed = _changed(drive, wanted, leaving)
    _check_room(drive, changed, {*filter(ledger.owns, [*changed, *stale]), *twins(drive, wanted)})
    in_the_way = obstacles.find(drive, wanted, changed, ledger)
    theirs = [name for name in in_the_way if name.lower() not in leaving]

    has_work = bool(changed or stale or theirs or last)
    if has_work:
        before_writing()
    remove_twins(drive, wanted)
    held = list(_PLACEHOLDERS) if _PLACEHOLDERS.keys() < changed.keys() else []
    running = list(filter(ledger.owns, held))
    _hold(drive, running, ledger)
    _clear_the_way(drive, theirs, ledger)
    ledger.games = sorted({*ledger.games, *game_ids})
    ledger.programs = sorted({*ledger.programs, *program_ids})
    # The digests are left out until the end, so that an interrupted refresh is taken up again.
    if changed:
        ledger.origins |= {name: each._replace(digest="") for name, each in came_from.items()}
    for name, data in changed.items():
        ledger.files.setdefault(name, []).append(digest(data))
    ledger.save_intent()
    _hold(drive, [name for name in held if name not in running], ledger)
    ledger.remove(stale)
    for name, data in report.with_progress(changed):
        put(drive, name, data)
        ledger.files[name] = [digest(data)]
    ledger.remove(last)
    ledger.origins |= came_from
    if displaced:  # Only now, so that an interrupted deploy makes the offer again.
        ledger.programs = sorted({*ledger.programs, DISPLACED})
        print("The program that was on the board is in the launcher.")
    ledger.save()
    flush()
    if has_work:
        size = -(-sum(map(len, changed.values())) // 1024)
        print(f"Wrote {report.count(len(changed), 'file')} ({size} KB).")
    return has_work
