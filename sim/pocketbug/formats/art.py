"""A game's pictures as paint programs save them: PNG, GIF and BMP of any kind."""

import io
import struct
import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageSequence, UnidentifiedImageError

from pocketbug.errors import in_file
from pocketbug.formats import bmp
from pocketbug.formats.bmp import Color
from pocketbug.formats.text_files import read_limited

Pixel = tuple[int, int, int, int]

SUFFIXES = (".png", ".gif", ".bmp")
MAX_KB = 64  # The most that a sheet may take. A board's largest free piece of memory is no larger.
CLEAR = (0, 0, 0, 0)
_MAX_FILE_KB = 8192
_DAMAGE = (OSError, SyntaxError, ValueError, IndexError, struct.error, Image.DecompressionBombError)
_PNG_DEPTH = 24  # Where a PNG's header gives the bits of one grey, or of one red.


class Art(NamedTuple):
    picture: Image.Image  # RGBA.
    palette: list[Pixel]  # The colours that an indexed picture uses, in their order.


def contents(path: Path) -> bytes:
    return read_limited(path, _MAX_FILE_KB)


def read(path: Path, *, frames_across: bool = False) -> Art:
    """The frames of an animated GIF go one below the other, so that its tiles count on."""
    data = contents(path)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            file = bmp.read(data) or Image.open(io.BytesIO(data))
        check_memory(path, file.size, 2)
        if file.format == "PNG":
            _scale_transparent_color(file, data[_PNG_DEPTH])
        art = _first_frame(file)
        if file.format == "GIF":
            art = art._replace(picture=_all_frames(file, path, frames_across))
    except UnidentifiedImageError:
        raise in_file(path, 0, f"this is not a {path.suffix[1:].upper()} picture") from None
    except _DAMAGE as error:
        raise in_file(path, 0, f"the picture cannot be read: {error}") from None
    return without(art, bmp.TRANSPARENT) if path.suffix.lower() == ".bmp" else art


def without(art: Art, color: Color) -> Art:
    """The picture with that colour made transparent."""
    picture, plain = art.picture.copy(), Image.new("RGB", art.picture.size, color)
    red, green, blue = ImageChops.difference(picture.convert("RGB"), plain).split()
    distance = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    picture.paste(CLEAR, mask=distance.point(lambda level: 255 * (level == 0)))
    return Art(picture, [CLEAR if pixel[:3] == color else pixel for pixel in art.palette])


def check_memory(path: Path, size: tuple[int, int], colors: int) -> None:
    bits = next(bits for bits in (1, 2, 4, 8) if colors <= 1 << bits)
    kilobytes = -(-size[0] * size[1] * bits // 8192)
    if kilobytes > MAX_KB:
        cause = f"{size[0]}x{size[1]} pixels need at least {kilobytes} KB of a board's memory"
        raise in_file(path, 0, f"{cause}, and a sheet may take {MAX_KB} KB")


def _scale_transparent_color(file: Image.Image, depth: int) -> None:
    """Pillow brings a PNG's pixels to 8 bits, but not the colour that stands for transparent."""
    color = file.info.get("transparency")
    if color is not None and file.mode == "L":
        white = (1 << depth) - 1
        file.info["transparency"] = (color & white) * 255 // white
    elif color is not None and file.mode == "RGB" and depth == 16:
        file.info["transparency"] = tuple(level >> 8 for level in color)


def _first_frame(file: Image.Image) -> Art:
    if file.mode.startswith("I"):
        return Art(_from_16_bit_grey(file), [])
    picture = file.convert("RGBA")
    if file.mode != "P":
        return Art(picture, [])
    colors = len(file.getpalette() or ()) // 3
    if not colors:
        raise ValueError("it has no palette")
    indexes = Image.frombytes("L", file.size, file.tobytes())
    picture.paste(CLEAR, mask=indexes.point(lambda index: 255 * (index >= colors)))
    data, pixels = indexes.tobytes(), picture.tobytes()
    firsts = (4 * data.index(index) for index in sorted(set(data)))
    return Art(picture, [(pixels[n], pixels[n + 1], pixels[n + 2], pixels[n + 3]) for n in firsts])


def _from_16_bit_grey(file: Image.Image) -> Image.Image:
    """Pillow would clip the greys, and not scale them."""
    clear, greys = file.info.get("transparency"), memoryview(file.convert("I").tobytes()).cast("i")
    data = bytes(level for grey in greys for level in (grey >> 8, 255 * (grey != clear)))
    return Image.frombytes("LA", file.size, data).convert("RGBA")


def _all_frames(file: Image.Image, path: Path, across: bool) -> Image.Image:
    frames = []
    for frame in ImageSequence.Iterator(file):
        frames.append(_first_frame(frame).picture)
        check_memory(path, (file.width, file.height * len(frames)), 2)
    dx, dy = (file.width, 0) if across else (0, file.height)
    more = len(frames) - 1
    picture = Image.new("RGBA", (file.width + more * dx, file.height + more * dy))
    for number, each in enumerate(frames):
        picture.paste(each, (number * dx, number * dy))
    return picture
