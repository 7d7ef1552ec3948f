"""A tileset's picture becomes a sheet, whose tiles touch."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pytiled_parser as tiled
from PIL import Image

from console.kit.map_rows import MapError
from pocketbug.formats import art
from pocketbug.formats.art import Art
from pocketbug.formats.bmp import Color

# A joined sheet is this many tiles wide, since a board rounds each line up to 32 bits.
_COLUMNS = 4


class Cut(NamedTuple):
    """How a tileset takes its tiles from a picture."""

    size: tuple[int, int]
    margin: int
    spacing: int
    transparent: Color | None

    @classmethod
    def of(cls, tileset: tiled.Tileset) -> "Cut":
        key = tileset.transparent_color
        color = (key.red, key.green, key.blue) if key else None
        return cls(
            (tileset.tile_width, tileset.tile_height), tileset.margin, tileset.spacing, color
        )

    def counts(self, size: tuple[int, int]) -> tuple[int, int]:
        """The columns and rows in a picture of this size. Tiled needs no margin at the far end."""
        columns, rows = (
            max(0, side - self.margin + self.spacing) // (tile + self.spacing)
            for side, tile in zip(size, self.size, strict=True)
        )
        return columns, rows

    def changes(self, size: tuple[int, int]) -> bool:
        columns, rows = self.counts(size)
        return bool(self.transparent) or size != (columns * self.size[0], rows * self.size[1])

    def tiles(self, source: Art) -> list[Image.Image]:
        (columns, rows), (width, height) = self.counts(source.picture.size), self.size
        lefts = [self.margin + column * (width + self.spacing) for column in range(columns)]
        tops = [self.margin + row * (height + self.spacing) for row in range(rows)]
        picture = self._keyed(source).picture
        return [picture.crop((x, y, x + width, y + height)) for y in tops for x in lefts]

    def sheet(self, source: Art) -> Art:
        columns, _ = self.counts(source.picture.size)
        return Art(_laid_out(self.tiles(source), columns), self._keyed(source).palette)

    def _keyed(self, source: Art) -> Art:
        return art.without(source, self.transparent) if self.transparent else source


def pictures(tileset: tiled.Tileset) -> list[Path]:
    """One, or for a collection of images one for each tile."""
    own = [tile.image for tile in (tileset.tiles or {}).values() if tile.image]
    return [tileset.image] if tileset.image else own


def tiles(tileset: tiled.Tileset, most: int) -> list[Image.Image]:
    """The tiles in the order of their ids. The gaps in a collection are transparent."""
    if tileset.image:
        return Cut.of(tileset).tiles(art.read(tileset.image))[:most]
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
    return Art(_laid_out([*tiles, Image.new("RGBA", tiles[0].size)], _COLUMNS), [])


def _laid_out(tiles: list[Image.Image], columns: int) -> Image.Image:
    width, height = tiles[0].size
    picture = Image.new("RGBA", (columns * width, -(-len(tiles) // columns) * height))
    for number, tile in enumerate(tiles):
        picture.paste(tile, (number % columns * width, number // columns * height))
    return picture
