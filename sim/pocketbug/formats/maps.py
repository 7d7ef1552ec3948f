"""A game's maps, as text or as Tiled exports them, become what console/kit/tilemap.py reads.

That is a ! and why the file is no map; or an M and, in little-endian 16-bit numbers:
- columns, rows, a tile's width and height (0 if the file does not say), the number of layers,
  and the highest tile;
- for each layer, a byte a cell; whether it is hidden; the number of its pieces, and each of them;
- to the end, the places: a byte for the name's length, the name, x, y, width and height. These
  are cells if a tile's size is 0, and pixels otherwise.
"""

import base64
import json
import re
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from console.kit import map_rows
from console.kit.map_rows import MapError, check_size
from pocketbug.errors import in_file
from pocketbug.formats.text_files import decode, read_limited

SUFFIXES = (".txt", ".csv", ".json", ".tmj", ".tmx")
MAX_PIXELS = 16000  # displayio counts to 32767, and may show the layout at twice its size.
MAX_RUNS = MAX_PLACES = 400  # A run takes about 100 bytes of the heap.
_MAX_KB = 1024
_EMPTY = 255
_ACROSS, _DOWN, _DIAGONAL = 1 << 31, 1 << 30, 1 << 29
_ID = (1 << 28) - 1

_Place = tuple[str, int, int, int, int]


class _Layer(NamedTuple):
    cells: list[int | None]  # A tile with Tiled's flip bits, or None.
    is_shown: bool = True


def convert(path: Path) -> bytes:
    text = re.sub(r"\r+\n|\r", "\n", decode(read_limited(path, _MAX_KB), path))
    try:
        match path.suffix.lower():
            case ".txt":
                return _from_text(text)
            case ".csv":
                return _from_csv(text)
            case ".tmx":
                raise MapError("this is Tiled's own format; use File > Export As, and choose JSON")
            case _:
                return _from_json(text)
    except MapError as error:
        raise in_file(path, error.line, error.cause) from None


def refusal(message: str) -> bytes:
    return b"!" + message.encode(errors="replace")


def _from_text(text: str) -> bytes:
    rows, places = map_rows.read(text.replace("\xa0", " ").split("\n"))
    cells = [None if tile == _EMPTY else tile for row in rows for tile in row]
    return _packed(len(rows[0]), len(rows), (0, 0), [_Layer(cells)], places)


def _from_csv(text: str) -> bytes:
    """One layer. A tile has its number in the tileset, and -1 is empty."""
    rows: list[list[int | None]] = []
    blanks_are_cells = not re.search(r"-1\b", text)  # As a spreadsheet's are.
    for number, line in enumerate(text.split("\n"), 1):
        line = line if blanks_are_cells else re.sub(r"[,;\s]+$", "", line)
        words = [word.strip().strip('"').removesuffix(".0") for word in re.split("[,;\t]", line)]
        if words == [""]:
            continue
        for word in words:
            if not re.fullmatch("(-?[0-9]{1,10})?", word) or -(1 << 29) < int(word or 0) < -1:
                raise MapError(f'"{word[:20]}" is no tile\'s number, nor -1 for none', number)
        if rows and len(words) != len(rows[0]):
            raise MapError(f"this row has {len(words)} cells, and the first {len(rows[0])}", number)
        rows.append([None if word in ("", "-1") else int(word) & 0xFFFFFFFF for word in words])
        check_size(len(words), len(rows))
    if not rows:
        raise MapError("the file has no rows")
    return _packed(len(rows[0]), len(rows), (0, 0), [_Layer(sum(rows, []))], [])


def _from_json(text: str) -> bytes:
    try:
        return _from_tiled(json.loads(text, parse_float=lambda word: _whole(float(word))))
    except json.JSONDecodeError as error:
        raise MapError(f"this is not JSON: {error.msg}", error.lineno) from None
    except MapError:
        raise
    except KeyError as error:
        raise MapError(
            f'this is not a map as Tiled exports it: it lacks "{error.args[0]}"'
        ) from None
    except (TypeError, ValueError, AttributeError, OverflowError, RecursionError, struct.error):
        raise MapError("this is not a map as Tiled exports it") from None


def _whole(number: float) -> float:
    return int(number) if number.is_integer() else number


def _from_tiled(tiled: dict[str, Any]) -> bytes:
    layers = list(_flattened(tiled["layers"]))
    if tiled.get("infinite"):
        raise MapError('the map is infinite; untick "Infinite" in Map > Map Properties')
    if (kind := tiled.get("orientation", "orthogonal")) != "orthogonal":
        raise MapError(f"the map is {kind}, and only orthogonal ones can be shown")
    columns, rows, size = tiled["width"], tiled["height"], (tiled["tilewidth"], tiled["tileheight"])
    tile_layers = [layer for layer in layers if layer["type"] == "tilelayer"]
    if not tile_layers:
        raise MapError("the map has no tile layer")
    check_size(columns, rows, len(tile_layers))
    if max(columns * size[0], rows * size[1]) > MAX_PIXELS:
        pixels = f"{columns * size[0]}x{rows * size[1]}"
        raise MapError(f"the map is {pixels} pixels, and a side may have {MAX_PIXELS}")
    for layer in layers:
        if layer["visible"] and layer["type"] != "objectgroup":
            _check_plain(layer)
    grids = [_gids(layer, columns * rows) for layer in tile_layers]
    first = _first_gid(tiled.get("tilesets", []), {gid & _ID for g in grids for gid in g}, size)
    made = [
        _Layer([gid - first if gid & _ID else None for gid in grid], layer["visible"])
        for grid, layer in zip(grids, tile_layers, strict=True)
    ]
    return _packed(columns, rows, size, made, [p for layer in layers for p in _places(layer)])


def _flattened(layers: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """A group hides, shifts and slows what is in it."""
    for given in layers:
        layer: dict[str, Any] = {"visible": True, "offsetx": 0, "offsety": 0, "name": "", **given}
        if layer["type"] != "group":
            yield layer
        for inner in _flattened(layer.get("layers", [])):
            inner["visible"] = inner["visible"] and layer["visible"]
            for axis in "xy":
                inner["offset" + axis] += layer["offset" + axis]
                parallax = "parallax" + axis
                inner[parallax] = inner.get(parallax, 1) * layer.get(parallax, 1)
            yield inner


def _check_plain(layer: dict[str, Any]) -> None:
    name = f'the layer "{layer["name"]}"'
    if layer["type"] != "tilelayer":
        raise MapError(f"{name} is an image; hide it, and show the picture as a Sprite")
    if layer["offsetx"] or layer["offsety"]:
        raise MapError(f"{name} has an offset; set it to 0")
    if (layer.get("parallaxx", 1), layer.get("parallaxy", 1)) != (1, 1):
        raise MapError(f"{name} has a parallax factor; set it to 1")


def _gids(layer: dict[str, Any], count: int) -> list[int]:
    name, data = f'the layer "{layer["name"]}"', layer["data"]
    if isinstance(data, str):
        packing = layer.get("compression")
        if packing not in (None, "", "zlib", "gzip"):
            raise MapError(f"{name} is packed with {packing}; choose CSV or zlib as its format")
        try:
            raw = base64.b64decode(data)
            if packing:
                raw = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(raw, 4 * count + 4)
            data = [gid for (gid,) in struct.iter_unpack("<I", raw)]
        except (ValueError, zlib.error, struct.error):
            raise MapError(f"the data of {name} is damaged") from None
    if len(data) != count:
        raise MapError(f"{name} does not have the map's {count} cells")
    return [gid & 0xFFFFFFFF for gid in data]


def _first_gid(tilesets: list[dict[str, Any]], ids: set[int], size: tuple[int, int]) -> int:
    """Of the one tileset that the tile layers use. Objects may use others."""
    by_first = {tileset["firstgid"]: tileset for tileset in tilesets} or {1: {}}
    used = sorted({max(first for first in by_first if first <= each) for each in ids - {0}})
    names = [f'"{by_first[f].get("name") or by_first[f].get("source")}"' for f in used]
    if len(used) > 1:
        raise MapError(f"the tile layers use the tilesets {' and '.join(names)}; a map has one")
    for first, name in zip(used, names, strict=True):
        tileset = by_first[first]
        if tileset.get("margin") or tileset.get("spacing"):
            raise MapError(
                f"the tileset {name} has a margin or spacing; a sheet's tiles must touch"
            )
        if tileset.get("columns") == 0:
            raise MapError(f"the tileset {name} is a collection of images; a map has one sheet")
        own = tileset.get("tilewidth", size[0]), tileset.get("tileheight", size[1])
        if own != size:
            raise MapError("{} has tiles of {}x{}, and the map of {}x{}".format(name, *own, *size))
        return int(first)
    return 1


def _places(layer: dict[str, Any]) -> Iterator[_Place]:
    """An object is found by its name and by its class; with neither, by its layer's name."""
    for thing in layer.get("objects", []):
        width, height = round(thing.get("width", 0)), round(thing.get("height", 0))
        x, y = round(thing["x"] + layer["offsetx"]), round(thing["y"] + layer["offsety"])
        y -= height if thing.get("gid") else 0  # Tiled holds a tile by its bottom left corner.
        names = [thing[key] for key in ("name", "type", "class") if thing.get(key)]
        for name in dict.fromkeys(names or [layer["name"]]):
            yield name, x, y, max(1, width), max(1, height)


def _packed(
    columns: int, rows: int, size: tuple[int, int], layers: list[_Layer], places: list[_Place]
) -> bytes:
    last = max((cell & _ID for layer in layers for cell in layer.cells if cell), default=0)
    if last >= _EMPTY:
        raise MapError(f"the map has tile {last}, and may use 0 to {_EMPTY - 1}")
    made = b"M" + struct.pack("<6H", columns, rows, *size, len(layers), last)
    count = 0
    for cells, is_shown in layers:
        pieces = _pieces(cells, columns) if is_shown else []
        if size[0] != size[1] and any(flips & 4 for *_, flips in pieces):
            raise MapError("a tile is turned on its side, which only a square one can be")
        count += sum(piece[2:4] != (1, 1) for piece in pieces)
        made += bytes(_EMPTY if cell is None else cell & _ID for cell in cells)
        made += struct.pack("<2H", not is_shown, len(pieces))
        made += b"".join(struct.pack("<5H", *piece) for piece in pieces)
    if count > MAX_RUNS:
        raise MapError(f"the map has {count} runs of tiles, and may have {MAX_RUNS}")
    if len(places) > MAX_PLACES:
        raise MapError(f"the map has {len(places)} places, and may have {MAX_PLACES}")
    for name, *box in places:
        if max(map(abs, box)) > MAX_PIXELS or len(name.encode()) > 255:
            raise MapError(f'the place "{name[:20]}" is too far out, or its name is too long')
        made += bytes([len(name.encode())]) + name.encode() + struct.pack("<4h", *box)
    return made


def _pieces(cells: list[int | None], columns: int) -> list[tuple[int, int, int, int, int]]:
    """displayio flips only a whole TileGrid, so each flipped tile is one."""
    flips = {at: _flip(cell) for at, cell in enumerate(cells) if cell and _flip(cell)}
    plain = bytearray(_EMPTY * (cell is None or at in flips) for at, cell in enumerate(cells))
    rows = [plain[start : start + columns] for start in range(0, len(plain), columns)]
    alone = [(at % columns, at // columns, 1, 1, flip) for at, flip in flips.items()]
    return map_rows.in_order([*map_rows.pieces(rows), *alone], rows)


def _flip(cell: int) -> int:
    """flip_x, flip_y and transpose_xy as bits. Tiled transposes first, and displayio last."""
    across, down = bool(cell & _ACROSS), bool(cell & _DOWN)
    return down | across << 1 | 4 if cell & _DIAGONAL else across | down << 1
