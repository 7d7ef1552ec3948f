"""The drive that bundle and deploy write."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pocketbug.circuitpython import portability
from pocketbug.drive.build import layout, packs, programs
from pocketbug.drive.link import bytecode
from pocketbug.errors import in_file, warn


def build(
    games: Sequence[Path] = (), program_folders: Mapping[str, Path] = {}, *, source: bool = False
) -> dict[str, bytes]:
    """Source is compiled too, so that a syntax error is found before anything is written."""
    files = layout.files(games) | programs.files(program_folders)
    try:
        compiled = bytecode.compiled(files)
    except bytecode.BadSource as error:
        raise in_file(_origin(error.name, games), error.line, error.cause) from None
    for game in games:
        _warn_of_what_a_board_lacks(game)
    return files if source else compiled


def _warn_of_what_a_board_lacks(game: Path) -> None:
    """Such as a breakpoint() that was left in. The line may never run, so it fails nothing."""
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
