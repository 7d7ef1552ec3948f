"""Blinka's composer, which goes pixel by pixel, is the oracle of ours."""

import random
import struct
from pathlib import Path

import pytest

from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.start import Start
from tests.support.programs import BLACK, BLUE, IDLE, make_drive, printed

LOOKS = 160
WIDTH, HEIGHT = 14, 6


def bmp(dice, bits, masks=(), lacking=0):
    colors = 1 << bits if bits <= 8 else 0
    table = struct.pack("<3I", *masks) if masks else b""
    table += b"".join(dice.randbytes(3) + b"\0" for _ in range(colors))
    rows = dice.randbytes(-(-WIDTH * bits // 32) * 4 * HEIGHT - lacking)
    start = 54 + len(table)
    sizes = start + len(rows), start, 40, WIDTH, HEIGHT, 1, bits, 3 * bool(masks), colors
    return struct.pack("<2sI4xIIiiHHI12xI4x", b"BM", *sizes) + table + rows


def art(dice):
    files = [bmp(dice, bits) for bits in (1, 2, 4, 8, 16, 24, 32)]
    files += [bmp(dice, 16, (0xF800, 0x07E0, 0x1F)), bmp(dice, 32, (0xFF0000, 0xFF00, 0xFF))]
    files += [bmp(dice, 8, lacking=21), bmp(dice, 24, lacking=51)]
    return {f"art/{number}.bmp": data for number, data in enumerate(files)}


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.sampled(1)
def test_random_scenes_give_blinkas_pixels_and_as_many_are_sent(tmp_path, seed):
    code = Path(__file__).with_name("random_scenes.py").read_text(encoding="utf-8")
    drive = make_drive(tmp_path, code, files=art(random.Random(seed)))
    start = Start(drive=drive, board=("pybadge", "palm")[seed % 2], seed=seed)
    seen, dice = set(), random.Random(seed)
    with VirtualBoard(start) as ours, VirtualBoard(start, Rig(plain_blinka=True)) as blinkas:
        for look in range(LOOKS):
            # Up to three refreshes go unseen, and half the looks come after unrefreshed changes.
            ms = dice.choice((100, 100, 150, 350)) if look else 25
            for board in (ours, blinkas):
                board.wait(ms)
                assert board.crash == ""
            picture = ours.picture().tobytes()
            is_same = picture == blinkas.picture().tobytes()
            assert (is_same, ours.machine.pixels) == (True, blinkas.machine.pixels), look
            seen.add(picture)
    assert len(seen) > LOOKS / 2


def test_hundreds_of_refreshes_that_nobody_saw_all_show_as_they_were_sent(pocketbug, tmp_path):
    """A converter's new transparency is not refreshed, so every other dot stays away."""
    code = """
        import board, displayio
        dots, colors = displayio.Bitmap(30, 30, 256), displayio.ColorConverter()
        root = board.DISPLAY.root_group = displayio.Group()
        root.append(displayio.TileGrid(dots, pixel_shader=colors))
        board.DISPLAY.auto_refresh = False
        board.DISPLAY.refresh()
        for index in range(900):
            colors.make_transparent(255) if index % 2 else colors.make_opaque(255)
            dots[index] = 255
            board.DISPLAY.refresh()
    """
    board = pocketbug(drive=make_drive(tmp_path, code, IDLE))
    board.wait(5000)
    picture = board.picture()
    assert [picture.getpixel((at % 30, at // 30)) for at in range(900)] == [BLUE, BLACK] * 450


@pytest.mark.parametrize("bits", [1, 2, 4, 8])
def test_readinto_takes_a_bmps_rows_at_once(pocketbug, tmp_path, bits):
    stride = -(-WIDTH * bits // 32) * 4
    data = random.Random(bits).randbytes(stride * HEIGHT)
    code = f"""
        import bitmaptools, displayio
        for count in (2, 16, 256):
            bitmap = displayio.Bitmap({WIDTH}, {HEIGHT}, count)
            with open("rows", "rb") as file:
                bitmaptools.readinto(bitmap, file, {bits}, 4, True, False, True)
            print([bitmap[index] for index in range({WIDTH * HEIGHT})])
    """
    board = pocketbug(drive=make_drive(tmp_path, code, files={"rows": data}))
    digits = "".join(f"{byte:08b}" for byte in data)
    starts = [8 * stride * y + bits * x for y in reversed(range(HEIGHT)) for x in range(WIDTH)]
    values = [int(digits[start : start + bits], 2) for start in starts]
    assert printed(board) == [str([value % count for value in values]) for count in (2, 16, 256)]
