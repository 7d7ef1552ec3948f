import struct
import zlib

from PIL import Image

from tests.support.programs import IDLE, attempts, bank_image, bmp16, printed, saved


def png(bits, colors=16, row_filter=0):
    """Pillow chooses its own filters, and pads the palette."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    image = bank_image()
    pixels = image.tobytes("raw", "P" if bits == 8 else f"P;{bits}")
    rows = [pixels[at : at + 2 * bits] for at in range(0, len(pixels), 2 * bits)]
    parts = (
        b"IHDR" + struct.pack(">IIBB3x", 16, 256, bits, 3),
        b"PLTE" + bytes(image.getpalette()).ljust(3 * colors, b"\0"),
        b"IDAT" + zlib.compress(b"".join(bytes([row_filter]) + row for row in rows)),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


def test_each_format_gives_the_same_bank_or_a_boards_refusal(run):
    image, noisy = bank_image(), bank_image()
    noisy.putpalette(bytes(range(255)))
    cases = {
        "SHOUT.BMP": (bmp16(image), "True True"),
        "four.png": (png(4), "True True"),
        "eight.png": (png(8, 16), "True True"),
        "old.gif": (saved(image, "GIF", optimize=False), "True True"),
        "uncounted.bmp": (bmp16(image, counted=0), "True False"),
        "deep.bmp": (saved(image, "BMP"), "False True"),
        "many.bmp": (saved(noisy, "BMP"), "IndexError array index out of range"),
        "short.bmp": (bmp16(image.crop((0, 0, 16, 128))), "ValueError Image size not 16x256"),
        "empty.bmp": (b"", "ValueError Image size not 16x256"),
        "many.png": (png(8, 17), "ValueError 16-color PNG expected"),
        "rgb.png": (saved(image.convert("RGB"), "PNG"), "ValueError 16-color non-interaced PNG"),
        "two.png": (png(2), "ValueError 16-color non-"),
        "filtered.png": (png(4, row_filter=2), "AssertionError filtered.png has filtered rows"),
        "renamed.png": (bmp16(image), "AssertionError renamed.png is not a whole PNG file"),
        "cut.png": (png(4)[:60], "AssertionError cut.png is not a whole"),
        "photo.jpg": (b"", "ValueError Unsupported format"),
    }
    board = run(
        """
        def compare(name):
            other = stage.Bank.from_image(name)
            return "%s %s" % (other.buffer == bank.buffer, other.palette == bank.palette)
        """,
        attempts(f"compare({name!r})" for name in [*cases, "missing.bmp"]),
        IDLE,
        files={name: data for name, (data, _) in cases.items()},
    )
    *lines, missing = printed(board)
    starts = [start for _, start in cases.values()]
    found = [line[: len(start)] for line, start in zip(lines, starts, strict=True)]
    assert found == starts and "[Errno 2]" in missing
    assert board.warnings == [
        "code.py:8: warning: since CircuitPython 8, stage refuses a GIF; save old.gif as a BMP",
        "code.py:8: warning: stage shows uncounted.bmp black: its header counts 0 colors",
        "code.py:8: warning: stage misreads deep.bmp: it has 8 bits, not 4",
    ]


def test_a_small_bmp_can_be_read_as_a_grids_map(run):
    level = Image.new("P", (8, 2))
    level.putpixel((3, 0), 2)
    board = run(
        """
        file = stage.BMP16("level.bmp")
        file.read_header()
        level = stage.Grid(bank, file.width, file.height, buffer=file.read_data())
        print(level.tile(3, 0), level.tile(3, 1), file.colors)
        """,
        IDLE,
        files={"level.bmp": bmp16(level)},
    )
    assert printed(board) == ["2 0 5"]
