"""Bug March: buttons, pen and the step timer."""

from __future__ import annotations

from console.api import SELECT, UP, A, B, BaseGame, Cursor, colors, tune

from . import rules, view
from .rules import SIZE, Rules
from .view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_STEP_MS = (400, 200, 100, 50)
_SPEED_NOTES = ("Slow", "Normal speed", "Fast", "Fastest")
_MESSAGE_MS = 1200

_TUNES = {
    rules.TURNED: tune("G4", 20),
    rules.ATE: tune("E6 B6", 30),
    rules.ARRIVED: tune("C5 G5 C6", 50),
    rules.WON: tune("G5 C6 E6 - D6 G6:3", 80),
    rules.FELL: tune("A5 F5 C#5 A4 F4 C#4:2", 50),
    rules.CRUMB_LEFT: tune("E5 D#5 B4:3", 100),
    rules.REPEATS: tune("C5 A4 C5 A4:2", 90),
    rules.PLACED: tune("C4 G4", 30),
    rules.REMOVED: tune("G4 C4", 30),
    rules.OCCUPIED: tune("D3", 80),
    rules.NONE_LEFT: tune("D3 - D3", 50),
}
_GO = tune("C5 E5", 40)
_REWIND = tune("G5 E5 C5", 30)
_LOSSES = {
    rules.FELL: "Fell in!  Ⓑ rewind",
    rules.CRUMB_LEFT: "Crumb left!  Ⓑ rewind",
    rules.REPEATS: "In circles!  Ⓑ rewind",
}


class Game(BaseGame):
    repeats = True

    def setup(self) -> None:
        blocks = self.level.keys["blocks"]
        self.rules = Rules(self.level.cells, int(blocks) if blocks else None)
        self.cursor = Cursor(SIZE, SIZE, (SIZE + 1) * (SIZE // 2 - 1))
        self.speed = self.options["Speed"].index
        self.marching = not self.rules.is_puzzle
        self._sheet = view.load_sheet(self)
        self.view = View(self, self.rules, self._sheet)
        self._timer = self.every(_STEP_MS[self.speed], self._step)
        self._message_timer = self.every(_MESSAGE_MS, self._end_message)
        self._end_message()
        if self.rules.is_puzzle:
            self._timer.stop()
            self._say(self.level.keys["name"])

    def on_press(self, button: int) -> None:
        if button <= UP:
            self.cursor.move(button)
            if not self.view.has_message_row:
                self._end_message()
        elif button == A:
            self._toggle()
        elif button == B and self.rules.is_puzzle:
            self._rewind() if self.marching else self._march()
        elif button == SELECT:
            self._change_speed()

    def on_pen(self, x: int, y: int) -> None:
        cell = self.view.field.cell_at(x, y)
        if cell >= 0:
            self.cursor.cell = cell
            self._toggle()

    def _toggle(self) -> None:
        if self.rules.is_puzzle and self.marching:
            self.play(_TUNES[rules.OCCUPIED])
            self._say("Ⓑ rewinds the march")
            return
        outcome = self.rules.toggle(self.cursor.cell)
        self.play(_TUNES[outcome])
        if outcome == rules.NONE_LEFT:
            self._say("No blocks left")
        elif outcome != rules.OCCUPIED:
            self.view.show_cell(self.cursor.cell)
            if self.rules.is_puzzle and not self.view.has_status:
                self._say(f"Blocks left: {self.rules.blocks_left}")

    def _change_speed(self) -> None:
        self.speed = (self.speed + 1) % len(_STEP_MS)
        self._timer.period = _STEP_MS[self.speed]
        self.options["Speed"].index = self.speed
        self.play(_GO, 2 * self.speed)
        if not self.view.has_status:
            self._say(_SPEED_NOTES[self.speed])

    def _march(self) -> None:
        self.marching = True
        self._timer.restart()
        self.play(_GO)
        self._say("March!")

    def _rewind(self) -> None:
        self.marching = False
        self._timer.stop()
        self.rules.rewind()
        self.play(_REWIND)
        hints = self.view.hints
        self.clear()
        del self.view  # There is no room for two.
        self.view = View(self, self.rules, self._sheet)
        for cell in hints:
            self._mark(cell)
        self._end_message()

    def _step(self) -> None:
        outcome = self.rules.step()
        self.view.show_bugs()
        if outcome != rules.WALKED:
            self.play(_TUNES[outcome])
        if outcome == rules.WON:
            self._win()
        elif outcome in _LOSSES:
            self._timer.stop()
            self._say(_LOSSES[outcome])

    def _win(self) -> None:
        used, par = len(self.rules.blocks()), self.level.keys["par"]
        perfect = bool(par) and used <= int(par)
        self.mark_solved(perfect)
        blocks = f"{used} block" + ("" if used == 1 else "s")
        verdict = "★ That is par" if perfect else f"It can be done with {par}" if par else ""
        self.view.say("", 0)
        self.finish("All home!", blocks, verdict, onward=self.level.next_is_open)

    def _say(self, message: str) -> None:
        self.view.say(message, self.cursor.cell)
        self._message_timer.restart()

    def _end_message(self) -> None:
        """Go back to the lasting message, which only a row of wall can hold."""
        self._message_timer.stop()
        message = ""
        if self.view.has_message_row and self.rules.is_puzzle:
            if self.rules.ending in _LOSSES:
                message = _LOSSES[self.rules.ending]
            else:
                message = "Ⓑ rewind" if self.marching else "Ⓐ block   Ⓑ march"
        self.view.say(message, self.cursor.cell)

    def pause_rows(self) -> list[tuple[str, Callable[[], object]]]:
        rows: list[tuple[str, Callable[[], object]]] = []
        if self.rules.is_puzzle:
            rows.append(("Hint", self._hint))
            if self.level.next_is_open:
                rows.append(("Skip this level", self.next_level))
        return rows

    def _hint(self) -> None:
        """Mark one more cell of the level's solution."""
        if self.marching:
            self._rewind()
        cells = [cell for cell in rules.cells_of(self.level.keys["hint"]) if cell not in self.view.hints]
        if cells:
            self._mark(cells[0])
            self.cursor.cell = cells[0]
        self._say("Try a block here" if cells else "No more hints")

    def _mark(self, cell: int) -> None:
        self.view.hints.append(cell)
        self.view.show_cell(cell)

    def draw(self) -> None:
        self.view.draw(self.cursor.cell, self.speed)
        if self.rules.is_puzzle:
            self.light(self.rules.blocks_left, colors.ORANGE)
        else:
            self.light(self.speed + 1, colors.CYAN)

    def state(self) -> dict[str, object]:
        ending = self.rules.ending
        return {
            "steps": self.rules.steps,
            "cursor": [self.cursor.cell % SIZE, self.cursor.cell // SIZE],
            "bugs": [
                {"x": bug.cell % SIZE * 10, "y": bug.cell // SIZE * 10, "heading": bug.heading + 1}
                for bug in self.rules.bugs
            ],
            "blocks": [[cell % SIZE, cell // SIZE] for cell in self.rules.blocks()],
            "result": None if ending is None else "won" if ending == rules.WON else "lost",
            "crumbs": self.rules.crumbs,
            "level": self.level.number,
            "marching": self.marching,
        }
