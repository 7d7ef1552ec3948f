"""Draws the face that the head is on, its border and the status."""

from __future__ import annotations

from console.api import BaseGame, Box, Grid, Sheet, Sprite, colors

from .rules import EMPTY, FOOD, SNAKE, WALL, Rules
from .surface import AREA, DOWN, DX, DY, LEFT, RIGHT, SIZE, UP

_FLOOR, _WALL, _FOOD, _FAINT_WALL, _FAINT_FOOD, _FAINT_SNAKE = range(6)
_CRASH = 7
# Each of these is followed by its turns, clockwise.
_HEAD = 8
_TAIL = 12
_STRAIGHT = 16
_CORNER = 18  # Joins right and down.
_ARROW = 22
_BORDER = 26  # For each side: five colours and a wall.
_BORDER_WALL = 5

# The sheet's palette entries for floor, dots, faint things and walls, and each face's colours.
_FACE_ENTRIES = (14, 1, 13, 2, 3)
_FACE_COLORS = (
    (colors.PINE, 0x24483E, 0x55786E, 0x5A6A8C, 0xB4C0D8),
    (0x341A38, 0x502C54, 0x80608A, 0xA0643C, 0xF0B070),
)


def load_sheet(game: BaseGame) -> Sheet:
    size = 7 if game.height == 160 else 6
    return game.sheet(f"tiles-{size}.bmp", size)


class View:
    def __init__(self, game: BaseGame, rules: Rules, sheet: Sheet) -> None:
        self._rules = rules
        self._size = size = sheet.width
        self.face = rules.head // AREA
        for entry, color in zip(_FACE_ENTRIES, _FACE_COLORS[self.face]):
            sheet.recolor(entry, color)
        self._x, self._y = (10, 16) if size == 7 else (4, 4)
        game.add(Box(0, 0, game.width, game.height, colors.NIGHT))
        self._field = game.add(Grid(sheet, self._x, self._y, SIZE, SIZE))
        cells, last_face = rules.cells, len(rules.cells) - AREA
        for cell in range(AREA):
            if cells[cell] != EMPTY or cells[last_face + cell] != EMPTY:
                self._show_cell(cell)
        self._add_border(game, sheet)
        self._exit = game.add(Sprite(sheet, _ARROW))
        self._show_exit()

    def _add_border(self, game: BaseGame, sheet: Sheet) -> None:
        """Each side is named by the heading that enters through it."""
        surface, size = self._rules.surface, self._size
        for side in (RIGHT, DOWN, LEFT, UP):
            x = self._x + (-size if side == RIGHT else SIZE * size if side == LEFT else 0)
            y = self._y + (-size if side == DOWN else SIZE * size if side == UP else 0)
            shape = (1, SIZE) if DX[side] else (SIZE, 1)
            first = _BORDER + 6 * side
            strip = game.add(Grid(sheet, x, y, shape[0], shape[1], first + _BORDER_WALL, shape))
            for place in range(0 if surface.has_walls else SIZE):
                mirrored = surface.mirrors and side == LEFT
                strip[place] = first + (SIZE - 1 - place if mirrored else place) // 4

    def show_step(self) -> None:
        rules = self._rules
        self._show_cell(rules.head)
        self._show_cell(rules.neck)
        self._show_cell(rules.tail)
        if rules.vacated >= 0:
            self._show_cell(rules.vacated)
        if rules.new_food >= 0:
            self._show_cell(rules.new_food)
        self._show_exit()

    def show_crash(self) -> None:
        cell = self._rules.surface.ahead(self._rules.head, self._rules.heading)
        self._field[(cell if cell // AREA == self.face else self._rules.head) % AREA] = _CRASH

    def _show_cell(self, cell: int) -> None:
        self._field[cell % AREA] = self._tile(self.face * AREA + cell % AREA)

    def _tile(self, cell: int) -> int:
        rules = self._rules
        content = rules.cells[cell]
        if content == EMPTY:
            content = rules.cells[(cell + AREA) % len(rules.cells)]
            if content == EMPTY:
                return _FLOOR
            return (
                _FAINT_WALL if content == WALL else _FAINT_FOOD if content == FOOD else _FAINT_SNAKE
            )
        if content < SNAKE:
            return _WALL if content == WALL else _FOOD
        entered, left = (content - SNAKE) // 4, content % 4
        if cell == rules.head:
            return _HEAD + entered
        if cell == rules.tail:
            return _TAIL + left
        if entered == left:
            return _STRAIGHT + left % 2
        behind = (entered + 2) % 4
        return _CORNER + (behind if (behind + 1) % 4 == left else left)

    def _show_exit(self) -> None:
        """Put the arrow where the snake will come out if it keeps straight on."""
        rules, heading = self._rules, self._rules.heading
        self._exit.set_visible(not rules.surface.has_walls)
        column, row = rules.head % SIZE, rules.head % AREA // SIZE
        if DY[heading]:
            row = -1 if heading == DOWN else SIZE
        else:
            column = -1 if heading == RIGHT else SIZE
            row = SIZE - 1 - row if rules.surface.mirrors else row
        self._exit.move(self._x + column * self._size, self._y + row * self._size)
        self._exit.show(_ARROW + heading)
