"""What passes between a game and the console that runs it."""

from __future__ import annotations

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any, Protocol

    from console.engine.rng import Random

    class Choice(Protocol):
        index: int

        def choices(self) -> list[str]: ...

    class Host(Protocol):
        folder: str
        random: Random
        options: dict[str, Choice]
        stage: Stage | None

        def pause(self) -> None: ...

        def finish(self, outcome: Outcome) -> None: ...

        def mark_solved(self, perfect: bool, keys: dict[str, str] | None) -> None: ...

        def next_level(self, score: int, name: str) -> None: ...


# The game that is open. Saved values are kept under this id, and a crash screen names it.
game_id = ""
game: Any = None  # The round that is played, or whose result is shown.


class Stage:
    """A level as a game gets it."""

    number = 1
    name = ""  # The name of its file, if it has one.
    following = ""  # The next file of the series.
    listing = 0  # See levels/packed.py.
    has_next = next_is_open = False
    is_solved = has_star = False  # These tell of the current round only.
    is_restart = False  # Whether the round was begun again from the pause.

    def __init__(self, keys: dict[str, str], cells: bytearray, mode: str) -> None:
        self.keys = keys
        self.cells = cells
        self.mode = mode

    def begin_round(self, is_restart: bool) -> None:
        self.is_restart, self.is_solved, self.has_star = is_restart, False, False

    def record_win(self, has_star: bool, keys: dict[str, str]) -> None:
        """Only a player's own level stores `keys`, such as the par that this win has set."""
        self.is_solved, self.has_star, self.next_is_open = True, has_star, self.has_next


class Outcome:
    """How a round has ended: the arguments of `BaseGame.finish`."""

    has_star = ends_campaign = False

    def __init__(
        self,
        lines: list[str],
        tally: str,
        onward: bool | str,
        won: bool,
        span: tuple[int, int] | None,
    ) -> None:
        self.lines = lines
        self.tally = tally
        self.onward = onward
        self.won = won or bool(onward) or tally == "Won"
        self.span = span
