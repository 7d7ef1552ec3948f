"""A game's pictures become the sheets that a board loads."""

import struct
from pathlib import Path

from PIL import Image

from pocketbug.errors import in_file
from pocketbug.formats import art, bmp
from pocketbug.formats.art import Art
from pocketbug.formats.bmp import TRANSPARENT, Color

MAX_COLORS = 256
ICON_SIZES = [(32 * frames, 32) for frames in (1, 2, 3, 4)]
TITLE_SIZE = (160, 32)
TITLE_COLORS = 4

_VISIBLE_MAGENTA = (255, 0, 254)  # The same colour on a 16-bit panel.
_OPAQUE_FROM = 128


def from_file(path: Path, *, frames_across: bool = False) -> bytes:
    """A BMP that a board shows rightly stays as it is, since `recolor` goes by its palette."""
    if path.suffix.lower() == ".bmp" and (picture := bmp.read(data := art.contents(path))):
        colors = _palette_length(picture)
        if max(picture.tobytes()) < colors:
            art.check_memory(path, picture.size, colors)
            return data
    return from_art(art.read(path, frames_across=frames_across), path)


def from_art(source: Art, path: Path, what: str = "it") -> bytes:
    """A sheet with the fewest bits to a pixel. An indexed picture's colours keep their order."""
    size = source.picture.size
    pixels = [_color(*pixel) for pixel in struct.iter_unpack("4B", source.picture.tobytes())]
    used = dict.fromkeys(pixels)
    ordered = [_color(*pixel) for pixel in source.palette] or [TRANSPARENT]
    palette = [color for color in dict.fromkeys([*ordered, *used]) if color in used]
    if len(palette) > MAX_COLORS:
        cause = f"{what} has {len(palette)} colours, and a sheet may have {MAX_COLORS}"
        raise in_file(path, 0, f"{cause}; transparent counts as one")
    art.check_memory(path, size, len(palette))
    index = {color: number for number, color in enumerate(palette)}
    return bmp.write(Image.frombytes("P", size, bytes(map(index.__getitem__, pixels))), palette)


def _color(red: int, green: int, blue: int, alpha: int) -> Color:
    if alpha < _OPAQUE_FROM:
        return TRANSPARENT
    return _VISIBLE_MAGENTA if (red, green, blue) == TRANSPARENT else (red, green, blue)


def _palette_length(picture: Image.Image) -> int:
    return len(picture.getpalette() or ()) // 3


def measure(sheet: bytes) -> tuple[tuple[int, int], int]:
    """The size of a sheet that was made here, and the length of its palette."""
    picture = bmp.read(sheet)
    assert picture
    return picture.size, _palette_length(picture)


def icon(path: Path) -> bytes:
    sheet = from_file(path, frames_across=True)
    (width, height), _ = measure(sheet)
    if (width, height) not in ICON_SIZES:
        cause = f"it is {width}x{height} pixels, and an icon is 32x32, or up to 4 such side by side"
        raise in_file(path, 0, cause)
    return sheet


def title(path: Path) -> bytes:
    """A paint program saves 16 or 256 colours in a BMP's palette, however few are used."""
    sheet = from_file(path)
    if measure(sheet)[1] > TITLE_COLORS:
        sheet = from_art(art.read(path), path)
    size, colors = measure(sheet)
    if size != TITLE_SIZE:
        raise in_file(
            path, 0, "it is {}x{} pixels, and a title is {}x{}".format(*size, *TITLE_SIZE)
        )
    if colors > TITLE_COLORS:
        cause = f"it has {colors} colours, and a title may have {TITLE_COLORS}"
        raise in_file(path, 0, f"{cause}; transparent counts as one")
    return sheet
