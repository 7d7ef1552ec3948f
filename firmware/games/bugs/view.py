"""Draws the field, the bugs and the status."""

from __future__ import annotations

from console.api import BaseGame, Box, Grid, Scene, Sheet, Sprite, Text, colors

from .rules import BLOCK, CRUMB, EMPTY, HOME, PIT, SIZE, WALL, Rules

TILES = {EMPTY: 0, WALL: 1, BLOCK: 2, CRUMB: 3, HOME: 4, PIT: 5}
BUG = 8
_CURSOR = 6
_HINT = 7
_OTHER_LEGS = 4
_FULL_HOME = 16
_SPEEDS = ("▶", "▶▶", "▶▶▶", "▶▶▶▶")


def load_sheet(game: Scene) -> Sheet:
    size = game.height // SIZE
    return game.sheet(f"tiles-{size}.bmp", size)


class Line:
    """A line of text along a row of the field."""

    def __init__(self, game: BaseGame, row: int, color: int) -> None:
        size = game.height // SIZE
        self._box = game.add(Box(0, row * size, SIZE * size, size, colors.DEEP))
        columns = SIZE * size // 6
        self.text = game.add(Text(2, row * size + (size - 7) // 2, "", color, columns))

    def set_visible(self, visible: bool) -> None:
        self._box.set_visible(visible)
        self.text.set_visible(visible)


class View:
    def __init__(self, game: BaseGame, rules: Rules, sheet: Sheet) -> None:
        self._rules = rules
        self.hints: list[int] = []
        self.field = game.add(Grid(sheet, 0, 0, SIZE, SIZE))
        for cell in range(SIZE * SIZE):
            if rules.cells[cell] != EMPTY:
                self.field[cell] = TILES[rules.cells[cell]]
        self._bugs = [game.add(Sprite(sheet, BUG)) for _ in rules.bugs]
        self._add_status(game)
        self._cursor = game.add(Sprite(sheet, _CURSOR))
        self.show_bugs()

    def _add_status(self, game: BaseGame) -> None:
        """Lasting text goes beside the field or on a row of wall, never over a cell in play."""
        wall = bytes((WALL,)) * SIZE
        cells = self._rules.cells
        walled = [row for row in range(SIZE) if cells[row * SIZE : (row + 1) * SIZE] == wall]
        self._blocks: Text | None = None
        self._speed: Text | None = None
        if game.height < game.width:
            self._add_panel(game)
        elif len(walled) > 1:
            self._add_bar(game, walled[0])
        self.has_status = self._speed is not None
        self.has_message_row = len(walled) > 0
        rows = walled[-1:] or [0, SIZE - 1]
        self._lines = [Line(game, row, colors.WHITE) for row in rows]
        self.say("", 0)

    def _add_panel(self, game: BaseGame) -> None:
        game.add(Box(128, 0, 32, 128, colors.DEEP))
        if self._rules.is_puzzle:
            game.add(Text(130, 3, "Level", colors.GREY))
            game.add(Text(130, 13, str(game.level.number)))
            game.add(Text(130, 29, "■", colors.ORANGE))
            self._blocks = game.add(Text(136, 29, "", columns=2))
            if game.level.keys["par"]:
                game.add(Text(130, 39, "Par " + game.level.keys["par"], colors.GREY))
            game.add(Text(130, 99, "Ⓑ go", colors.GREY))
        game.add(Text(130, 57, "Speed", colors.GREY))
        self._speed = game.add(Text(130, 67, "", colors.CYAN, 4))
        game.add(Text(130, 88, "Ⓐ put", colors.GREY))

    def _add_bar(self, game: BaseGame, row: int) -> None:
        y = row * 10 + 1
        game.add(Box(0, y - 1, 160, 10, colors.DEEP))
        if self._rules.is_puzzle:
            game.add(Text(2, y, f"Level {game.level.number}", colors.GREY))
            game.add(Text(60, y, "■", colors.ORANGE))
            self._blocks = game.add(Text(65, y, "", columns=2))
            if game.level.keys["par"]:
                game.add(Text(88, y, "Par " + game.level.keys["par"], colors.GREY))
        self._speed = game.add(Text(135, y, "", colors.CYAN, 4))

    def say(self, message: str, cursor: int) -> None:
        """Show a message in the row that is farthest from the cursor, or hide it."""
        chosen = self._lines[-1 if cursor < SIZE * SIZE // 2 else 0]
        for line in self._lines:
            line.set_visible(bool(message) and line is chosen)
        if message:
            chosen.text.show(message, centered=True)

    def show_cell(self, cell: int) -> None:
        content = self._rules.cells[cell]
        self.field[cell] = _HINT if content == EMPTY and cell in self.hints else TILES[content]

    def show_bugs(self) -> None:
        rules = self._rules
        for index in range(len(self._bugs)):
            bug, sprite = rules.bugs[index], self._bugs[index]
            if bug.is_home:
                sprite.set_visible(False)
                self.field[bug.cell] = _FULL_HOME
            else:
                self.field.place(sprite, bug.cell)
                sprite.show(BUG + bug.heading + rules.steps % 2 * _OTHER_LEGS)
                if rules.cells[bug.cell] == EMPTY and bug.cell not in self.hints:
                    self.field[bug.cell] = TILES[EMPTY]

    def draw(self, cursor: int, speed: int) -> None:
        self.field.place(self._cursor, cursor)
        if self._blocks:
            self._blocks.show_number(self._rules.blocks_left)
        if self._speed:
            self._speed.show(_SPEEDS[speed])
