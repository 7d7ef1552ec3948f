"""Pictures: sprite sheets, sprites and plain boxes.

displayio redraws whatever is written to, changed or not, so these classes skip
writes that change nothing. A view may set everything in every frame.
"""

from __future__ import annotations

from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from console import TYPE_CHECKING
from console.engine import bmp, host

if TYPE_CHECKING:
    from collections.abc import Sequence

_MAX_INKS = const(8)
inks: dict[object, Palette] = {}


def ink(color: int, background: int | None = None) -> Palette:
    """A palette for a one-bit picture. They are shared, since there are many lines of text."""
    key = color if background is None else (color, background)
    if key in inks:
        return inks[key]
    if len(inks) == _MAX_INKS:
        inks.clear()
    palette = inks[key] = _new_ink(color, background)
    return palette


def _new_ink(color: int, background: int | None) -> Palette:
    palette = Palette(2)
    palette[1] = color
    if background is None:
        palette.make_transparent(0)
    else:
        palette[0] = background
    return palette


class Sheet:
    """An indexed BMP file cut into tiles, counted along its rows. Magenta is transparent."""

    def __init__(self, path: str, width: int = 0, height: int = 0) -> None:
        self.picture, self._palette = bmp.read(path)
        self.width = width or self.picture.width
        self.height = height or width or self.picture.height
        if self.picture.width % self.width or self.picture.height % self.height:
            size = f"{self.picture.width}x{self.picture.height}"
            raise ValueError(f"{path} is {size}; {width}x{self.height} tiles do not divide that")

    def recolor(self, index: int, color: int) -> None:
        """Change an entry of the file's palette, which redraws all that uses the sheet."""
        self._palette[index] = color

    def new_tiles(
        self, x: int, y: int, columns: int, rows: int, tile: int, palette: Palette | None = None
    ) -> TileGrid:
        return TileGrid(
            self.picture,
            pixel_shader=palette or self._palette,
            width=columns,
            height=rows,
            tile_width=self.width,
            tile_height=self.height,
            default_tile=tile,
            x=x,
            y=y,
        )


class Drawing:
    """Anything that a scene can show."""

    def __init__(self, layer: TileGrid | Group) -> None:
        self.layer = layer

    def move(self, x: int, y: int) -> None:
        self.layer.x = x
        self.layer.y = y

    def set_visible(self, visible: bool) -> None:
        if self.layer.hidden == visible:
            self.layer.hidden = not visible


class Inked(Drawing):
    """A drawing of one colour. Within a group, its tiles can be swapped for more."""

    _has_own_ink = False

    def __init__(self, tiles: TileGrid, group: Group | None) -> None:
        self._tiles = tiles
        if group is not None:
            group.append(tiles)
        super().__init__(tiles if group is None else group)

    def set_color(self, color: int) -> None:
        if not self._has_own_ink:
            self._has_own_ink = True
            shared = self._palette()
            background = None if shared.is_transparent(0) else shared[0]
            self._tiles.pixel_shader = _new_ink(color, background)
        palette = self._palette()  # Calling this inside the next line's target would make garbage.
        palette[1] = color

    def _palette(self) -> Palette:
        palette = self._tiles.pixel_shader
        assert isinstance(palette, Palette)
        return palette

    def _swap(self, tiles: TileGrid) -> None:
        assert isinstance(self.layer, Group)
        self.layer[0] = self._tiles = tiles


class Box(Inked):
    """A rectangle of one colour. It repeats one line, since a screenful of bits would take 3 KB."""

    _width = _height = 0

    def __init__(self, x: int, y: int, width: int, height: int, color: int) -> None:
        line = Bitmap(max(1, width), 1, 2)
        line.fill(width > 0 and height > 0)
        tiles = TileGrid(line, pixel_shader=ink(color), height=max(1, height))
        super().__init__(tiles, Group(x=x, y=y))

    def resize(self, width: int, height: int) -> None:
        """Within the largest size that it has had, only the first call makes garbage."""
        span, rows, lines = self._tiles.tile_width, self._tiles.height, self._tiles.bitmap
        if lines.height == 1 or width > span or height > rows:
            span = span if width <= span else max(width, 2 * span)
            rows = rows if height <= rows else max(height, 2 * rows)
            # The first row stays empty, for the rows that are not shown.
            lines = Bitmap(span, 2, 2)
            self._swap(TileGrid(lines, pixel_shader=self._palette(), height=rows, tile_height=1))
            self._width = self._height = 0
        assert isinstance(lines, Bitmap)
        width, height = max(0, width), max(0, height)
        for column in range(min(width, self._width), max(width, self._width)):
            lines[span + column] = column < width
        for row in range(min(height, self._height), max(height, self._height)):
            self._tiles[row] = row < height
        self._width, self._height = width, height


class Sprite(Drawing):
    """One tile, anywhere on the screen."""

    def __init__(self, sheet: Sheet | str, tile: int = 0, x: int = 0, y: int = 0) -> None:
        if isinstance(sheet, str):
            sheet = Sheet(f"/games/{host.game_id}/{sheet}")
        self._tiles = sheet.new_tiles(x, y, 1, 1, tile)
        super().__init__(self._tiles)

    def show(self, tile: int) -> None:
        if self._tiles[0] != tile:
            self._tiles[0] = tile

    def animate(self, tiles: Sequence[int], ms: int, time_ms: int) -> None:
        """Show the one of `tiles` whose turn it is at `time_ms`, when each lasts `ms`."""
        self.show(tiles[time_ms // ms % len(tiles)])

    def flip(self, x: bool, y: bool = False) -> None:
        self._tiles.flip_x = bool(x)
        self._tiles.flip_y = bool(y)
