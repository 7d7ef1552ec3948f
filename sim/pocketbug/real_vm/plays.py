"""What the VM plays: the bench's recordings, and its tour as the desktop engine walked it."""

import hashlib
import tempfile
from dataclasses import replace
from pathlib import Path

from pocketbug.bench import scripts, tour
from pocketbug.boards import BOARDS
from pocketbug.drive import layout
from pocketbug.errors import UserError, in_file
from pocketbug.formats import script
from pocketbug.formats.script import Script
from pocketbug.real_vm.build import CACHE
from pocketbug.real_vm.vm import Play
from pocketbug.start import Start, from_settings
from pocketbug.virtual_board import VirtualBoard

CAMPAIGNS = Path(__file__).parent / "campaigns"
_TRIES = 30
_BETWEEN_PRESSES_MS = 200


def game_id(game: str) -> str:
    own = Start(game).own_game
    return layout.game_id(own) if own else game


def from_script(source: Script, board: str, game: str | None) -> Play:
    if source.needs_pen and not BOARDS[board].has_pen:
        raise in_file(source.name, 0, f"it needs a pen, and {board} has none")
    start = from_settings(source.settings)
    start = replace(start, board=board, game=game or start.game)
    return Play(Path(source.name).name, start, source)


def recordings(game: str, board: str) -> list[Play]:
    """Without a pen, what needs one is left out."""
    return [
        Play(Path(source.name).name, scripts.start_of(source, game, board), source)
        for source in scripts.recordings(game)
        if BOARDS[board].has_pen or not source.needs_pen
    ]


def campaigns(games: list[str], board: str) -> list[Play]:
    """Long sittings from the launcher on, in which the heap has time to fill and to scatter."""
    paths = [CAMPAIGNS / f"{game}.txt" for game in games if not Start(game).own_game]
    found = [from_script(script.read(path), board, None) for path in paths if path.exists()]
    return [replace(play, name="campaigns/" + play.name) for play in found]


def idling(board: str) -> Play:
    """The launcher is left alone, and shows each game's demo."""
    text = "wait 100000\ntap B\nwait 100000"  # Without a press it would dim, and show no more.
    return Play("the demos", Start(board=board), script.parse(text))


def tour_of(games: list[str], board: str, scratch: Path) -> Play:
    """The walk is slow, so its presses are kept until the drive or the tour changes."""
    ids = [game_id(game) for game in games]
    files = layout.files(list(filter(None, (Start(game).own_game for game in games))))
    start = _at_launcher(files, board, scratch)
    digest = hashlib.sha256(repr((board, ids)).encode() + Path(tour.__file__).read_bytes())
    for name, data in files.items():
        digest.update(name.encode() + data)
    kept = CACHE / "tours" / digest.hexdigest()[:24]
    if not kept.exists():
        with VirtualBoard(start) as virtual:
            tour.Tour(virtual, ids).go_round()
            _keep("\n".join(virtual.recorded()), kept)
    name = f"{ids[0]}'s tour" if len(ids) == 1 else "the tour"
    return Play(name, start, script.read(kept), tuple(ids))


def in_a_row(name: str, games: dict[str, str], board: str, scratch: Path) -> Play:
    """A round of each of some made-up games, given by id and source, which end by themselves."""
    files = {
        path: data
        for path, data in layout.files().items()
        if not Path(path).match("games/*/*") and not path.startswith("levels/")
    }
    for game, source in games.items():
        files[f"games/{game}/game.py"] = source.encode()
        files[f"games/{game}/about.txt"] = f"title: {game}\n".encode()
    start = _at_launcher(files, board, scratch)
    with VirtualBoard(start) as virtual:
        for _ in games:
            _press_until(virtual, "A", "play")
            _press_until(virtual, "B", "launcher")
            virtual.press("RIGHT")
        return Play(name, start, tour.presses_of(virtual), tuple(games))


def _press_until(board: VirtualBoard, button: str, screen: str) -> None:
    for _ in range(_TRIES):
        board.wait(_BETWEEN_PRESSES_MS)
        if board.screen == screen:
            return
        board.press(button)
    raise UserError(board.failure() or f"pressing {button} does not lead to the {screen} screen")


def _at_launcher(files: dict[str, bytes], board: str, scratch: Path) -> Start:
    drive = Path(tempfile.mkdtemp(dir=scratch))
    layout.write(files, drive)
    return Start(board=board, drive=drive)


def _keep(text: str, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(text.encode())
    Path(file.name).replace(path)
