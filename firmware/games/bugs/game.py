"""Bug March: buttons, pen and the step timer."""

from __future__ import annotations

from console.api import SELECT, UP, A, BaseGame, Cursor, colors

from . import report, rules, sounds
from .messages import BLOCKS_LEFT, LOSSES, SPEEDS, Messages
from .rules import SIZE, Rules
from .status import Status
from .view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    PauseRows = list[tuple[str, Callable[[], object]]]

_STEP_MS = (400, 200, 100, 50)
_PLANNING = "Ⓐ block   Ⓑ march"


class Game(BaseGame):
    repeats = True

    def setup(self) -> None:
        blocks = self.level.keys["blocks"]
        self.rules = Rules(self.level.cells, int(blocks) if blocks else None)
        self.cursor = Cursor(SIZE, SIZE, (SIZE + 1) * (SIZE // 2 - 1))
        self.speed = self.options["Speed"]
        self.marching = False  # Of a puzzle; in free play the bug always walks.
        self._timer = self.every(_STEP_MS[self.speed.index], self._step)
        self.view = View(self, self.rules)
        self.status = Status(self, self.rules)
        self.add(self.view.cursor)
        self.messages = Messages(self, self.status, self.cursor)
        if blocks:
            self._timer.stop()
            self.messages.say(self.level.keys["name"], _PLANNING)

    def on_press(self, button: int) -> None:
        if button <= UP:
            self.cursor.move(button)
            if not self.status.has_message_row:
                self.messages.settle()
        elif button == A:
            self._toggle()
        elif button == SELECT:
            self.speed.index = speed = (self.speed.index + 1) % len(_STEP_MS)
            self._timer.period = _STEP_MS[speed]
            self.play(sounds.GO, 2 * speed)
            if not self.status.has_figures:
                self.messages.say(SPEEDS[speed])
        elif self.marching:
            self._rewind()
        elif self.rules.is_puzzle:
            self.marching = True
            self._timer.restart()
            self.play(sounds.GO)
            self.messages.say("March!", "Ⓑ rewind")

    def on_pen(self, x: int, y: int) -> None:
        if self.view.field.cell_at(x, y) >= 0:
            self.cursor.cell = self.view.field.cell_at(x, y)
            self._toggle()

    def _toggle(self) -> None:
        outcome = rules.OCCUPIED if self.marching else self.rules.toggle(self.cursor.cell)
        self.play(sounds.OUTCOMES[outcome])
        if outcome != rules.OCCUPIED:
            self.view.show_cell(self.cursor.cell)
        if self.marching:
            self.messages.say("Ⓑ rewinds the march")
        elif outcome == rules.NONE_LEFT or (self.rules.is_puzzle and not self.status.has_figures):
            self.messages.say(BLOCKS_LEFT[min(self.rules.blocks_left, 6)])

    def _rewind(self) -> None:
        self.marching = False
        self._timer.stop()
        self.rules.rewind()
        self.play(sounds.REWIND)
        self.view.show_all()
        self.messages.say("", _PLANNING)
        self.redraw()

    def _step(self) -> None:
        outcome = self.rules.step()
        self.view.show_bugs()
        if outcome != rules.WALKED:
            self.play(sounds.OUTCOMES[outcome])
        if outcome in LOSSES:
            self._timer.stop()
            self.messages.say(LOSSES[outcome], LOSSES[outcome])
        elif outcome == rules.WON:
            used, par = len(self.rules.blocks()), self.level.keys["par"]
            self.mark_solved(used <= int(par or -1))
            self.finish("All home!", *report.verdict(used, par), onward=self.level.has_next)

    def pause_rows(self) -> PauseRows:
        rows: PauseRows = [("Hint", self._hint)]
        rows += [("Skip this level", self.next_level)] * self.level.next_is_open
        return rows if self.rules.is_puzzle else []

    def _hint(self) -> None:
        if self.marching:
            self._rewind()
        cell = self.view.add_hint(rules.cells_of(self.level.keys["hint"]))
        self.cursor.cell = self.cursor.cell if cell < 0 else cell
        self.messages.say("No more hints" if cell < 0 else "Try a block here")

    def draw(self) -> None:
        self.view.field.place(self.view.cursor, self.cursor.cell)
        self.status.draw(self.speed.index)
        puzzle = self.rules.is_puzzle
        self.light(self.rules.blocks_left if puzzle else self.speed.index + 1, colors.ORANGE)

    def state(self) -> dict[str, object]:
        state = report.state(self.rules, self.cursor.cell)
        state["level"] = self.level.number
        return state
