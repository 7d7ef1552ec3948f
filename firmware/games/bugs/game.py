"""Bug March: the buttons, the pause's rows, and winning."""

from __future__ import annotations

from micropython import const

from console.api import SELECT, UP, A, B, BaseGame, Cursor, colors, music

from . import messages, rules
from .cells import PRACTICE, SIZE
from .march import March
from .plan import Plan
from .rules import Rules
from .sounds import SONG, SOUNDS
from .status import Bar, Panel, Status, wall_rows_of
from .view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    PauseRows = list[tuple[str, Callable[[], object]] | None]

_PRACTICE_FOR = const("11-sweetheart.txt")
_MOST_HINTS = const(16)  # A win passes no more blocks than this to the editor, as hints.


def _rules_of(keys: dict[str, str], cells: bytearray) -> Rules:
    blocks = int(keys["blocks"]) if keys["blocks"] else None
    if keys["lefties"] or bytes(cells).strip(b".#*HO>v<^"):
        from .twists import TwistedRules  # Plain levels are spared its memory.

        return TwistedRules(cells, blocks, keys["lefties"])
    return Rules(cells, blocks)


def _status_of(game: BaseGame, field: Rules) -> Status:
    rows = wall_rows_of(field)
    if game.height < game.width:
        return Panel(game, field, rows)
    if len(rows) > 1:  # The messages need one of them.
        return Bar(game, field, rows)
    if not field.is_puzzle:
        return Status(game, field, rows)
    from .corner import Corner  # No built-in puzzle needs it, so it is loaded late.

    return Corner(game, field, rows)


class Game(BaseGame):
    repeats = True

    def setup(self) -> None:
        music(SONG)
        level = self.level
        self.rules = _rules_of(level.keys, level.cells)
        self.plan = Plan(self.rules)
        if self.rules.is_puzzle and level.name:
            self.plan.resume(level.name, level.cells, not level.is_restart)
        self.cursor = Cursor(SIZE, SIZE, (SIZE + 1) * (SIZE // 2 - 1))
        self.view = View(self, self.rules)
        self.status = _status_of(self, self.rules)
        self.messages = messages.Messages(self, self.rules, self.status, self.cursor)
        self.view.add_sprites(self)
        self.march = March(self, self.rules, self.view, self.messages, self._win)
        if self.rules.is_puzzle:
            tip = messages.TRY_PRACTICE if level.name == _PRACTICE_FOR else level.keys["tip"]
            self.messages.say(level.keys["name"] or messages.PLANNING, tip or messages.PLANNING)
        else:
            self.messages.say("", messages.FREE_PLAY)

    def on_press(self, button: int) -> None:
        march = self.march
        if button <= UP:
            self.cursor.move(button)
            if self.messages.wall_row < 0:
                self.messages.settle()
        elif button == A and march.is_on:
            march.on_a()
        elif button == A:
            self._toggle()
        elif button == SELECT and march.is_halted():
            march.run()
        elif button == SELECT:
            march.change_speed()
            self.messages.say(messages.SPEEDS[march.speed.index])
        elif march.is_on:
            march.rewind()
        elif self.rules.is_puzzle:
            march.run()

    def on_pen(self, x: int, y: int) -> None:
        cell = self.view.field.cell_at(x, y)
        self.messages.use_pen()
        if self.rules.is_puzzle and (self.messages.is_button(cell) or self.status.is_button(cell)):
            self.on_press(B)
        elif cell >= 0:
            self.cursor.cell = cell
            self.on_press(A)

    def _toggle(self) -> None:
        outcome = self.plan.toggle(self.cursor.cell)
        self.play(SOUNDS[outcome])
        if outcome != rules.OCCUPIED:
            self.view.show_cell(self.cursor.cell)
        if outcome == rules.NONE_LEFT:
            self.messages.say(messages.NONE_LEFT)
        elif outcome == rules.PLACED and not self.rules.is_puzzle:
            self.messages.say("", "")

    def _win(self) -> None:
        level, blocks = self.level, self.rules.blocks()
        used, par = len(blocks), level.keys["par"]
        at_par = used <= int(par or -1)
        hint = " ".join([f"{cell % SIZE},{cell // SIZE}" for cell in blocks[:_MOST_HINTS]])
        if level.name != PRACTICE:
            self.mark_solved(at_par and not self.plan.used_hint, {"par": str(used), "hint": hint})
        self.plan.forget()
        lines = [f"{used} block" + ("" if used == 1 else "s")]
        onward: bool | str = level.has_next
        if level.name == PRACTICE:
            lines.append("Now for the big one")
            onward = _PRACTICE_FOR
        elif at_par:
            lines.append("No star with a hint" if self.plan.used_hint else "★ The fewest blocks")
        elif par:
            lines.append(f"Use {par} for a ★")
        if level.number > 1 and not level.has_next:
            lines.append("The last puzzle!")
        self.finish("All home!", *lines, onward=onward, won=True, span=(0, self.height))

    def pause_rows(self) -> PauseRows:
        if not self.rules.is_puzzle:
            return []
        return [
            ("Hint", self._hint),
            ("Skip this level", self.next_level) if self.level.next_is_open else None,
            ("Undo", lambda: self._replan(self.plan.undo, "Nothing to undo")),
            ("Clear the blocks", lambda: self._replan(self.plan.clear, "No blocks to clear")),
            ("Go step by step", self.march.halt),
            ("Practice first", self._practise) if self.level.name == _PRACTICE_FOR else None,
        ]

    def _practise(self) -> None:
        self.next_level(PRACTICE)

    def _replan(self, change: Callable[[], bool], otherwise: str) -> None:
        self.march.rewind()
        before = self.rules.blocks()
        if change():
            self.play(SOUNDS[rules.REMOVED])
            for cell in before + self.rules.blocks():
                self.view.show_cell(cell)
        else:
            self.messages.say(otherwise)

    def _hint(self) -> None:
        self.march.rewind()
        cell = self.view.add_hint(rules.cells_of(self.level.keys["hint"]))
        if cell >= 0:
            self.cursor.cell = cell
            self.plan.used_hint = True
            self.plan.keep()
        self.messages.say("No more hints" if cell < 0 else "Try a block here")

    def draw(self) -> None:
        speed = self.march.speed.index
        self.view.field.place(self.view.cursor, self.cursor.cell)
        self.status.draw(speed, self.march.is_on, self.cursor.cell)
        if self.rules.ending in messages.LOSSES:
            self.light(5, colors.RED)
        else:
            self.light(self.rules.blocks_left if self.rules.is_puzzle else speed + 1, colors.ORANGE)

    def state(self) -> dict[str, object]:
        cursor, ending = self.cursor.cell, self.rules.ending
        blocks = self.rules.blocks()
        return {
            "steps": self.rules.steps,
            "cursor": [cursor % SIZE, cursor // SIZE],
            "bugs": [
                {"x": bug.cell % SIZE * 10, "y": bug.cell // SIZE * 10, "heading": bug.heading + 1}
                for bug in self.rules.bugs
            ],
            "blocks": bytearray(n for cell in blocks for n in (cell % SIZE, cell // SIZE)),
            "result": None if ending is None else "won" if ending == rules.WON else "lost",
            "level": self.level.number,
            "crumbs": self.rules.crumbs,
        }
