import struct

import pytest
from PIL import Image

from tests.support.helpers import make_game

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture
def drawn(pocketbug, tmp_path, vm):
    """A game that makes `self.it`, and takes one step at each press."""

    def switch_on(drawing, *steps, **options):
        body = f"def setup(self):\n    self.it = it = self.add({drawing})\n"
        body += f"    self.steps = [{', '.join('lambda: ' + step for step in steps)}]\n"
        body += "def on_press(self, _):\n    self.steps.pop(0)()"
        return pocketbug(make_game(tmp_path, body), vm=vm, **options)

    (tmp_path / "probe").mkdir()
    return switch_on


def area(board, color):
    """The box around all of one colour."""
    picture = board.picture()
    mask = Image.new("1", picture.size)
    mask.putdata([pixel == color for pixel in zip(*[iter(picture.tobytes())] * 3, strict=True)])
    return mask.getbbox()


def texts(board, count):
    return [board.press("A") or board.text for _ in range(count)]


def test_a_text_without_columns_grows(drawn):
    steps = 'it.show("Hello, world")', 'it.show("x")', "it.show_number(-1234567)"
    assert texts(drawn('Text(2, 2, "Hi")', *steps), 3) == ["Hello, world", "x", "-1234567"]


def test_numbers_within_columns(drawn):
    steps = [f"it.show_number({each})" for each in ("-7", "-7000", "7000", "-5, 2", "0", "-1, 9")]
    shown = texts(drawn("Text(2, 2, columns=3)", *steps), 6)
    assert shown == ["-7", "-99", "999", "-05", "0", "-01"]


@pytest.mark.parametrize("scale", [1, 2, 3])
def test_a_text_has_a_size_and_changes_colour(drawn, scale):
    board = drawn(f'Text(9, 9, "H", 0xFF0000, scale={scale})', "it.set_color(0x00FF00)")
    box = (9, 9, 9 + 5 * scale, 9 + 7 * scale)
    assert area(board, RED) == box
    board.press("A")
    assert (area(board, RED), area(board, GREEN)) == (None, box)


def test_a_colour_changes_for_one_drawing_alone(drawn):
    steps = "self.add(Box(20, 0, 4, 4, 0xFF0000))", "it.set_color(0x0000FF)"
    board = drawn("Box(0, 0, 4, 4, 0xFF0000)", *steps)
    board.press("A", "A")
    assert (area(board, BLUE), area(board, RED)) == ((0, 0, 4, 4), (20, 0, 24, 4))


def test_names_keep_their_accents(drawn):
    assert drawn('Text(2, 2, "Voilà ¿ÅÿØß Ж")').text == "Voilà ¿ÅÿØß ?"


def test_a_box_changes_size_and_may_be_empty(drawn):
    sizes = [(30, 4), (12, 4), (12, 9), (0, 9), (-3, 2), (70, 1)]
    board = drawn("Box(5, 6, 0, 4, 0xFF0000)", *[f"it.resize{size}" for size in sizes])
    assert area(board, RED) is None
    for width, height in sizes:
        board.press("A")
        assert area(board, RED) == ((5, 6, 5 + width, 6 + height) if width > 0 else None)


def bmp(rows, colors, top_down=False):
    """8 bits a pixel."""
    lines = [bytes(row).ljust(-(-len(row) // 4) * 4, b"\0") for row in rows]
    palette = b"".join(bytes((blue, green, red, 0)) for red, green, blue in colors)
    height = -len(rows) if top_down else len(rows)
    header = struct.pack("<IiiHHI12xI4x", 40, len(rows[0]), height, 1, 8, 0, len(colors))
    start = b"BM" + struct.pack("<8xI", 54 + len(palette))
    return start + header + palette + b"".join(lines if top_down else lines[::-1])


@pytest.mark.parametrize("top_down", [False, True])
def test_a_sprite_is_the_right_way_up_and_flips(drawn, tmp_path, top_down):
    (tmp_path / "probe/a.bmp").write_bytes(bmp([[1, 0], [0, 0]], [BLUE, RED], top_down))
    flips = "it.flip(True)", "it.flip(True, True)", "it.flip(False)"
    board = drawn('Sprite(self.sheet("a.bmp", 2))', *flips)
    for corner in ((0, 0), (1, 0), (1, 1), (0, 0)):
        assert area(board, RED)[:2] == corner
        board.press("A" if corner != (0, 0) or not board.machine.now else "START")


def test_a_sprite_animates_by_the_time(drawn, tmp_path):
    (tmp_path / "probe/a.bmp").write_bytes(bmp([[0, 1, 2]], [RED, GREEN, BLUE]))
    times = (0, 99, 100, 200)
    board = drawn(
        'Sprite(self.sheet("a.bmp", 1))', *[f"it.animate((2, 1), 100, {t})" for t in times]
    )
    shown = [board.press("A") or board.picture().getpixel((0, 0)) for _ in times]
    assert shown == [BLUE, BLUE, GREEN, BLUE]


def test_a_sheet_of_one_colour_shows(drawn, tmp_path):
    (tmp_path / "probe/a.bmp").write_bytes(bmp([[0] * 4] * 4, [GREEN]))
    assert area(drawn('Sprite(self.sheet("a.bmp", 4))'), GREEN) == (0, 0, 4, 4)


@pytest.mark.parametrize(
    ("keep", "size", "cause"),
    [
        (-1, 4, "is cut short"),
        (20, 4, "is cut short"),
        (0, 4, "is not an indexed, uncompressed BMP"),
        (None, 3, "is 8x4; 3x3 tiles do not divide that"),
    ],
)
def test_a_bad_sheet_names_its_file_and_the_cause(drawn, tmp_path, keep, size, cause):
    def spoil(drive):
        (drive / "games/probe/a.bmp").write_bytes(whole[:keep])

    (tmp_path / "probe/a.bmp").write_bytes(whole := bmp([[0] * 8] * 4, [RED, GREEN]))
    board = drawn(f'Sprite(self.sheet("a.bmp", {size}))', alter_drive=spoil)
    assert board.fault == f"games/probe/game.py:6: ValueError: /games/probe/a.bmp {cause}"


def test_a_text_follows_a_list_that_changes(pocketbug, tmp_path):
    body = """
        def setup(self):
            self.bag, self.text = [1], self.add(Text(0, 0))
        def on_press(self, button):
            self.bag.append(2)
        def draw(self):
            self.text.show(self.bag)
    """
    board = pocketbug(make_game(tmp_path, body))
    board.press("A")
    assert board.text == "[1, 2]"
