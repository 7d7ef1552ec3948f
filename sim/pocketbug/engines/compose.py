"""Rebuilds the MicroPython engine's layers, so that there is only one compositor."""

import io
from typing import Any

from pocketbug.engines.blinka import Bitmap, Group, Palette, TileGrid, bitmaptools

_COLOR_SIZE = 12


def compose(items: list[list[Any]]) -> Any:
    shapes: list[list[int]] = []
    data: list[bytes] = []
    bitmaps: dict[int, Any] = {}
    root = Group()
    for kind, *rest in items:
        if kind == "bitmap":
            shapes.append(rest)
            data.append(b"")
        elif kind == "data":
            data[-1] += bytes.fromhex(rest[0])
        else:
            number = rest[0]
            if number not in bitmaps:
                width, height, bits = shapes[number]
                bitmaps[number] = Bitmap(width, height, 1 << bits)
                bitmaptools.readinto(bitmaps[number], io.BytesIO(data[number]), bits, 4, True)
            root.append(_layer(bitmaps[number], *rest[1:]))
    return root


def _layer(bitmap: Any, shape: list[int], place: list[int], colors: str, tiles: str) -> Any:
    entries = bytes.fromhex(colors)
    palette = Palette(len(entries) // _COLOR_SIZE)
    for index in range(len(palette)):
        transparent, *color = entries[index * _COLOR_SIZE : index * _COLOR_SIZE + 4]
        palette[index] = color
        if transparent:
            palette.make_transparent(index)
    sizes = dict(zip(("width", "height", "tile_width", "tile_height"), shape, strict=True))
    grid = TileGrid(bitmap, pixel_shader=palette, **sizes)
    for index, tile in enumerate(bytes.fromhex(tiles)):
        grid[index] = tile
    group = Group(x=place[0], y=place[1], scale=place[2])
    group.append(grid)
    return group
