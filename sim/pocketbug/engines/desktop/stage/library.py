"""`stage`. Games subclass all of it and reach into it, so the attributes have a board's names.

No constructor calls a method that a board's does not, since a subclass may have redefined it.
"""

from typing import Any

from pocketbug.engines.desktop.stage import images, renderer
from pocketbug.engines.desktop.stage.glyphs import FONT, PALETTE
from pocketbug.standins.host import _clock

_TILE, _LETTER = 16, 8
_HIGHLIGHT = 0x80
_CORNERS = ((-1, -1), (0, -1), (-1, 0), (0, 0))  # Of a wall's tile, from its lowest bit.
_UNSCALED_WIDTH = 128


def collide(
    ax0: float,
    ay0: float,
    ax1: float,
    ay1: float,
    bx0: float,
    by0: float,
    bx1: float | None = None,
    by1: float | None = None,
) -> bool:
    """Edges count. Without its far corner, the second rectangle is a point."""
    spans = (ax0, ax1, bx0, bx1), (ay0, ay1, by0, by1)
    return all(b0 <= a1 and a0 <= (b0 if b1 is None else b1) for a0, a1, b0, b1 in spans)


def _byte(value: int) -> int:
    if not 0 <= value <= 0xFF:
        raise OverflowError("value must fit in 1 byte(s)")
    return value


def _clamp(value: int, lowest: int, highest: int) -> int:
    return lowest if value <= lowest else highest if value >= highest else value


def _has_cell(cells: "Grid | Text", x: int, y: int) -> bool:
    return 0 <= x < cells.width and 0 <= y < cells.height


class Bank:
    def __init__(self, buffer: Any = None, palette: Any = None) -> None:
        self.buffer, self.palette = buffer, palette

    @classmethod
    def from_image(cls, filename: str) -> "Bank":
        file = images.reader(filename)
        file.read_header()
        if (file.width, file.height) != (_TILE, _TILE * _TILE):
            raise ValueError("Image size not 16x256")
        colors = file.read_palette()
        return cls(file.read_data(), colors)

    @classmethod
    def from_bmp16(cls, filename: str) -> "Bank":
        return cls.from_image(filename)


class _Placed:
    """Only `move` moves the picture: assigning to x or y does not."""

    layer: Any
    x: float = 0
    y: float = 0
    z: float = 0

    def move(self, x: float, y: float, z: float | None = None) -> None:
        self.layer.move(int(x), int(y))
        self.x, self.y = x, y
        if z is not None:
            self.z = z


class Grid(_Placed):
    def __init__(
        self, bank: Bank, width: int = 8, height: int = 8, palette: Any = None, buffer: Any = None
    ) -> None:
        self.x = self.y = self.z = 0
        self.bank, self.palette = bank, palette or bank.palette
        self.width, self.height = width, height
        self.stride = width + (width & 1) & 0xFF  # So an odd width shows one more column.
        self.buffer = buffer or bytearray(self.stride // 2 * height)
        self.layer = renderer.Layer(self.stride, height, bank.buffer, self.palette, self.buffer)

    def tile(self, x: int, y: int, tile: int | None = None) -> int | None:
        if not _has_cell(self, x, y):
            return 0
        place, shift = x + y * self.stride >> 1, 0 if x & 1 else 4
        if tile is None:
            return int(self.buffer[place] >> shift & 15)
        self.buffer[place] = _byte(self.buffer[place] & ~(15 << shift) | tile << shift)
        return None


class WallGrid(Grid):
    """Its tiles lie on the corners of another grid's, and say which of the four are walls."""

    def __init__(self, grid: Grid, walls: Any, bank: Bank, palette: Any = None) -> None:
        super().__init__(bank, grid.width + 1, grid.height + 1, palette)
        self.grid, self.walls = grid, walls
        self.update()
        self.move(-_TILE // 2, -_TILE // 2)

    def update(self) -> None:
        for cell in range(self.width * self.height):
            y, x = divmod(cell, self.width)
            around = [self.grid.tile(x + across, y + down) for across, down in _CORNERS]
            self.tile(x, y, sum(1 << n for n, tile in enumerate(around) if tile in self.walls))


class Sprite(_Placed):
    frame: int | None = None
    rotation: int | None = None

    def __init__(
        self,
        bank: Bank,
        frame: int,
        x: int,
        y: int,
        z: float = 0,
        rotation: int = 0,
        palette: Any = None,
    ) -> None:
        self.bank, self.palette = bank, palette or bank.palette
        self.x, self.y, self.z = x, y, z
        self.px, self.py = x, y  # Where it was last rendered.
        self.layer = renderer.Layer(1, 1, bank.buffer, self.palette)
        self.layer.move(x, y)
        Sprite.set_frame(self, frame, rotation)

    def set_frame(self, frame: int | None = None, rotation: int | None = None) -> None:
        for name, value in (("frame", frame), ("rotation", rotation)):
            if value is not None:
                setattr(self, name, value)
        self.layer.frame(self.frame, self.rotation)

    def update(self) -> None:
        """For subclasses."""


class Text(_Placed):
    def __init__(
        self, width: int, height: int, font: Any = None, palette: Any = None, buffer: Any = None
    ) -> None:
        self.x = self.y = self.z = self.column = self.row = 0
        self.width, self.height = width, height
        self.font, self.palette = font or FONT, palette or PALETTE
        self.buffer = buffer or bytearray(width * height)
        self.layer = renderer.Text(width, height, self.font, self.palette, self.buffer)

    # `hightlight` is how a board spells it.
    def char(self, x: int, y: int, c: str | None = None, hightlight: bool = False) -> str | None:
        if _has_cell(self, x, y):
            place = x + y * self.width
            if c is None:
                return chr(self.buffer[place])
            self.buffer[place] = _byte(ord(c) | _HIGHLIGHT * bool(hightlight))
        return None

    def cursor(self, x: int | None = None, y: int | None = None) -> None:
        """As on a board, the height limits the column, and the width the row."""
        for name, value, count in (("column", x, self.height), ("row", y, self.width)):
            if value is not None:
                setattr(self, name, _clamp(value, 0, count - 1))

    def text(self, text: str, hightlight: bool = False) -> tuple[int, int]:
        """Write from the cursor, wrapping at both edges. Return how far it reached, in pixels."""
        line_ends, page_ends = [], []
        for letter in text:
            is_full = letter == "\n"
            if not is_full:
                self.char(self.column, self.row, letter, hightlight)
                self.column += 1
            if is_full or self.column >= self.width:
                line_ends.append(self.column)
                self.column, self.row = 0, self.row + 1
                if self.row >= self.height:
                    page_ends.append(self.row)
                    self.row = 0
        rows = max([self.row, *page_ends]) + (self.column > 0)
        return _LETTER * max([self.column, *line_ends]), _LETTER * rows

    def clear(self) -> None:
        count = self.width * self.height
        memoryview(self.buffer).cast("B")[:count] = bytes(count)


class Stage:
    buffer = bytearray(512)

    def __init__(self, display: Any, fps: float = 6, scale: int | None = None) -> None:
        self.display = display
        self.scale = (display.width // _UNSCALED_WIDTH or 1) if scale is None else scale
        self.width, self.height = display.width // self.scale, display.height // self.scale
        self.layers: list[Any] = []
        self.vx = self.vy = 0
        self.tick_delay, self.last_tick = 1 / fps, _clock.now / 1000
        display.root_group = None
        if display.auto_refresh:  # It would wipe the first render, if it waited its turn.
            display.draw()

    def tick(self) -> None:
        """Frames keep a steady beat, but a late one is not made up for."""
        _clock.refreshed(0)
        self.last_tick = max(self.last_tick + self.tick_delay, _clock.now / 1000)
        _clock.frame_due = round(self.last_tick * 1000)
        _clock.pause((_clock.frame_due - _clock.now) / 1000)

    def render_block(
        self,
        x0: int | None = None,
        y0: int | None = None,
        x1: int | None = None,
        y1: int | None = None,
    ) -> None:
        """The edges are the world's, and default to the screen's."""
        edges = (
            (x0, self.vx, 0),
            (y0, self.vy, 0),
            (x1, self.vx, self.width),
            (y1, self.vy, self.height),
        )
        _render(self, [[border if edge is None else edge - view for edge, view, border in edges]])

    def render_sprites(self, sprites: Any) -> None:
        """For each, one rectangle around where it was and where it is."""
        areas = []
        for sprite in sprites:
            x, y = int(sprite.x) - self.vx, int(sprite.y) - self.vy
            (left, right), (top, bottom) = sorted((x, sprite.px)), sorted((y, sprite.py))
            sprite.px, sprite.py = x, y
            areas.append([left, top, right + _TILE, bottom + _TILE])
        _render(self, areas)


def _render(stage: Stage, areas: list[list[int]]) -> None:
    """An area off the screen is pressed onto the nearest row or column, which is drawn."""
    width, height = stage.width, stage.height
    pressed = [
        (
            _clamp(x0, 0, width - 1),
            _clamp(y0, 0, height - 1),
            _clamp(x1, 1, width),
            _clamp(y1, 1, height),
        )
        for x0, y0, x1, y1 in areas
    ]
    layers = [item.layer for item in stage.layers]
    renderer.draw(pressed, layers, stage.display, stage.scale, stage.vx, stage.vy)
