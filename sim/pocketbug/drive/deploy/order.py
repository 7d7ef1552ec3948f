"""What a deploy is asked to put on a drive, and where the board is then to start."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pocketbug.drive.build import layout
from pocketbug.drive.deploy import settings
from pocketbug.errors import UsageError
from pocketbug.formats.settings import SETTINGS

LAUNCHER = "launcher"


@dataclass(frozen=True)
class Order:
    games: Sequence[Path] = ()
    programs: Sequence[Path] = ()
    without: Sequence[str] = ()  # Built-in games.
    start: str | None = None  # A game, or LAUNCHER. With None the board starts as it did.
    source: bool = False


def game_to_start(drive: Path, order: Order, wanted: dict[str, bytes]) -> str:
    """Its id, or "" for the launcher."""
    current = settings.start_game(wanted[SETTINGS], drive / SETTINGS)
    if order.start is None and current in order.without:
        print(f"The board started with {current}, and now starts with the launcher.")
        return ""
    if order.start is None:
        return current
    if order.start.lower() == LAUNCHER:
        return ""
    ids = {Path(name).parent.name for name in wanted if Path(name).match("games/*/about.txt")}
    ids |= {path.parent.name for path in drive.glob("games/*/about.txt")}.difference(order.without)
    is_given = Path(order.start).resolve() in map(Path.resolve, order.games)
    name = layout.game_id(Path(order.start)) if is_given else order.start
    for game in ids:
        if game.lower() == name.lower():
            return game
    choices = ", ".join([LAUNCHER, *sorted(ids)])
    raise UsageError(f"--start takes one of {choices}; add a game of your own with --game")
