"""The drive that bundle and deploy write."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pocketbug import firmware
from pocketbug.circuitpython import portability
from pocketbug.drive.build import layout, libraries, packs, programs
from pocketbug.drive.link import bytecode
from pocketbug.errors import in_file, warn
from pocketbug.formats.about import required


def build(
    games: Sequence[Path] = (),
    program_folders: Mapping[str, Path] = {},
    *,
    source: bool = False,
    without: Sequence[str] = (),
) -> dict[str, bytes]:
    """Source is compiled too, so that a syntax error is found before anything is written."""
    of_programs = programs.files(program_folders)
    files = layout.files(games) | of_programs
    try:
        compiled = bytecode.compiled(files)
    except bytecode.BadSource as error:
        raise in_file(_origin(error.name, games), error.line, error.cause) from None
    for game in games:
        _warn_of_what_a_board_lacks(game)
    drive = files if source else compiled
    return _less(drive, without, games, of_programs) if without else drive


def _libraries_of(games: Iterable[Path]) -> set[str]:
    needed = (library for game in games for library, _ in required(game / "about.txt"))
    return libraries.modules(name for each in needed for name in libraries.with_dependencies(each))


def _less(
    drive: dict[str, bytes], without: Sequence[str], own: Sequence[Path], others: Iterable[str]
) -> dict[str, bytes]:
    """Without these built-in games, and the libraries that neither games nor `others` need.

    They are taken off after linking, so that all the other files stay as they are.
    """
    built_in = {game: firmware.FIRMWARE / "games" / game for game in firmware.game_ids()}
    staying = [folder for game, folder in built_in.items() if game not in without]
    unused = _libraries_of(built_in[game] for game in without)
    unused -= _libraries_of([*staying, *map(packs.game_folder, own)])
    unused -= libraries.modules([*libraries.core(), *others])
    folders = tuple(f"{top}/{game}/" for game in without for top in ("games", "levels"))

    def rest(files: dict[str, bytes]) -> dict[str, bytes]:
        return {
            name: data
            for name, data in files.items()
            if not name.startswith(folders) and not libraries.modules([name]) & unused
        }

    if bytecode.ARCHIVE not in drive:
        return rest(drive)
    sources = rest(bytecode.archived(drive[bytecode.ARCHIVE]))
    return rest(drive) | {bytecode.ARCHIVE: bytecode.archive(sources)}


def _warn_of_what_a_board_lacks(game: Path) -> None:
    """Such things as a forgotten breakpoint() get only a warning, since they may never run."""
    folder = packs.game_folder(game)
    for path in layout.walk(folder):
        if path.suffix == ".py" and layout.is_for_board(name := path.relative_to(folder)):
            for problem in portability.problems(path):
                line, _, cause = problem.removeprefix(f"{path}:").partition(": ")
                warn(game / name, int(line), cause)


def _origin(name: str, games: Sequence[Path]) -> Path | str:
    """Where the user will find a file of the drive."""
    for game in games:
        prefix = f"games/{layout.game_id(game)}/"
        if name.startswith(prefix):
            return game / name.removeprefix(prefix)
    return name
