"""Bug March: what a puzzle adds to the toy."""

from __future__ import annotations

from console.api import B

from . import report, rules, sounds
from .report import BLOCKS_LEFT, LOSSES
from .toy import Toy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    PauseRows = list[tuple[str, Callable[[], object]]]

_PLANNING = "Ⓐ block   Ⓑ march"


class Game(Toy):
    def setup(self) -> None:
        self.marching = False
        Toy.setup(self)
        if self.rules.is_puzzle:
            self.timer.stop()
            self.messages.say(self.level.keys["name"] or _PLANNING, _PLANNING)

    def on_press(self, button: int) -> None:
        if button != B:
            Toy.on_press(self, button)
        elif self.marching:
            self._rewind()
        elif self.rules.is_puzzle:
            self.marching = True
            self.timer.restart()
            self.play(sounds.GO)
            self.messages.say("", "Ⓑ rewind")

    def toggle(self) -> int:
        if self.marching:
            self.messages.say("Ⓑ rewinds the march")
            return rules.OCCUPIED
        outcome = Toy.toggle(self)
        if outcome == rules.NONE_LEFT or (self.rules.is_puzzle and not self.status.has_figures):
            self.messages.say(BLOCKS_LEFT[min(self.rules.blocks_left, 6)])
        return outcome

    def _rewind(self) -> None:
        self.marching = False
        self.timer.stop()
        self.rules.rewind()
        self.play(sounds.REWIND)
        self.view.show_all()
        self.messages.say("", _PLANNING)
        self.redraw()

    def step(self) -> int:
        outcome = Toy.step(self)
        if outcome in LOSSES:
            self.timer.stop()
            self.messages.say(LOSSES[outcome], LOSSES[outcome])
        elif outcome == rules.WON:
            used, par = len(self.rules.blocks()), self.level.keys["par"]
            self.mark_solved(used <= int(par or -1))
            lines = report.verdict(used, par, self.level.number > 1 and not self.level.has_next)
            self.finish("All home!", *lines, onward=self.level.has_next)
        return outcome

    def pause_rows(self) -> PauseRows:
        rows: PauseRows = [("Hint", self._hint), ("Skip this level", self.next_level)]
        return rows[: 1 + self.level.next_is_open] if self.rules.is_puzzle else []

    def _hint(self) -> None:
        if self.marching:
            self._rewind()
        cell = self.view.add_hint(rules.cells_of(self.level.keys["hint"]))
        self.cursor.cell = self.cursor.cell if cell < 0 else cell
        self.messages.say("No more hints" if cell < 0 else "Try a block here")

    def state(self) -> dict[str, object]:
        return report.state(self.rules, self.cursor.cell, self.level.number)
