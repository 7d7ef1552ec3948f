"""How a tileset's picture is cut into tiles, and how tiles are laid side by side again."""

from typing import NamedTuple

from PIL import Image

from pocketbug.formats import art
from pocketbug.formats.art import Art
from pocketbug.formats.bmp import Color


class Cut(NamedTuple):
    """How a tileset takes its tiles from a picture."""

    size: tuple[int, int]
    margin: int
    spacing: int
    transparent: Color | None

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
        return Art(laid_out(self.tiles(source), columns), self._keyed(source).palette)

    def _keyed(self, source: Art) -> Art:
        return art.without(source, self.transparent) if self.transparent else source


def laid_out(tiles: list[Image.Image], columns: int) -> Image.Image:
    width, height = tiles[0].size
    picture = Image.new("RGBA", (columns * width, -(-len(tiles) // columns) * height))
    for number, tile in enumerate(tiles):
        picture.paste(tile, (number % columns * width, number // columns * height))
    return picture
