"""The result of a round, on a card over its last picture."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.buttons import DOWN, SELECT, START, UP, A, B
from console.engine import loop
from console.hardware.lights import lights
from console.play.card import Card
from console.play.celebration import celebrate
from console.play.initials import Initials
from console.saves.store import store
from console.ui.page import CHOOSE_TUNE, MOVE_TUNE, Page

if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from console.engine.host import Outcome
    from console.scores.top_five import TopFive
    from console.widgets.menu import Row

_REST_MS = const(500)  # The card ignores the buttons until none has been pressed for this long.
_CELEBRATION_AFTER_MS = const(40)  # So that the card shows before its pictures are read.


class Result(Page):
    screen = "over"

    def __init__(self, picture: Group, outcome: Outcome, top: TopFive, way_on: Row) -> None:
        """`way_on` is what A does, with the words for it."""
        super().__init__()
        self.backdrop = picture
        self._outcome = outcome
        self._top = top
        self._verb, self._go_on = way_on
        self._listens_at = _REST_MS
        self._initials = Initials(top.initials) if top.is_new else None
        self._is_peeking = False
        self._problem = store.complaint()

    def _celebrate(self, card: Card) -> Iterator[int]:
        yield _CELEBRATION_AFTER_MS
        is_best = self._top.is_new and not self._top.rank
        yield from celebrate(self, self._outcome, is_best, card.crest, card.top)

    def _lines(self) -> list[tuple[str, int]]:
        title, top = self._outcome.lines[0], self._top
        lines = [(title, colors.YELLOW if self._outcome.won else colors.ORANGE)]
        said = self._outcome.lines[1 : 4 if self._initials else None]
        lines += [(line, colors.WHITE) for line in said]
        if top.is_new and not top.rank:
            lines.append(("New best!", colors.GREEN))
        elif top.table and not self._initials:
            lines.append((top.row(0), colors.GREY))
        if self._initials:
            lines.append(("Your initials", colors.CYAN))
        elif top.is_new:
            lines.append((top.row(top.rank), colors.YELLOW))
        if self._problem:
            lines.append((self._problem, colors.ORANGE))
        return lines

    def build(self) -> None:
        if self._is_peeking:
            return
        card = Card(
            self, self._lines(), self._outcome.span, self._initials.height if self._initials else 0
        )
        self.hints = ("Ⓐ " + self._verb, "Ⓑ quit")
        if self._initials:
            self._initials.build(self, card.middle, card.free)
            self.hints = ("Ⓐ next letter", "Ⓑ done")
        self.add_footer()
        if not self.time_ms:
            self.start(self._celebrate(card))

    def clear(self) -> None:
        self.tasks.stop()
        lights.show(0, 0)
        super().clear()

    def draw(self) -> None:
        if self._initials:
            self._initials.draw()

    def _ask_for_initials(self) -> None:
        if self._top.is_new:
            self._initials = Initials(self._top.initials)
            self._is_peeking = False
            self.clear()

    def on_press(self, button: int) -> None:
        if self.time_ms < self._listens_at:
            self._listens_at = self.time_ms + _REST_MS
            return
        if self._initials:
            self.play(MOVE_TUNE)
            if not self._initials.press(button):
                self._finish_initials()
            elif button in (UP, DOWN):
                self._top.sign("".join(self._initials.letters))
        elif button == B:
            loop.leave()
        elif button == A or button == START:
            loop.later(self._go_on)
        elif button == SELECT:
            self._is_peeking = not self._is_peeking
            self.clear()
        elif button <= UP:
            self._ask_for_initials()

    def typeable(self) -> str:
        """What a real keyboard may give to `on_text`, where there is one."""
        is_listening = self.time_ms >= self._listens_at
        return self._initials.typeable if self._initials and is_listening else ""

    def on_text(self, char: str) -> None:
        if self._initials:
            self.play(MOVE_TUNE)
            self._initials.type_in(char)
            self._top.sign("".join(self._initials.letters))

    def _finish_initials(self) -> None:
        self._initials = None
        self._problem = store.complaint() or self._problem
        self.play(CHOOSE_TUNE)
        self.clear()

    def on_body_pen(self, x: int, y: int) -> None:
        if self._initials:
            self.on_press(self._initials.button_at(x, y) if len(self.layers) else UP)
        else:
            self.on_press(UP if self._top.is_new else SELECT)
