"""`_stage`: layers of tiles and text, drawn straight to the panel, past displayio.

A layer keeps the program's own buffers, so what it writes there shows in the next render.
Colors stay in the order of the wire, as the panel keeps them.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pocketbug.engines.desktop.stage.lettering import LETTERING, Area, Letter
from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import config

Pixels = NDArray[Any]

_CLEAR = 0x1FF8  # Magenta.
_SHEET_BYTES = 2048
_PALETTE_BYTES = 32
_TILES = 16
# Estimates, which only pace a program that renders and never waits.
_MS_PER_RENDER, _MS_PER_PIXEL = 0.2, 0.0015
_FRAME_MS = 16
_FEW_AREAS = 8

_unpaid_ms = 0.0


def _whole(value: Any) -> int:
    if not isinstance(value, int):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    return value


def _coordinate(value: Any) -> int:
    return (_whole(value) + 0x8000 & 0xFFFF) - 0x8000


def _bytes_of(buffer: Any, name: str = "", length: int | None = None) -> memoryview:
    try:
        view = memoryview(buffer).cast("B")
    except TypeError:
        raise TypeError("object with buffer protocol required") from None
    if length is not None and len(view) != length:
        raise ValueError(f"{name} length must be {length}")
    return view


def _split(packed: bytes, shifts: tuple[int, ...]) -> Pixels:
    """Each byte as several small numbers."""
    mask = (1 << 8 // len(shifts)) - 1
    return (np.frombuffer(packed, np.uint8)[:, None] >> np.array(shifts, np.uint8) & mask).ravel()


@lru_cache(256)
def _tile_sheet(graphic: bytes, palette: bytes, rotation: int) -> Pixels:
    """With one more tile, of noise: past the sheet, a board shows whatever its memory holds."""
    noise = np.arange(256) ** 3 // 7 % 16
    tiles = np.append(_split(graphic, (4, 0)), noise).reshape(-1, 16, 16)
    if rotation < 8:
        tiles = np.rot90(tiles, -rotation, (1, 2))[:, :, :: -1 if rotation & 4 else 1]
    sheet: Pixels = np.frombuffer(palette, "<u2")[tiles]
    return sheet


@lru_cache(64)
def _glyph_sheet(font: bytes, palette: bytes) -> Pixels:
    """The upper 128 codes are the lower ones, in the palette's next four colors."""
    glyphs = _split(font, (0, 2, 4, 6)).reshape(-1, 8, 8)
    sheet: Pixels = np.frombuffer(palette, "<u2")[np.concatenate((glyphs, glyphs + 4))]
    sheet[[0, 128]] = _CLEAR
    return sheet


@lru_cache(16)
def _tile_map(packed: bytes, width: int, height: int) -> Pixels:
    rows, columns = np.indices((height, width))
    cells: Pixels = _split(packed + b"\0", (4, 0))[(rows * width + columns & ~1) + columns % 2]
    return cells


class _Cells:
    """A rectangle of square cells, each showing one picture of a sheet."""

    _cell: int

    def __init__(self, width: int, height: int, palette: Any) -> None:
        for name, count in (("width", width), ("height", height)):
            if _whole(count) < 0:
                raise ValueError(f"{name} must be >= 0")
        self._columns, self._rows = width & 0xFF, height & 0xFF
        self._palette = _bytes_of(palette, "palette", _PALETTE_BYTES)
        self.move(0, 0)

    def move(self, x: int, y: int, /) -> None:
        x, y = _coordinate(x), _coordinate(y)
        self._area = x, y, x + self._columns * self._cell, y + self._rows * self._cell

    def _crop(self, area: Area) -> Pixels | None:
        """The pixels of an area within the layer, counted from its corner. None if it is empty."""
        raise NotImplementedError

    def _under(self, area: Area) -> tuple[slice, slice]:
        """The rows and columns that an area touches."""
        (left, top, right, bottom), size = area, self._cell
        return slice(top // size, -(-bottom // size)), slice(left // size, -(-right // size))

    def _assemble(self, sheet: Pixels, cells: Pixels, area: Area) -> Pixels:
        (left, top, right, bottom), size = area, self._cell
        pixels = sheet.take(cells, 0).swapaxes(1, 2).reshape(len(cells) * size, -1)
        y, x = top % size, left % size
        return pixels[y : y + bottom - top, x : x + right - left]


class Layer(_Cells):
    _cell = 16

    def __init__(
        self, width: int, height: int, graphic: Any, palette: Any, grid: Any = None, /
    ) -> None:
        self._graphic = _bytes_of(graphic, "graphic", _SHEET_BYTES)
        super().__init__(width, height, palette)
        self._map = None if grid is None else _bytes_of(grid)
        if self._map is not None and len(self._map) < width * height // 2:
            raise ValueError("map buffer too small")
        self._frame = self._rotation = 0

    def frame(self, frame: int, rotation: int, /) -> None:
        self._frame, self._rotation = min(_whole(frame) & 0xFF, _TILES), _whole(rotation) & 0xFF

    def _crop(self, area: Area) -> Pixels:
        sheet = _tile_sheet(bytes(self._graphic), bytes(self._palette), self._rotation)
        if self._map is not None:
            cells = _tile_map(bytes(self._map), self._columns, self._rows)
        elif self._columns == self._rows == 1:
            return sheet[self._frame, area[1] : area[3], area[0] : area[2]]
        else:
            cells = np.full((self._rows, self._columns), self._frame)
        return self._assemble(sheet, cells[self._under(area)], area)


class Text(_Cells):
    _cell = 8

    def __init__(self, width: int, height: int, font: Any, palette: Any, chars: Any, /) -> None:
        self._font = _bytes_of(font, "font", _SHEET_BYTES)
        super().__init__(width, height, palette)
        self._chars = _bytes_of(chars)
        if len(self._chars) < width * height:
            raise ValueError("chars buffer too small")
        codes = np.frombuffer(self._chars, np.uint8, self._rows * self._columns)
        self._codes = codes.reshape(self._rows, self._columns)

    def _crop(self, area: Area) -> Pixels | None:
        codes = self._codes[self._under(area)]
        if not np.count_nonzero(codes):  # Games lay several screen-sized texts over everything.
            return None
        return self._assemble(_glyph_sheet(bytes(self._font), bytes(self._palette)), codes, area)

    def _letters(self, left: int, top: int, right: int, bottom: int) -> Iterator[Letter]:
        """Those whose middles lie in an area, counted from its corner."""
        for row in range(top + 3 >> 3, bottom + 3 >> 3):
            for column in range(left + 3 >> 3, right + 3 >> 3):
                if code := self._chars[row * self._columns + column]:
                    yield 8 * column + 4 - left, 8 * row + 4 - top, code


def _compose(layers: Any, area: Area) -> tuple[Pixels, list[Letter]]:
    """The area's pixels, and the letters in it that nothing hides."""
    left, top, right, bottom = area
    canvas = np.full((bottom - top, right - left), _CLEAR, "<u2")
    letters = []
    for layer in layers:  # From the front.
        if not isinstance(layer, _Cells):
            continue
        x, y, x_end, y_end = layer._area
        if x >= right or y >= bottom or x_end <= left or y_end <= top or x == x_end or y == y_end:
            continue
        x0, y0, x1, y1 = max(x, left), max(y, top), min(x_end, right), min(y_end, bottom)
        within = x0 - x, y0 - y, x1 - x, y1 - y
        if (pixels := layer._crop(within)) is None:
            continue
        part = canvas[y0 - top : y1 - top, x0 - left : x1 - left]
        is_open = part == _CLEAR
        np.copyto(part, pixels, where=is_open)
        for across, down, code in layer._letters(*within) if isinstance(layer, Text) else ():
            cell = is_open[max(0, down - 4) : down + 4, max(0, across - 4) : across + 4]
            if np.count_nonzero(cell):
                letters.append((x0 + across, y0 + down, code))
    canvas[canvas == _CLEAR] = 0
    return canvas, letters


def render(
    x0: int,
    y0: int,
    x1: int,
    y1: int,
    layers: Any,
    buffer: Any,
    display: Any,
    scale: int,
    vx: int,
    vy: int,
    /,
) -> None:
    _bytes_of(buffer)
    draw([(x0, y0, x1, y1)], layers, display, scale, vx, vy)


def draw(areas: list[Area], layers: Any, display: Any, scale: int, vx: int, vy: int) -> None:
    """Draw areas of the screen, which shows the layers from vx, vy on."""
    scale, vx, vy = _whole(scale) & 0xFF, _coordinate(vx), _coordinate(vy)
    if getattr(display, "panel", None) is not _clock.engine.display.panel:
        raise TypeError("argument num/types mismatch")
    screen = np.frombuffer(display.panel.memory, "<u2").reshape(-1, config["width"])
    limits = screen.shape[::-1] * 2
    clipped = (
        [min((_whole(edge) & 0xFFFF) * scale, end) for edge, end in zip(area, limits, strict=True)]
        for area in areas
    )
    areas = [(x0, y0, x1, y1) for x0, y0, x1, y1 in clipped if x0 < x1 and y0 < y1]
    # With many, it is quicker to compose the whole screen once.
    whole = len(areas) > _FEW_AREAS and _view(layers, (0, 0, *limits[2:]), scale, vx, vy)
    for area in areas:
        left, top, right, bottom = area
        pixels, letters = whole or _view(layers, area, scale, vx, vy)
        screen[top:bottom, left:right] = pixels[top:bottom, left:right] if whole else pixels
        LETTERING.replace(display, area, letters, 8 * scale)
        if _clock.meter:
            display.panel.areas.append(area)
    pixel_count = sum((right - left) * (bottom - top) for left, top, right, bottom in areas)
    display.panel.pixels += pixel_count
    _spend(_MS_PER_RENDER * len(areas) + _MS_PER_PIXEL * pixel_count)


def _view(layers: Any, area: Area, scale: int, vx: int, vy: int) -> tuple[Pixels, list[Letter]]:
    """As `_compose`, in the panel's pixels."""
    left, top, right, bottom = area
    seen = left // scale + vx, top // scale + vy, vx - -right // scale, vy - -bottom // scale
    pixels, letters = _compose(layers, seen)
    if scale > 1:
        pixels = pixels.repeat(scale, 0).repeat(scale, 1)[: bottom - top, : right - left]
    return pixels, [((x - vx) * scale, (y - vy) * scale, code) for x, y, code in letters]


def _spend(ms: float) -> None:
    """One frame may be many small renders, so the clock hears of them a frame's worth at a time."""
    global _unpaid_ms
    _unpaid_ms += ms
    if _unpaid_ms >= _FRAME_MS:
        whole_ms, _unpaid_ms = divmod(_unpaid_ms, 1)
        _clock.refreshed(int(whole_ms))
