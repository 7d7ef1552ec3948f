"""What every game is built on."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.buttons import START
from console.controls import controls
from console.lights import lights
from console.scene import Scene
from console.settings import Option
from console.tiles import Sheet

__all__ = ("BaseGame", "Option")

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.level import Level
    from console.session import Session


class BaseGame(Scene):
    """One round of a game. A restart or a rematch makes a new one."""

    screen = "play"
    repeats = False
    options: tuple[Option, ...] = ()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.mode = session.mode
        self.random = session.random
        self.score = 0
        self._session = session

    def setup(self) -> None:
        """Make the state, the drawings and the timers."""

    def state(self) -> dict[str, object]:
        """The game as plain data, for tests and `pocketbug run --json`."""
        return {"score": self.score}

    def pause_rows(self) -> list[tuple[str, Callable[[], object]]]:
        """More rows for the pause menu: a label, and what to do after resuming."""
        return []

    def illustrate(self, number: int, top: int) -> None:
        """Instead of setup: add a picture or an animation to a help page, from y = top down."""

    def sheet(self, name: str, width: int, height: int = 0) -> Sheet:
        """Load a sprite sheet from the game's folder."""
        return Sheet(f"{self._session.folder}/{name}", width, height)

    @property
    def level(self) -> Level:
        return self._session.shelf.level

    @property
    def level_number(self) -> int:
        return self._session.shelf.number

    def mark_solved(self, perfect: bool = False) -> None:
        self._session.shelf.mark_solved(perfect)

    def has_next_level(self) -> bool:
        return self._session.shelf.next_name() is not None

    def next_level(self) -> bool:
        """Make the next level of the series `self.level`. False if none is open."""
        return self._session.next_level()

    def skip_level(self) -> None:
        """Start a new round on the next level of the series."""
        self._session.skip_level()

    def option(self, option: Option) -> int:
        return option.get(self._session.game_id)

    def set_option(self, option: Option, index: int) -> None:
        option.set(self._session.game_id, index)

    def light(self, count: int, color: int) -> None:
        lights.show(count, color)

    def stick_is_slanted(self) -> bool:
        return controls.stick_is_slanted

    def finish(self, title: str, *lines: str, tally: str = "", onward: bool = False) -> None:
        """End the round with the result screen. A score above 0 enters the top five."""
        self.tasks.stop()
        self._session.finish(title, lines, tally, onward)

    def press(self, button: int) -> None:
        if button == START:
            self._session.pause()
        else:
            super().press(button)

    def cover(self) -> None:
        self.let_go()
        self.redraw()  # Unlike a menu, a game keeps its drawings.
