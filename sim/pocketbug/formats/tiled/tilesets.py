"""A tileset's picture becomes a sheet, whose tiles touch."""

from collections.abc import Iterator
from pathlib import Path

import pytiled_parser as tiled
from PIL import Image

from console.kit.map_rows import MapError
from pocketbug.formats import art
from pocketbug.formats.art import Art
from pocketbug.formats.tiled.cuts import Cut, laid_out

# A joined sheet is this many tiles wide, since a board rounds each line up to 32 bits.
_COLUMNS = 4


def cut_of(tileset: tiled.Tileset) -> Cut:
    key = tileset.transparent_color
    color = (key.red, key.green, key.blue) if key else None
    return Cut((tileset.tile_width, tileset.tile_height), tileset.margin, tileset.spacing, color)


def pictures(tileset: tiled.Tileset) -> list[Path]:
    """One, or for a collection of images one for each tile."""
    own = [tile.image for tile in (tileset.tiles or {}).values() if tile.image]
    return [tileset.image] if tileset.image else own


def tiles(tileset: tiled.Tileset, most: int) -> list[Image.Image]:
    """The tiles in the order of their ids. The gaps in a collection are transparent."""
    if tileset.image:
        return cut_of(tileset).tiles(art.read(tileset.image))[:most]
    return list(_collected(tileset, most))


def _collected(tileset: tiled.Tileset, most: int) -> Iterator[Image.Image]:
    own, size = tileset.tiles or {}, (tileset.tile_width, tileset.tile_height)
    for number in range(min(most, max(own, default=-1) + 1)):
        tile = own.get(number)
        if not tile or not tile.image:
            yield Image.new("RGBA", size)
            continue
        picture = art.read(tile.image).picture
        width, height = tile.width or picture.width, tile.height or picture.height
        if (width, height) != size:
            cause = f"{tile.image.name} is {width}x{height} pixels"
            raise MapError("{}, and the map's tiles are {}x{}".format(cause, *size))
        yield picture.crop((tile.x, tile.y, tile.x + width, tile.y + height))


def joined(tiles: list[Image.Image]) -> Art:
    """One sheet of these tiles, with a transparent tile at the end to let a game empty a cell."""
    return Art(laid_out([*tiles, Image.new("RGBA", tiles[0].size)], _COLUMNS), [])
