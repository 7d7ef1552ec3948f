"""OX Evolution: turns, the cursor and the pen, undo, and the computer's thinking."""

from __future__ import annotations

from micropython import const

from console.api import A, B, BaseGame, Cursor, music

from . import sounds
from .chain import Chain
from .preview import Preview
from .rules import CELLS, EMPTY, PLACED, SIZE, Match, O, X
from .view import COLORS, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from console.engine.tasks import Task

    from .lessons import Lessons

_NAMES = const(".OX")
_SHORTEST_THINK_MS = const(400)


class Game(BaseGame):
    repeats = True

    def setup(self) -> None:
        self.rules = Match()
        self.cursor = Cursor(SIZE, SIZE, 3 * SIZE + 3)
        self.turn = O
        self.busy = False
        self._computer_side = EMPTY
        self._has_undone = False
        self._task: Task | None = None  # An undo stops the chain or the thinking in here.
        self._lessons: Lessons | None = None
        names = ("You", "Foe") if self.mode == "learn" else ("One", "Two")
        if self.mode not in ("learn", "two-player"):
            from .computer import DEPTHS, Computer

            self._computer = Computer(DEPTHS[self.mode], self.random)
            self._computer_side = O if self.options["You play"].index else X
            names = ("You", "Bot") if self._computer_side == X else ("Bot", "You")
        self.view = View(self, names)
        self.view.mark(-1)
        self.chain = Chain(self, self.rules, self.view.grid)
        self._preview = Preview(self.rules, self.view.grid, self.chain.board)
        music(sounds.MUSIC)
        if self.mode == "learn":
            from .lessons import ROWS, Lessons

            self.cursor = Cursor(SIZE, ROWS, self.cursor.cell)
            self._lessons = Lessons(self, self.rules, self.view.grid, self.view.size)
            self._set_up_lesson(self._lessons)
        else:
            self._next_turn()

    def on_press(self, button: int) -> None:
        self.cursor.move(button)
        if button != A and button != B:
            return
        if self._lessons and self.rules.moves and not self.busy:
            self._lessons.is_solved = self._lessons.is_solved and button == A
            self._set_up_lesson(self._lessons)
        elif button == A and self._may_move() and self.rules.play(self.cursor.cell) == PLACED:
            self._show_move()
        elif button == B and self._may_undo():
            self._undo()
        else:
            self.play(sounds.REFUSE)

    def on_pen(self, x: int, y: int) -> None:
        cell = self.view.grid.cell_at(x, y)
        if cell < 0:
            if self.view.is_on_undo(x, y):
                self.on_press(B)
        elif self._lessons and self.rules.moves:
            self.on_press(A)
        elif not self._lessons or self._lessons.is_on_board(cell):
            self.cursor.cell = cell
            self.on_press(A)

    def _may_move(self) -> bool:
        if self._lessons:
            return not self.rules.moves
        return not self.busy and self.turn != self._computer_side

    def _may_undo(self) -> bool:
        if self._lessons or (self.rules.count == CELLS and not self.busy):
            return False
        return self.rules.moves > (self._computer_side == O)

    def _show_move(self) -> None:
        if not self._computer_side or self.turn == self._computer_side:
            self.view.mark(self.rules.cell_of(self.rules.moves - 1))
        self.chain.show_move()
        self.busy = self.rules.run_count > 0
        if self.busy:
            self._task = self.start(self.chain.show_waves(self._next_turn))
        else:
            self._next_turn()

    def _undo(self) -> None:
        """Take back a person's last move, with the computer's answer to it."""
        rules = self.rules
        if self._task:
            self._task.stop()
        rules.undo()
        if rules.turn == self._computer_side:
            rules.undo()
        self._has_undone = True
        self.cursor.cell = rules.cell_of(rules.moves)
        self.view.mark(rules.cell_of(rules.moves - 1))
        self.chain.catch_up()
        self.play(sounds.UNDO)
        self._next_turn()

    def _set_up_lesson(self, lessons: Lessons) -> None:
        if lessons.set_up():
            self.view.mark(-1)
            self.chain.catch_up()
        else:
            self.play(sounds.WIN)
            self.finish(
                "Well done!", "You know the chain.", tally="Finished", won=True, span=self.view.span
            )

    def _next_turn(self) -> None:
        self.busy = False
        if self._lessons:
            self._lessons.judge(self.chain.waves)
            return
        self.turn = self.rules.turn
        winner = self.rules.winner()
        if winner:
            self._end(winner)
        elif self.turn == self._computer_side:
            self._task = self.start(self._think())

    def _think(self) -> Iterator[int]:
        began = self.time_ms
        yield 0  # The frame of the move has enough to do.
        self._computer.begin(self.rules)
        yield 0
        while self._computer.think():
            yield 0
        yield max(0, began + _SHORTEST_THINK_MS - self.time_ms)
        self.rules.play(self._computer.choice)
        self._show_move()

    def _end(self, winner: int) -> None:
        scores, lost = self.rules.scores, winner == self._computer_side
        title = tally = _NAMES[winner] + " wins"
        if self._computer_side:
            title, tally = ("You lose", "Lost") if lost else ("You win!", "Won")
        self.play(sounds.LOSE if lost else sounds.WIN)
        lines = [f"O has {scores[O]}, X has {scores[X]}"]
        if scores[O] == scores[X]:
            lines.append(_NAMES[winner] + " got there first")
        if self._has_undone:
            lines.append("Undo: not counted")
            tally = ""
        self.finish(title, *lines, tally=tally, won=not lost, span=self.view.span)

    def draw(self) -> None:
        chain, cell = self.chain, self.cursor.cell
        self._preview.show(cell if self._may_move() else -1)
        self.view.draw(cell, self.turn, chain.scores, chain.waves, self._may_undo())
        self.light(chain.waves if self.busy else 1, COLORS[self.turn])

    def state(self) -> dict[str, object]:
        board = "".join([_NAMES[kind] for kind in self.chain.board])
        winner = EMPTY if self.busy else self.rules.winner()
        return {
            "board": [board[start : start + SIZE] for start in range(0, CELLS, SIZE)],
            "scores": {"O": self.chain.scores[O], "X": self.chain.scores[X]},
            "turn": _NAMES[self.turn],
            "cursor": [self.cursor.cell % SIZE, self.cursor.cell // SIZE],
            "busy": self.busy,
            "result": _NAMES[winner] if winner else None,
        }
