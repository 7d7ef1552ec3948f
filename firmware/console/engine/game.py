"""What every game is built on."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.buttons import START
from console.engine.host import Outcome
from console.engine.scene import Scene
from console.hardware.controls import controls
from console.hardware.lights import lights

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from console.engine.host import Host


class BaseGame(Scene):
    """One round of a game. A restart, a rematch or the next level makes a new one."""

    screen = "play"
    repeats = False
    view: Any = None  # The console never reads this; a game may keep its drawings here.

    def __init__(self, host: Host, mode: str, score: int) -> None:
        super().__init__()
        self.mode = mode
        self.score = score
        self.random = host.random
        self.folder = host.folder
        self.options = host.options
        if host.stage:
            self.level = host.stage
        self._session = host
        self._is_over = False

    def setup(self) -> None:
        """Make the state, the drawings and the timers."""

    def state(self) -> dict[str, object]:
        """The game as plain data, for tests and `pocketbug run --json`."""
        return {"score": self.score}

    def pause_rows(self) -> Sequence[tuple[str, Callable[[], object]] | None]:
        """More rows for the pause menu: a label, and what to do after resuming."""
        return []

    def mark_solved(self, perfect: bool = False, keys: dict[str, str] | None = None) -> None:
        self._session.mark_solved(perfect, keys)

    def next_level(self, name: str = "") -> None:
        """End the round, and take the score on to the series' next level, or to a named file."""
        self._session.next_level(self.score, name)
        self.tasks.stop()

    def finish(
        self,
        title: str,
        *lines: str,
        tally: str = "",
        onward: bool | str = False,
        won: bool = False,
        span: tuple[int, int] | None = None,
    ) -> None:
        """End the round with the result screen. A score above 0 enters the top five."""
        score: object = self.score
        if not isinstance(score, (int, float)) or (score > 0 and score % 1):
            raise TypeError(f"score must be a whole number, not {repr(score)[:20]}")
        # The result is shown later, where a fault would no longer name the author's line.
        span = (int(span[0]), int(span[1])) if span else None
        if not self._is_over:
            self._is_over = True
            self.tasks.stop()
            texts = [str(line) for line in (title,) + lines]
            self._session.finish(Outcome(texts, str(tally or "")[:50], onward, won, span))

    def light(self, count: int, color: int) -> None:
        lights.show(count, color)

    def stick_is_slanted(self) -> bool:
        return controls.stick_is_slanted

    def deliver_press(self, button: int) -> None:
        if button == START:
            self._session.pause()
        else:
            super().deliver_press(button)

    def on_covered(self) -> None:
        self.let_go()
        self.redraw()  # Unlike a menu, a game keeps its drawings.
