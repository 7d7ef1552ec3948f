"""The card over a finished game: what happened, the top five, and the player's initials."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from console.saves.scores import TABLE_SIZE, pack_scores, unpack_scores
from console.saves.store import store
from console.screens.page import FOOTER, MOVE_TUNE, Page, heading
from console.text import Text, centered
from console.tiles import Box

if TYPE_CHECKING:
    from console.game import BaseGame
    from console.session import Session

_DEAF_MS = const(500)  # So that mashing cannot skip the card.
_LINE = const(9)
_NAME_X = const(50)
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
_INITIALS = "console/initials"


class Result(Page):
    """The score is saved at once, under the last initials, in case the power goes."""

    screen = "over"

    def __init__(
        self,
        session: Session,
        game: BaseGame,
        title: str,
        lines: tuple[str, ...],
        tally: str,
        onward: bool,
    ) -> None:
        super().__init__()
        self.title = title
        self._session = session
        self._lines = lines
        self._onward = onward
        self.hints = ("Ⓐ next level" if onward else "Ⓐ again", "Ⓑ quit")
        self._key = f"{session.game_id}/scores/{game.mode}"
        self._table: list[tuple[str, int]] = []
        self._rank = -1
        self._letter = 0
        if tally and not session.is_trial:
            key = f"{session.game_id}/tally/{game.mode}/{tally}"
            store.put(key, str(int(store.get(key).decode("utf-8") or 0) + 1).encode())
        if game.score > 0 and not session.is_trial:
            self._enter(min(game.score, 999_999_999))
        self._problem = store.commit()

    def _enter(self, score: int) -> None:
        self._table = unpack_scores(store.get(self._key))
        rank = len([entry for entry in self._table if entry[1] >= score])
        if rank < TABLE_SIZE:
            self._rank = rank
            self._table.insert(rank, (store.get(_INITIALS).decode("utf-8") or "AAA", score))
            self._table = self._table[:TABLE_SIZE]
            store.put(self._key, pack_scores(self._table))

    def build(self) -> None:
        game = self._session.game
        if game:
            game.draw()
            self.layers.append(game.layers)
        advice = self._problem or ("✚ your initials" if self._rank >= 0 else "")
        lines = len(self._lines) + len(self._table) + bool(advice)
        height = 26 + _LINE * lines + (4 if self._table else 0)
        y = (self.height - FOOTER - height) // 2
        self.add(Box(0, y - 1, self.width, height + 2, colors.GREY))
        self.add(Box(0, y, self.width, height, colors.NIGHT))
        self.add(heading(y + 4, self.title))
        y += 23
        for line in self._lines:
            self.add(centered(y, line))
            y += _LINE
        self._table_y = y = y + (3 if self._table else 0)
        if self._rank >= 0:
            self._caret = self.add(Box(0, 0, 7, _LINE, colors.BLUE))
        for rank in range(len(self._table)):
            color = colors.YELLOW if rank == self._rank else colors.GREY
            row = self.add(Text(_NAME_X - 12, y, self._row(rank), color))
            if rank == self._rank:
                self._own_row = row
            y += _LINE
        if advice:
            self.add(centered(y + 1, advice, colors.ORANGE if self._problem else colors.CYAN))
        self.add_footer()

    def _row(self, rank: int) -> str:
        name, score = self._table[rank]
        return f"{rank + 1} {name} {score:9}"

    def draw(self) -> None:
        if self._rank >= 0:
            self._caret.move(_NAME_X - 1 + 6 * self._letter, self._table_y + _LINE * self._rank - 1)
            self._own_row.show(self._row(self._rank))

    def on_press(self, button: int) -> None:
        if self.time_ms < _DEAF_MS:
            return
        if button in (A, B, START):
            self._leave(button != B)
        elif self._rank >= 0 and button in (LEFT, RIGHT):
            self._letter = (self._letter + (1 if button == RIGHT else -1)) % 3
        elif self._rank >= 0 and button in (UP, DOWN):
            self._spin(1 if button == UP else -1)

    def on_body_pen(self, x: int, y: int) -> None:
        if self._rank >= 0 and self.time_ms >= _DEAF_MS:
            self._letter = max(0, min(2, (x - _NAME_X) // 6))
            self._spin(1)

    def _spin(self, step: int) -> None:
        name, score = self._table[self._rank]
        letter = _LETTERS[(_LETTERS.find(name[self._letter]) + step) % len(_LETTERS)]
        name = name[: self._letter] + letter + name[self._letter + 1 :]
        self._table[self._rank] = (name, score)
        store.put(self._key, pack_scores(self._table))
        store.put(_INITIALS, name.encode())
        self.play(MOVE_TUNE)

    def _leave(self, again: bool) -> None:
        if not again:
            self._session.quit()
        elif self._onward:
            self._session.next_level(0)
        else:
            self._session.rematch()
