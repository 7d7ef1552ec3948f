"""Fills a TileMap from its file or its rows. This code is on the heap only while it does."""

from __future__ import annotations

import struct

from displayio import Group

from console import TYPE_CHECKING
from console.engine import host
from console.engine.tiles import Sheet

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, BinaryIO


def read(world: Any, source: str | Iterable[str]) -> None:
    _use(world, world._given_sheet)
    world._empty_row = bytearray()
    if not isinstance(source, str) or "\n" in source:
        _read_rows(world, source.split("\n") if isinstance(source, str) else source)
    else:
        path = f"/games/{host.game_id}/{source}"
        try:
            file = open(path + ".map", "rb")  # noqa: SIM115 (only its absence is to be caught)
        except OSError:
            raise ValueError("the game has no map named " + source) from None
        with file:
            _read_file(world, path, source, file)
    world._blank = _blank_tile(world._sheet)


def _use(world: Any, sheet: Sheet) -> None:
    world._sheet, world._wide, world._high = sheet, sheet.width, sheet.height


def _read_rows(world: Any, lines: Iterable[str]) -> None:
    from console.kit import map_rows

    rows, places = map_rows.read(lines)
    world._check(map_rows.last_tile(rows))
    _add_layer(world, rows, map_rows.in_order(map_rows.pieces(rows), rows))
    for name, x, y, width, height in places:
        _add_place(world, True, name, (x, y, width, height), b"")


def _read_file(world: Any, path: str, name: str, file: BinaryIO) -> None:
    """Read a map that the desktop has converted: see formats/map_file.py in the simulator."""
    kind = file.read(1)
    has_more = kind == b"N"  # The map has a sheet of its own, animations or properties.
    if kind != b"M" and not has_more:
        raise ValueError(file.read().decode("utf-8"))
    columns, rows, wide, high, layers, last = struct.unpack("<6H", file.read(12))
    if has_more and file.read(1)[0]:
        _use(world, Sheet(path + ".bmp", wide, high))
    if wide and (wide, high) != (world._wide, world._high):
        sizes = f"{wide}x{high}, and its sheet of {world._wide}x{world._high}"
        raise ValueError(f"{name} has tiles of {sizes}")
    world._check(last)
    world._empty_row = empty = bytearray(b"\xff" * columns)
    for layer in range(layers):
        lines = (bytearray(file.read(columns)) for _ in range(rows))
        cells = [empty if line == empty else line for line in lines]
        is_hidden, count = struct.unpack("<2H", file.read(4))
        _add_layer(world, cells, (struct.unpack("<5H", file.read(10)) for _ in range(count)))
        world.layer[layer].hidden = bool(is_hidden)
    for _ in range(file.read(1)[0] if has_more else 0):
        tile, count = file.read(2)
        frames = [struct.unpack("<BH", file.read(3)) for _ in range(count)]
        world._animator().add(tile, frames, False)
    while length := file.read(1):
        name, box = file.read(length[0]).decode("utf-8"), struct.unpack("<4h", file.read(8))
        properties = file.read(struct.unpack("<H", file.read(2))[0]) if has_more else b""
        _add_place(world, not wide, name, box, properties)


def _add_place(world: Any, in_cells: bool, name: str, box: tuple[int, ...], more: bytes) -> None:
    wide, high = (world._wide, world._high) if in_cells else (1, 1)
    world._places.append((name, box[0] * wide, box[1] * high, box[2] * wide, box[3] * high, more))


def _add_layer(world: Any, cells: list[bytearray], pieces: Iterable[tuple[int, ...]]) -> None:
    sheet, group, layer, spots = world._sheet, Group(), len(world._layers), []
    world._add_layer(cells)
    world.layer.insert(layer, group)
    for left, top, columns, rows, flips in pieces:
        if columns * rows == 1:
            spots.append(flips << 18 | top << 9 | left)
            continue
        piece = sheet.new_tiles(left * sheet.width, top * sheet.height, columns, rows, 0)
        group.append(piece)
        for row in range(rows):
            line, start = cells[top + row], row * columns - left
            for column in range(left, left + columns):
                piece[start + column] = line[column]
    if spots:
        from console.kit.lone_tiles import LoneTiles

        world._lone_tiles[layer] = LoneTiles(sheet, cells, spots, group)


def _blank_tile(sheet: Sheet) -> int:
    """The last tile that is all transparent, or -1."""
    bitmap, palette, wide, high = sheet.picture, sheet._palette, sheet.width, sheet.height
    clear = [color for color in range(len(palette)) if palette.is_transparent(color)]
    across = bitmap.width // wide
    for tile in range(across * (bitmap.height // high) - 1 if clear else -1, -1, -1):
        corner = tile // across * high * bitmap.width + tile % across * wide
        for pixel in range(wide * high - 1, -1, -1):  # The foot of a tile is seldom clear.
            if bitmap[corner + pixel // wide * bitmap.width + pixel % wide] not in clear:
                break
        else:
            return tile
    return -1
