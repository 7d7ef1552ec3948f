"""Free play, and what puzzles share with it: the cursor, blocks, speed and stepping."""

from __future__ import annotations

from console.api import SELECT, UP, A, B, BaseGame, Cursor, colors

from . import rules, sounds
from .messages import Messages
from .rules import SIZE, Rules
from .status import Status
from .view import View

_STEP_MS = (400, 200, 100, 50)
_SPEEDS = ("Slow", "Normal speed", "Fast", "Fastest")


class Toy(BaseGame):
    repeats = True

    def setup(self) -> None:
        blocks = self.level.keys["blocks"]
        self.rules = Rules(self.level.cells, int(blocks) if blocks else None)
        self.cursor = Cursor(SIZE, SIZE, (SIZE + 1) * (SIZE // 2 - 1))
        self.speed = self.options["Speed"]
        self.timer = self.every(_STEP_MS[self.speed.index], self.step)
        self.view = View(self, self.rules)
        self.status = Status(self, self.rules)
        self.messages = Messages(self, self.rules, self.status.wall_rows, self.cursor)
        self.view.add_sprites(self)

    def on_press(self, button: int) -> None:
        if button <= UP:
            self.cursor.move(button)
            if self.messages.wall_row < 0:
                self.messages.settle()
        elif button == A:
            self.toggle()
        elif button == SELECT:
            self.speed.index = speed = (self.speed.index + 1) % len(_STEP_MS)
            self.timer.period = _STEP_MS[speed]
            self.play(sounds.GO, 2 * speed)
            if not self.status.has_figures:
                self.messages.say(_SPEEDS[speed])

    def on_pen(self, x: int, y: int) -> None:
        cell = self.view.field.cell_at(x, y)
        if self.rules.is_puzzle and cell >= 0 and cell // SIZE == self.messages.wall_row:
            self.on_press(B)  # That row says what B does.
        elif cell >= 0:
            self.cursor.cell = cell
            self.toggle()

    def toggle(self) -> int:
        outcome = self.rules.toggle(self.cursor.cell)
        self.play(sounds.OUTCOMES[outcome])
        if outcome != rules.OCCUPIED:
            self.view.show_cell(self.cursor.cell)
        return outcome

    def step(self) -> int:
        outcome = self.rules.step()
        self.view.show_bugs()
        if outcome != rules.WALKED:
            self.play(sounds.OUTCOMES[outcome])
        return outcome

    def draw(self) -> None:
        self.view.field.place(self.view.cursor, self.cursor.cell)
        self.status.draw(self.speed.index)
        lit = self.rules.blocks_left if self.rules.is_puzzle else self.speed.index + 1
        self.light(lit, colors.ORANGE)
