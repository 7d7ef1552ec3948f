"""Draws the face that the head is on, and its border."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Box, Grid, Sheet, Sprite, colors

from . import tiles
from .rules import BED, EMPTY, GOLD, SNAKE, Rules
from .surface import AREA, DOWN, DX, DY, LEFT, RIGHT, SIZE, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each thing has a tile, and a faint one for when it is on the other face.
_TILES = dict(zip(b"#*KDPQ+", zip((1, 2, 51, 52, 53, 54, 55), (3, 4, 57, 3, 58, 59, 4))))
_FIXED_THINGS = const((b"#", b"B", b"K", b"D", b"P", b"Q"))
_GOLD_BLINKS = const(10)  # Gold blinks for so many steps before it goes.

_SIZE = 7 if BaseGame.height == 160 else 6
SHEET = Sheet(f"/games/snake/tiles-{_SIZE}.bmp", _SIZE)  # Rounds share it, to start sooner.


class View:
    def __init__(self, game: BaseGame, rules: Rules, sheet: Sheet) -> None:
        self._rules = rules
        self._sheet = sheet
        self._size = size = sheet.width
        self.face = -1
        self._x, self._y = (10, 16) if size == 7 else (4, 4)
        self.span = self._x, self._x + SIZE * size
        game.add(Box(0, 0, game.width, game.height, colors.NIGHT))
        self.field = game.add(Grid(sheet, self._x, self._y, SIZE, SIZE, tiles.FLOOR, (5, 5)))
        self._add_border(game, sheet)
        self._exit = game.add(Sprite(sheet, tiles.ARROW))
        self._tail_is_due = False

    def show_face(self, is_new_life: bool = False) -> None:
        """Draw the face that the head is on. Its colours change, so the whole screen is sent."""
        rules = self._rules
        for place in range(AREA if is_new_life and self.face >= 0 else 0):
            self.field[place] = tiles.FLOOR
        self.face = rules.head // AREA
        tiles.color_face(self._sheet, self.face)
        for thing in _FIXED_THINGS:
            self.show_all(rules.plan, thing)
        self.show_all(rules.cells, b"*")
        self.show_all(rules.cells, b"+")
        cell = rules.tail
        while cell != rules.head:
            self._show_cell(cell)
            cell = rules.surface.ahead(cell, rules.cells[cell] % 4)
        self.show_step()
        self.catch_up()

    def _add_border(self, game: BaseGame, sheet: Sheet) -> None:
        surface, size = self._rules.surface, self._size
        for side in (RIGHT, DOWN, LEFT, UP):
            x = self._x + (-size if side == RIGHT else SIZE * size if side == LEFT else 0)
            y = self._y + (-size if side == DOWN else SIZE * size if side == UP else 0)
            shape = (1, SIZE) if DX[side] else (SIZE, 1)
            tile = tiles.border(side, tiles.BORDER_WALL if surface.has_walls else 0)
            strip = game.add(Grid(sheet, x, y, shape[0], shape[1], tile, shape))
            chunk: Any = strip.layer[0]  # Writing to it directly lets a level start sooner.
            mirrored = surface.mirrors and side == LEFT
            for place in range(4, 0 if surface.has_walls else SIZE):  # A colour has four cells.
                chunk[SIZE - 1 - place if mirrored else place] = tile + place // 4

    def show_step(self) -> None:
        """Draw the head's end. Drawn together, both ends would be sent with all between them."""
        self._show_cell(self._rules.head)
        self._show_cell(self._rules.neck)
        self._show_exit()
        self._tail_is_due = True

    def catch_up(self) -> None:
        """Draw the rest of the last step: the tail's end, and the food."""
        if self._tail_is_due:
            self._tail_is_due = False
            self._show_cell(self._rules.tail)
            for cell in self._rules.changed:
                self._show_cell(cell)

    def show_all(self, cells: bytes | bytearray, thing: bytes) -> None:
        """Bring up to date the places where `cells` has a thing."""
        cell = -1
        while (cell := cells.find(thing, cell + 1)) >= 0:
            self._show_cell(cell)

    def show_crash(self) -> int:
        """Turn the snake pale, and return the place of the hit. The whole screen is sent."""
        cell = self._rules.surface.ahead(self._rules.head, self._rules.heading)
        place = (cell if cell // AREA == self.face else self._rules.head) % AREA
        self.field[place] = tiles.CRASH
        self._exit.set_visible(False)
        tiles.turn_snake_pale(self._sheet)
        return place

    def _show_cell(self, cell: int) -> None:
        self.field[cell % AREA] = self._tile(self.face * AREA + cell % AREA)

    def _tile(self, cell: int) -> int:
        rules = self._rules
        content = rules.cells[cell]
        if content == EMPTY:
            if rules.plan[cell] == BED:
                return tiles.SOIL
            content = rules.cells[(cell + AREA) % len(rules.cells)]
            if content == EMPTY:
                return tiles.FLOOR
            return _TILES[content][1] if content < SNAKE else tiles.FAINT_SNAKE
        if content < SNAKE:
            steps = rules.gold_steps
            is_fading = content == GOLD and steps < _GOLD_BLINKS and steps % 2
            return tiles.FADED_GOLD if is_fading else _TILES[content][0]
        entered, left = (content - SNAKE) // 4, content % 4
        if cell == rules.head:
            return tiles.HEAD + entered
        if cell == rules.tail:
            return tiles.TAIL + left
        if entered == left:
            return tiles.STRAIGHT + left % 2
        behind = (entered + 2) % 4
        return tiles.CORNER + (behind if (behind + 1) % 4 == left else left)

    def _show_exit(self) -> None:
        """Put the arrow where the snake will come out if it keeps straight on."""
        rules, heading = self._rules, self._rules.heading
        column, row = rules.head % SIZE, rules.head % AREA // SIZE
        portal = rules.surface.portal_ahead(rules.head, heading)
        self._exit.set_visible(portal >= 0 or not rules.surface.has_walls)
        if portal >= 0:
            twin = rules.surface.twins[portal] % AREA
            column, row = twin % SIZE, twin // SIZE
        elif DY[heading]:
            row = -1 if heading == DOWN else SIZE
        else:
            column = -1 if heading == RIGHT else SIZE
            row = SIZE - 1 - row if rules.surface.mirrors else row
        self._exit.move(self._x + column * self._size, self._y + row * self._size)
        self._exit.show(tiles.ARROW + heading)

    def heading_towards(self, x: int, y: int) -> int:
        """The turn that leads towards a pixel, or the present heading if it is in line."""
        head, heading = self._rules.head % AREA, self._rules.next_heading()
        right = (x - self._x) // self._size - head % SIZE
        down = (y - self._y) // self._size - head // SIZE
        if DX[heading]:
            return DOWN if down > 0 else UP if down else heading
        return RIGHT if right > 0 else LEFT if right else heading
