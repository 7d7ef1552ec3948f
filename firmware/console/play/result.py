"""The result of a round, on a card over its last picture."""

from __future__ import annotations

from micropython import const

from console import colors
from console.buttons import SELECT, START, UP, A, B
from console.engine import loop
from console.engine.text import COLUMNS, Text, fit
from console.engine.tiles import Box
from console.hardware.lights import lights
from console.saves.store import store
from console.system import room
from console.ui.page import CHOOSE_TUNE, FOOTER, MOVE_TUNE, Page

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from displayio import Group

    from console.engine.host import Outcome
    from console.play.initials import Initials
    from console.scores.tables import TopFive

_DEAF_MS = const(500)  # So that mashing cannot skip the card.
_MOMENT_AFTER_MS = const(40)  # The card shows first, and the decoration is loaded behind it.


class Card:
    """It keeps within the game's `span` if its lines do, and has `extra` pixels of room below."""

    def __init__(
        self,
        scene: Page,
        lines: list[tuple[str, int]],
        span: tuple[int, int] | None,
        extra: int,
    ) -> None:
        left, right = span or (0, scene.width)
        longest = min(COLUMNS, max([len(text) for text, _ in lines]))
        scale = 2 if 12 * len(lines[0][0]) + 4 <= right - left else 1
        wanted = max(6 * longest + 10, 6 * scale * len(lines[0][0]) + 10, 96)
        width = min(scene.width, max(6 * longest + 4, min(wanted, right - left)))
        height = 8 * scale + 9 * len(lines) + extra + 5
        x = max(0, min(scene.width - width, (left + right - width) // 2))
        self.middle = x + width // 2
        self.top = y = max(0, (scene.height - FOOTER - height) * 3 // 5)
        self.crest = self.middle if y > 8 else max(8, x)  # Where an award hides no word.
        scene.add(Box(x, y, width, height, lines[0][1]))
        scene.add(Box(x + 1, y + 1, width - 2, height - 2, colors.NIGHT))
        y += 7
        for index, (text, color) in enumerate(lines):
            text, size = fit(text, COLUMNS), 1 if index else scale
            left = self.middle - 3 * size * len(text) + 1
            scene.add(Text(left, y, text, color, len(text), scale=size))
            y += 9 if index else 8 * scale + 3
        self.free = y  # Where the room below begins.


class Result(Page):
    screen = "over"

    def __init__(
        self, picture: Group, outcome: Outcome, top: TopFive, go_on: Callable[[], None]
    ) -> None:
        super().__init__()
        self._picture = picture
        self._outcome = outcome
        self._top = top
        self._go_on = go_on
        self._initials: Initials | None = None
        self._is_peeking = False
        self._problem = store.commit()

    def _celebrate(self, card: Card) -> Iterator[int]:
        yield _MOMENT_AFTER_MS
        if room.fits_celebration():
            from console.play.celebration import stage_moment

            yield 0
            is_best = self._top.is_new and not self._top.rank
            yield from stage_moment(self, self._outcome, is_best, card.crest, card.top)

    def _lines(self) -> list[tuple[str, int]]:
        title, top = self._outcome.lines[0], self._top
        lines = [(title, colors.YELLOW if self._outcome.won else colors.ORANGE)]
        lines += [(line, colors.WHITE) for line in self._outcome.lines[1:]]
        if top.is_new and not top.rank and not (self._initials and len(lines) > 3):
            lines.append(("New best!", colors.GREEN))
        elif top.table and not self._initials:
            lines.append((top.row(0), colors.GREY))
        if self._initials:
            lines.append(("Your initials", colors.CYAN))
        elif top.is_new:
            lines += [(top.row(top.rank), colors.YELLOW), ("✚ initials", colors.CYAN)]
        if self._problem:
            lines.append((self._problem, colors.ORANGE))
        return lines

    def build(self) -> None:
        self.add(Box(0, 0, self.width, self.height, colors.DEEP))
        self.layers.append(self._picture)
        if self._is_peeking:
            return
        card = Card(
            self, self._lines(), self._outcome.span, self._initials.height if self._initials else 0
        )
        self.hints = ("Ⓐ next level" if self._outcome.onward else "Ⓐ again", "Ⓑ quit")
        if self._initials:
            self._initials.build(self, card.middle, card.free)
            self.hints = ("Ⓐ next letter", "Ⓑ done")
        self.add_footer()
        if not self.time_ms:
            self.start(self._celebrate(card))

    def clear(self) -> None:
        if len(self.layers):
            self.layers.pop(1)
        self.tasks.stop()
        lights.show(0, 0)
        super().clear()

    def draw(self) -> None:
        if self._initials:
            self._initials.draw()

    def ask_for_initials(self) -> None:
        if self._top.is_new:
            from console.play.initials import Initials

            self._initials = Initials(self._top.initials)
            self._is_peeking = False
            self.clear()

    def on_press(self, button: int) -> None:
        if self.time_ms < _DEAF_MS:
            return
        if self._initials:
            self.play(MOVE_TUNE)
            if not self._initials.press(button):
                self.sign("".join(self._initials.letters))
        elif button == B:
            loop.leave()
        elif button == A or button == START:
            loop.later(self._go_on)
        elif button == SELECT:
            self._is_peeking = not self._is_peeking
            self.clear()
        elif button <= UP:
            self.ask_for_initials()

    def sign(self, letters: str) -> None:
        self._top.sign(letters)
        self._initials = None
        self._problem = store.commit()
        self.play(CHOOSE_TUNE)
        self.clear()

    def on_body_pen(self, x: int, y: int) -> None:
        if self._initials:
            self.on_press(self._initials.button_at(x, y) if len(self.layers) else UP)
        else:
            self.on_press(UP if self._top.is_new else SELECT)
