"""What of a Tiled map a board can show, and the cause if it cannot."""

import struct
import zlib
from pathlib import Path

import pytiled_parser as tiled
from PIL import Image

from console.kit.map_rows import MapError
from pocketbug.errors import warn
from pocketbug.formats import art, map_file, sheets
from pocketbug.formats.map_file import EMPTY, ID, Frames, Map
from pocketbug.formats.tiled import tilesets
from pocketbug.formats.tiled.cuts import Cut
from pocketbug.formats.tiled.documents import Document, first_id
from pocketbug.formats.tiled.places import places

# How the library and our own code fail on a file that has the wrong things in it.
_MISSHAPEN = (
    *(TypeError, ValueError, AttributeError, LookupError, ArithmeticError),
    *(RuntimeError, AssertionError, EOFError, struct.error, zlib.error),
)


def convert(path: Path, folder: Path) -> tuple[bytes, bytes, dict[Path, Cut]]:
    """Return the parts of a `maps.Converted`."""
    try:
        return _convert(Document(path, folder), path)
    except MapError:
        raise
    except KeyError as error:
        raise MapError(f'this is not a map as Tiled saves it: it lacks "{error.args[0]}"') from None
    except _MISSHAPEN:
        raise MapError("this is not a map as Tiled saves it") from None


def _convert(document: Document, path: Path) -> tuple[bytes, bytes, dict[Path, Cut]]:
    layers = [layer.own for layer in document.layers]
    for layer in layers:
        if layer.visible and not isinstance(layer, tiled.ObjectLayer):
            _check_plain(layer)
    tile_layers = [layer for layer in layers if isinstance(layer, tiled.TileLayer)]
    grids = [_gids(layer, document.columns * document.rows) for layer in tile_layers]
    ids = {gid & ID for grid in grids for gid in grid} - {0}
    firsts = {each: first_id(document.tilesets, each) for each in ids}
    used = {first: document.tilesets[first] for first in sorted(set(firsts.values()))}
    has_own_sheet = len(used) > 1 or any(map(_is_collection, used.values()))
    for tileset in used.values():
        _check_tileset(tileset, document, path, has_own_sheet)

    # The tiles count on through the tilesets that the layers use.
    starts, tiles = dict.fromkeys(used, 0), list[Image.Image]()
    for first, tileset in used.items() if has_own_sheet else ():
        starts[first] = len(tiles)
        tiles += tilesets.tiles(tileset, EMPTY)
        own = [each - first for each in ids if firsts[each] == first]
        if len(tiles) - starts[first] <= max(own) < EMPTY:
            raise MapError(f'the tileset "{tileset.name}" has no tile {max(own)}')
    shifts = {each: starts[first] - first for each, first in firsts.items()}
    cells = [[gid + shifts[gid & ID] if gid & ID else None for gid in grid] for grid in grids]

    made = Map(
        (document.columns, document.rows),
        document.tile_size,
        [map_file.Layer(*each) for each in zip(cells, (t.visible for t in tile_layers))],  # noqa: B905
        [place for layer in document.layers for place in places(layer)],
        {tile: frames for first in used for tile, frames in _frames(used[first], starts[first])},
        has_own_sheet,
    )
    data = map_file.pack(made)
    sheet = b""
    if has_own_sheet:
        sheet = sheets.from_art(tilesets.joined(tiles[:EMPTY]), path, "the sheet of its tilesets")
    cuts = {each.image: tilesets.cut_of(each) for each in used.values() if each.image}
    return data, sheet, cuts


def _is_collection(tileset: tiled.Tileset) -> bool:
    return not tileset.image and bool(tilesets.pictures(tileset))


def _check_plain(layer: tiled.Layer) -> None:
    name = f'the layer "{layer.name}"'
    if isinstance(layer, tiled.ImageLayer):
        if layer.image.parts:
            raise MapError(f"{name} is an image; hide it, and show the picture as a Sprite")
    elif any(layer.offset):
        raise MapError(f"{name} has an offset; set it to 0")
    elif layer.parallax_factor != (1, 1):
        raise MapError(f"{name} has a parallax factor; set it to 1")


def _gids(layer: tiled.TileLayer, count: int) -> list[int]:
    gids = [gid & 0xFFFFFFFF for row in layer.data or () for gid in row]
    if len(gids) != count:
        raise MapError(f'the layer "{layer.name}" does not have the map\'s {count} cells')
    return gids


def _check_tileset(tileset: tiled.Tileset, document: Document, path: Path, is_joined: bool) -> None:
    name, cut = f'the tileset "{tileset.name}"', tilesets.cut_of(tileset)
    if cut.size != document.tile_size:
        sizes = "{}x{}, and the map of {}x{}".format(*cut.size, *document.tile_size)
        raise MapError(f"{name} has tiles of {sizes}; make them the same")
    if any(tileset.tile_offset or ()):
        raise MapError(f"{name} has a drawing offset; set it to 0")
    if min(cut.margin, cut.spacing) < 0:
        raise MapError(f"{name} has a margin or spacing below 0")
    pictures = tilesets.pictures(tileset)
    lost = [picture.name for picture in pictures if not document.is_ours(picture)]
    if lost or not pictures:
        # A game may hand a plain tileset's map any sheet, so only these need the picture.
        cause = f"{', '.join(lost[:3]) or 'the picture'} of {name} is not in the game's folder"
        if is_joined or cut.margin or cut.spacing:
            raise MapError(f"{cause}; move it there, and tell Tiled where it is")
        if cut.transparent:
            warn(path, 0, f"{cause}, so its transparent colour is drawn; move it there")
    elif tileset.image and (is_joined or cut.margin or cut.spacing):
        columns, rows = cut.counts(art.read(tileset.image).picture.size)
        if not columns * rows:
            raise MapError(f"{tileset.image.name} is smaller than one tile of {name}")


def _frames(tileset: tiled.Tileset, start: int) -> list[tuple[int, Frames]]:
    return [
        (start + number, [(start + frame.tile_id, frame.duration) for frame in tile.animation])
        for number, tile in (tileset.tiles or {}).items()
        if tile.animation
    ]
