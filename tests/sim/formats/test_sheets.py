import io
import struct
import zlib

import pytest
from PIL import Image

from pocketbug.errors import UserError
from pocketbug.formats import sheets

RED, BLUE, MAGENTA, CLEAR = (200, 0, 0, 255), (0, 0, 200, 255), (255, 0, 255, 255), (9, 9, 9, 0)


def picture(pixels, width):
    return Image.frombytes("RGBA", (width, len(pixels) // width), b"".join(map(bytes, pixels)))


@pytest.fixture
def converted(tmp_path):
    def convert(image, **options):
        image.save(tmp_path / "a.png", **options)
        return sheets.from_file(tmp_path / "a.png")

    return convert


def colors(bmp):
    return list(struct.iter_unpack("3B", Image.open(io.BytesIO(bmp)).convert("RGB").tobytes()))


@pytest.mark.parametrize(("count", "bits"), [(1, 1), (2, 1), (3, 4), (16, 4), (17, 8), (256, 8)])
def test_every_pixel_survives_in_the_fewest_bits(converted, count, bits):
    pixels = [(number % count, 7, 90, 255) for number in range(13 * 21)]
    bmp = converted(picture(pixels, 13))
    assert colors(bmp) == [pixel[:3] for pixel in pixels]
    assert (bmp[28], sheets.measure(bmp)) == (bits, ((13, 21), count))


def test_clear_is_magenta_and_opaque_magenta_stays_visible(converted):
    pixels = [RED, CLEAR, MAGENTA, (0, 0, 200, 127), (0, 0, 200, 128)]
    assert colors(converted(picture(pixels, 5))) == [
        RED[:3],
        (255, 0, 255),
        (255, 0, 254),
        (255, 0, 255),
        BLUE[:3],
    ]


def test_an_indexed_picture_loses_only_its_unused_colours(converted):
    image = Image.frombytes("P", (3, 1), bytes([200, 5, 0]))
    image.putpalette([level for number in range(256) for level in (number, 1, 2)])
    bmp = converted(image, transparency=0)
    assert colors(bmp) == [(200, 1, 2), (5, 1, 2), (255, 0, 255)]
    assert Image.open(io.BytesIO(bmp)).tobytes() == bytes([2, 1, 0])


@pytest.mark.parametrize(
    ("mode", "fill", "options", "color"),
    [
        ("RGB", (1, 2, 3), {"transparency": (1, 2, 3)}, (255, 0, 255)),
        ("LA", (70, 255), {}, (70, 70, 70)),
        ("1", 1, {}, (255, 255, 255)),
        ("I;16", 0x4000, {}, (64, 64, 64)),
    ],
)
def test_other_kinds_of_png(converted, mode, fill, options, color):
    assert colors(converted(Image.new(mode, (1, 1), fill), **options)) == [color]


def test_too_much_is_refused_with_the_numbers(converted):
    with pytest.raises(UserError, match="it has 300 colours, and a sheet may have 256"):
        converted(picture([(n % 100, n // 100, 0, 255) for n in range(300)], 20))
    with pytest.raises(UserError, match="2000x2000 pixels need at least 489 KB"):
        converted(Image.new("1", (2000, 2000)))


def test_a_png_cut_short_anywhere_is_named(converted, tmp_path):
    converted(picture([RED, BLUE] * 50, 10))
    path = tmp_path / "a.png"
    whole = path.read_bytes()
    for length in range(len(whole) - 24):
        path.write_bytes(whole[:length])
        with pytest.raises(UserError, match="a.png: "):
            sheets.from_file(path)


def png(depth, kind, row, *chunks):
    """One line of two pixels, in forms that Pillow does not write."""
    header = struct.pack(">2I5B", 2, 1, depth, kind, 0, 0, 0)
    parts = [b"IHDR" + header, *chunks, b"IDAT" + zlib.compress(b"\0" + row), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(part) - 4) + part + struct.pack(">I", zlib.crc32(part))
        for part in parts
    )


@pytest.mark.parametrize(
    "data",
    [
        png(1, 0, b"\x40", b"tRNS\0\0"),
        png(2, 0, b"\x70", b"tRNS\0\1"),
        png(4, 0, b"\x5f", b"tRNS\0\5"),
        png(8, 0, b"\5\xff", b"tRNS\0\5"),
        png(16, 0, b"\5\6\xff\xff", b"tRNS\5\6"),
        png(16, 2, b"\5\6" * 3 + b"\xff" * 6, b"tRNS" + b"\5\6" * 3),
        png(8, 3, b"\7\0", b"PLTE\xff\xff\xff"),  # The first pixel is past the palette.
    ],
    ids=range(7),
)
def test_a_transparent_pixel_is_kept_at_every_depth(tmp_path, data):
    (tmp_path / "a.png").write_bytes(data)
    assert colors(sheets.from_file(tmp_path / "a.png")) == [(255, 0, 255), (255, 255, 255)]


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_any_bmp_becomes_a_sheet_in_which_magenta_is_transparent(tmp_path, mode):
    image = picture([RED, MAGENTA], 2).convert("RGB")
    (image.quantize() if mode == "P" else image.convert(mode)).save(tmp_path / "a.bmp")
    made = sheets.from_file(tmp_path / "a.bmp")
    assert colors(made) == [RED[:3], (255, 0, 255)] and made[28] <= 8


def test_a_compressed_bmp_is_unpacked(converted, tmp_path):
    plain = converted(picture([(n, 0, 0, 255) for n in range(20)], 20))
    start, runs = plain[10], b"".join(bytes((1, n)) for n in range(20)) + b"\0\0\0\1"
    (tmp_path / "a.bmp").write_bytes(plain[:30] + b"\1" + plain[31:start] + runs)
    assert sheets.from_file(tmp_path / "a.bmp") == plain


def test_a_bmp_that_a_board_reads_keeps_its_bytes(converted, tmp_path):
    good = converted(picture([RED, BLUE, CLEAR] * 8, 8))
    top_down = good[:22] + struct.pack("<i", -3) + good[26:]
    (tmp_path / "a.bmp").write_bytes(top_down)
    assert sheets.from_file(tmp_path / "a.bmp") == top_down
    for data in (good[:-5], good[:20], b""):
        (tmp_path / "a.bmp").write_bytes(data)
        with pytest.raises(UserError, match="a.bmp: (the picture cannot be read|this is not a)"):
            sheets.from_file(tmp_path / "a.bmp")


def test_a_bmp_that_no_board_has_room_for_is_refused(tmp_path):
    Image.new("L", (400, 400)).save(tmp_path / "a.bmp")
    with pytest.raises(UserError, match="400x400 pixels need at least 157 KB"):
        sheets.from_file(tmp_path / "a.bmp")


def test_the_frames_of_a_gif_become_tiles(tmp_path):
    first, second = picture([RED, CLEAR], 2), picture([CLEAR, BLUE], 2)
    first.save(tmp_path / "a.gif", save_all=True, append_images=[second], disposal=2)
    made = sheets.from_file(tmp_path / "a.gif")
    assert colors(made) == [RED[:3], (255, 0, 255), (255, 0, 255), BLUE[:3]]
