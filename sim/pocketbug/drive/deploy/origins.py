"""Where a drive's games and programs came from, so that a later deploy can refresh them."""

import contextlib
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pocketbug.drive.build import layout, program_ids, programs
from pocketbug.drive.deploy.ledger import Ledger, Origin, digest
from pocketbug.errors import UserError


@dataclass
class Additions:
    """The games and programs that one deploy writes, each by its id."""

    games: dict[str, Path]
    programs: dict[str, Path]

    def by_folder(self) -> dict[str, Path]:
        games = {f"games/{game}": path for game, path in self.games.items()}
        return games | {f"programs/{program}": path for program, path in self.programs.items()}


def additions(
    drive: Path, ledger: Ledger, games: Sequence[Path], folders: Sequence[Path]
) -> Additions:
    """Those that were named, and those on the drive that have changed where they came from."""
    known = {path: program for path in folders if (program := _id_on(drive, ledger, path))}
    taken = [*ledger.programs, *(path.name for path in drive.glob("programs/*"))]
    found = Additions({}, program_ids.assign(folders, known, taken))
    for game in games:
        found.games.setdefault(layout.game_id(game), game)
    named = {folder.lower() for folder in found.by_folder()}
    for top, ids, chosen in (
        ("games", ledger.games, found.games),
        ("programs", ledger.programs, found.programs),
    ):
        for name in ids:
            folder = f"{top}/{name}"
            stays = (drive / folder).is_dir() and folder.lower() not in named
            if stays and name != program_ids.DISPLACED and (path := _if_changed(folder, ledger)):
                chosen[name] = path
    return found


def origin(folder: str, path: Path) -> Origin:
    with contextlib.redirect_stderr(io.StringIO()):  # Building the drive gives the warnings.
        files = layout.game_files(path) if folder.startswith("games/") else programs.read(path)
    listing = repr(sorted((name, digest(data)) for name, data in files.items()))
    return Origin(path.resolve().name, str(path.resolve()), digest(listing.encode()))


def _if_changed(folder: str, ledger: Ledger) -> Path | None:
    option = "--game" if folder.startswith("games/") else "--program"
    advice = f"To refresh it, name it with {option}."
    before = ledger.origins.get(folder)
    if not before:
        print(f"{folder} stays as it is: the drive does not say where it came from. {advice}")
        return None
    path = Path(before.path)
    try:
        now = origin(folder, path)
        if option == "--game" and f"games/{layout.game_id(path)}" != folder:
            raise UserError(f"{path} now holds another game")
    except (UserError, OSError) as error:
        print(f"{folder} stays as it is ({error}). {advice}")
        return None
    if now.digest == before.digest:
        return None
    print(f"Refreshing {folder} from {path}")
    return path


def _id_on(drive: Path, ledger: Ledger, path: Path) -> str:
    """The id under which the drive has this program, which is known by its folder's full name."""
    name = path.resolve().name
    for folder, before in ledger.origins.items():
        if folder.startswith("programs/") and before.name.lower() == name.lower():
            return folder.removeprefix("programs/")
    for placed in drive.glob("programs/*"):
        has_its_id = placed.name.lower() == program_ids.shortened(name).lower()
        is_unrecorded = f"programs/{placed.name}" not in ledger.origins
        if has_its_id and is_unrecorded and programs.is_copy(placed, path):
            return placed.name
    return ""
