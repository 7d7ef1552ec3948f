"""Rebuilds the MicroPython engine's layers, so that there is only one compositor."""

import io
from functools import lru_cache
from typing import Any

from pocketbug.engines.desktop.display import bitmaptools
from pocketbug.engines.desktop.display.blinka import Bitmap, Group, Palette, TileGrid

_COLOR_SIZE = 12


def compose(items: list[list[Any]]) -> Any:
    """A bitmap or a grid comes after its bytes. A grid shows the last bitmap."""
    chunks: list[bytes] = []
    root, bitmap = Group(), None
    for kind, *rest in items:
        if kind == "bytes":
            chunks.append(b"")
        elif kind == "more":
            chunks[-1] += bytes.fromhex(rest[0])
        elif kind == "bitmap":
            bitmap = _bitmap(chunks.pop(), *rest)
        else:
            root.append(_layer(bitmap, rest[0], rest[1], *chunks))
            chunks.clear()
    return root


@lru_cache(64)
def _bitmap(data: bytes, width: int, height: int, bits: int) -> Any:
    bitmap = Bitmap(width, height, 1 << bits)
    bitmaptools.readinto(bitmap, io.BytesIO(data), bits, 4, True)
    return bitmap


def _layer(bitmap: Any, shape: list[int], place: list[int], entries: bytes, tiles: bytes) -> Any:
    palette = Palette(len(entries) // _COLOR_SIZE)
    for index in range(len(palette)):
        transparent, *color = entries[index * _COLOR_SIZE : index * _COLOR_SIZE + 4]
        palette[index] = color
        if transparent:
            palette.make_transparent(index)
    sizes = dict(zip(("width", "height", "tile_width", "tile_height"), shape, strict=True))
    grid = TileGrid(bitmap, pixel_shader=palette, **sizes)
    *grid._tiles[:], flags = tiles
    grid.flip_x, grid.flip_y, grid.transpose_xy = (bool(flags & bit) for bit in (1, 2, 4))
    group = Group(x=place[0], y=place[1], scale=place[2])
    group.append(grid)
    return group
