"""Drives for tests of ordinary CircuitPython programs, with art and sound made on the spot."""

import io
import struct
import wave
from array import array
from textwrap import dedent

from PIL import Image

CLEAR, BLACK, WHITE = (255, 0, 255), (0, 0, 0), (255, 255, 255)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
COLORS = (BLUE, RED, GREEN, WHITE, CLEAR)
IDLE = "\nimport time\nwhile True:\n    time.sleep(1)\n"  # A program that ends loses its screen.


def bank_image():
    """Tiles 0 to 3 are blue, red, green and white. 4 is clear. 5 is clear with red at 1, 0."""
    image = Image.new("P", (16, 256), 4)
    image.putpalette([part for color in COLORS for part in color])
    for tile in range(4):
        image.paste(tile, (0, 16 * tile, 16, 16 * tile + 16))
    image.putpixel((1, 80), 1)
    return image


def saved(image, kind, **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def bmp16(image, counted=5):
    """Pillow writes no BMP of 4 bits."""
    table = b"".join(bytes(color[::-1]) + b"\0" for color in COLORS)
    rows = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes("raw", "P;4")
    start = 54 + len(table)
    sizes = start + len(rows), start, 40, *image.size, 1, 4, counted
    return struct.pack("<2sI4xIIiiHH16xI4x", b"BM", *sizes) + table + rows


def wav(samples, rate=8000, channels=1, kind="h"):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((channels, array(kind).itemsize, rate, 0, "NONE", ""))
        file.writeframes(array(kind, samples).tobytes())
    return data.getvalue()


def make_drive(folder, *parts, files=None):
    code = "".join(map(dedent, parts))
    for name, data in {"code.py": code, "bank.bmp": bmp16(bank_image()), **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(dedent(data).encode() if isinstance(data, str) else data)
    return folder


def attempts(lines):
    """Code that prints, for each expression, its value or what it raises."""
    template = "\ntry:\n    print({})\nexcept Exception as e:\n    print(type(e).__name__, e)\n"
    return "".join(map(template.format, lines))


def printed(board):
    assert board.crash == ""
    return board.serial.splitlines()


def colors_at(board, *places):
    assert board.crash == ""
    return list(map(board.picture().getpixel, places))
