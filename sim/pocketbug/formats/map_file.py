"""A map as console/kit/map_reading.py reads it.

The file is a ! and why the source is no map; or an M and, in little-endian 16-bit numbers:
- columns, rows, a tile's width and height (0 if the source does not say), the number of layers,
  and the highest tile;
- for each layer, a byte a cell; whether it is hidden; the number of its pieces, and each of them;
- to the end, the places: a byte for the name's length, the name, x, y, width and height. These
  are cells if a tile's size is 0, and pixels otherwise.

A map that needs more begins with an N, and adds:
- after the first six numbers, a byte that says whether it has a sheet of its own;
- after the layers, a byte for the number of animated tiles; for each, a byte for the tile and one
  for the number of its frames; for each frame, a byte for its tile, and its milliseconds;
- after each place, the length of its properties, and those as JSON.
"""

import json
import struct
from typing import NamedTuple

from console.kit import map_rows
from console.kit.map_rows import MapError

MAX_PIXELS = 16000  # displayio counts to 32767, and may show the layout at twice its size.
MAX_RUNS = MAX_PLACES = 400  # A run takes about 100 bytes of the heap.
MAX_PROPERTY_BYTES = 2048  # Of one place.
MAX_SOURCE_KB = 1024  # For each file that a map is made from.
EMPTY = 255
ID = (1 << 28) - 1  # Tiled keeps a tile's flips in the bits above these.
_ACROSS, _DOWN, _DIAGONAL = 1 << 31, 1 << 30, 1 << 29

Frames = list[tuple[int, int]]  # Each is a tile and its milliseconds.


class Layer(NamedTuple):
    cells: list[int | None]  # A tile with Tiled's flip bits, or None.
    is_shown: bool = True


class Place(NamedTuple):
    name: str
    box: tuple[int, int, int, int]
    properties: dict[str, object] = {}


class Map(NamedTuple):
    size: tuple[int, int]  # Columns and rows.
    tile_size: tuple[int, int]
    layers: list[Layer]
    places: list[Place] = []
    animations: dict[int, Frames] = {}
    has_own_sheet: bool = False


def refusal(message: str) -> bytes:
    return b"!" + message.encode(errors="replace")


def pack(made: Map) -> bytes:
    pixels = [cells * tile for cells, tile in zip(made.size, made.tile_size, strict=True)]
    if max(pixels) > MAX_PIXELS:
        raise MapError(
            "the map is {}x{} pixels, and a side may have {}".format(*pixels, MAX_PIXELS)
        )
    if len(made.places) > MAX_PLACES:
        raise MapError(f"the map has {len(made.places)} places, and may have {MAX_PLACES}")
    tiles = {cell & ID for layer in made.layers for cell in layer.cells if cell is not None}
    animations = {tile: frames for tile, frames in made.animations.items() if tile in tiles}
    last = max(tiles | {tile for frames in animations.values() for tile, _ in frames}, default=0)
    if last >= EMPTY:
        advice = "make a smaller tileset of the tiles that you use"
        raise MapError(f"the map has tile {last}, and may use 0 to {EMPTY - 1}; {advice}")
    header = struct.pack("<6H", *made.size, *made.tile_size, len(made.layers), last)
    if not (made.has_own_sheet or animations or any(place.properties for place in made.places)):
        return b"M" + header + _layers(made) + b"".join(map(_place, made.places))
    places = b"".join(_place(place) + _properties(place) for place in made.places)
    more = _layers(made) + _animations(animations) + places
    return b"N" + header + bytes([made.has_own_sheet]) + more


def _layers(made: Map) -> bytes:
    data, runs = b"", 0
    for cells, is_shown in made.layers:
        pieces = _pieces(cells, made.size[0]) if is_shown else []
        if made.tile_size[0] != made.tile_size[1] and any(flips & 4 for *_, flips in pieces):
            raise MapError("a tile is turned on its side, which only a square one can be")
        runs += sum(piece[2:4] != (1, 1) for piece in pieces)
        data += bytes(EMPTY if cell is None else cell & ID for cell in cells)
        data += struct.pack("<2H", not is_shown, len(pieces))
        data += b"".join(struct.pack("<5H", *piece) for piece in pieces)
    if runs > MAX_RUNS:
        raise MapError(f"the map has {runs} runs of tiles, and may have {MAX_RUNS}")
    return data


def _pieces(cells: list[int | None], columns: int) -> list[tuple[int, int, int, int, int]]:
    """displayio flips only a whole TileGrid, so each flipped tile is one."""
    flips = {at: _flip(cell) for at, cell in enumerate(cells) if cell and _flip(cell)}
    plain = bytearray(EMPTY * (cell is None or at in flips) for at, cell in enumerate(cells))
    rows = [plain[start : start + columns] for start in range(0, len(plain), columns)]
    alone = [(at % columns, at // columns, 1, 1, flip) for at, flip in flips.items()]
    return map_rows.in_order([*map_rows.pieces(rows), *alone], rows)


def _flip(cell: int) -> int:
    """flip_x, flip_y and transpose_xy as bits. Tiled transposes first, and displayio last."""
    across, down = bool(cell & _ACROSS), bool(cell & _DOWN)
    return down | across << 1 | 4 if cell & _DIAGONAL else across | down << 1


def _animations(animations: dict[int, Frames]) -> bytes:
    data = bytes([len(animations)])
    for tile, frames in sorted(animations.items()):
        if len(frames) > 255 or not all(0 < ms <= 0xFFFF for _, ms in frames):
            raise MapError(f"the animation of tile {tile} may have 255 frames of 1 to 65535 ms")
        data += bytes([tile, len(frames)]) + b"".join(struct.pack("<BH", *each) for each in frames)
    return data


def _place(place: Place) -> bytes:
    name = place.name.encode()
    if max(map(abs, place.box)) > MAX_PIXELS or len(name) > 255:
        raise MapError(f'the place "{place.name[:20]}" is too far out, or its name is too long')
    return bytes([len(name)]) + name + struct.pack("<4h", *place.box)


def _properties(place: Place) -> bytes:
    options = {"ensure_ascii": False, "allow_nan": False, "sort_keys": True}
    text = json.dumps(place.properties, separators=(",", ":"), **options)  # type: ignore[arg-type]
    data = text.encode() if place.properties else b""
    if len(data) > MAX_PROPERTY_BYTES:
        cause = f"take {len(data)} bytes, and may take {MAX_PROPERTY_BYTES}"
        raise MapError(f'the properties of the place "{place.name[:20]}" {cause}')
    return struct.pack("<H", len(data)) + data
