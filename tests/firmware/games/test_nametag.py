import shutil
import unicodedata

import pytest
import zxingcpp
from PIL import Image

from games.nametag import text_file
from games.nametag.qr import Code
from tests.support.helpers import choose
from tests.support.typist import retype

LINK = "https://example.org/zoe?x=1"
TEXTS = ["Zoë O'Neil", "Pronouns: she/her", LINK]
CLEAN = "\n".join(TEXTS) + "\n"


@pytest.fixture
def tag(pocketbug):
    def switch_on(file=None, without=(), **options):
        def alter(drive):
            if file is not None:
                (drive / "nametag.txt").write_bytes(file if type(file) is bytes else file.encode())
            for path in (path for name in without for path in drive.glob(f"lib/{name}*")):
                shutil.rmtree(path) if path.is_dir() else path.unlink()

        return pocketbug("nametag", alter_drive=alter, **options)

    return switch_on


def texts(board):
    return [board.state[key] for key in ("name", "line", "link")]


def words(board):
    return " ".join(board.text.split())


def scanned(board):
    board.play("wait 300\ntap A\nwait 1500")
    return [code.bytes.decode() for code in zxingcpp.read_barcodes(board.picture())]


def read(tmp_path, content):
    path = tmp_path / "nametag.txt"
    path.write_bytes(content if type(content) is bytes else content.encode())
    return text_file.read(str(path))


@pytest.mark.parametrize("board_name", ["palm", "pybadge", "picosystem"])
@pytest.mark.parametrize("link", [LINK, "https://example.org/é" + "x" * 84])
def test_the_code_is_read_from_a_screenshot(tag, board_name, link):
    assert scanned(tag(f"Zoë\n{link}", board=board_name)) == [link]


@pytest.mark.parametrize("length", [1, 17, 18, 32, 33, 53, 54, 78, 79, 106])
def test_a_code_of_any_length_needs_no_error_correction(length):
    data = (b"Pocketbug" * 12)[:length]
    job = Code(data)
    list(job.steps())
    code = job.packed
    side, picture = code[0], Image.new("L", (code[0] + 8,) * 2, 255)
    for at in range(side * side):
        if code[1 + at // 8] >> at % 8 & 1:
            picture.putpixel((4 + at % side, 4 + at // side), 0)
    found = zxingcpp.read_barcode(picture.resize((4 * side + 32,) * 2, Image.Resampling.NEAREST))
    assert (found.bytes, found.extra["UEC"]) == (data, 1)


def test_the_code_is_worked_out_once_for_each_text(tag, vm):
    board = tag(CLEAN, vm=vm)
    board.press("A")
    board.wait(450)
    assert "Working out the QR" in board.text
    board.wait(1000)
    board.reset()
    board.press("A")
    board.wait(450)
    assert [code.text for code in zxingcpp.read_barcodes(board.picture())] == [LINK]


def test_a_code_that_is_being_worked_out_gives_way_to_a_new_text(tag):
    board = tag("Ada\nAnalyst\n" + "https://example.org/" + "x" * 80)
    board.press("A", "SELECT")
    retype(board, "b.org")
    board.press("A")
    assert scanned(board) == ["b.org"]


@pytest.mark.parametrize("board_name", ["palm", "pybadge"])
def test_a_change_that_is_interrupted_ends_as_a_fresh_start_does(tag, board_name):
    board = tag(CLEAN, board=board_name)
    for button, ms in (("RIGHT", 50), ("A", 200), ("RIGHT", 100), ("A", 150), ("RIGHT", 800)):
        board.press(button)
        board.wait(ms)
    board.wait(1500)
    wiped = board.picture()
    board.reset()
    assert board.state["colors"] == "Sunny" and board.picture() == wiped


def test_typed_text_is_kept_and_the_newer_of_file_and_keyboard_wins(tag):
    board = tag("Ada\nAnalyst")
    assert scanned(board) == ["Ada"]
    board.play("wait 300\ntap A\ntap SELECT")
    retype(board, "Bo")
    board.press("START")
    board.reset()
    assert (texts(board), scanned(board)) == (["Bo", "Analyst", ""], ["Bo"])
    board.press("START", "SELECT")
    choose(board, "Go back to nametag.txt")
    assert texts(board) == ["Ada", "Analyst", ""]
    board.press("SELECT")
    retype(board, "Cy")
    board.write_file("nametag.txt", CLEAN)
    board.reset()
    assert (texts(board), scanned(board)) == (TEXTS, [LINK])
    (board.machine.drive / "nametag.txt").unlink()
    board.reset()
    assert texts(board) == TEXTS


@pytest.mark.parametrize("board_name", ["palm", "pybadge"])
@pytest.mark.parametrize("name", ["Bo", "Éloïse-Marie Ångström", "Å" + "W" * 31])
def test_any_name_lies_within_the_card(tag, board_name, name):
    board = tag(f"{name}\n{'Keeper of the great beetle house'}", board=board_name)
    items = [item for item in board.machine.ask_for_items("text") if item[3] != 8]
    assert "".join(item[4] for item in items).replace(" ", "").startswith(name.replace(" ", ""))
    assert all(x >= 0 and x + width <= 160 for x, _, width, _, _ in items)
    picture, (top, bottom) = board.picture(), (34, 136) if board_name == "palm" else (28, 107)
    for y in (top, bottom - 1):
        assert len({picture.getpixel((x, y)) for x in range(160)}) == 1
    assert name != "Bo" or items[0][2] == (75 if board_name == "palm" else 50)


def test_colours_and_lights_outlast_the_switch_and_the_hints_go(tag):
    board = tag(CLEAN, board="pybadge")
    board.press("RIGHT", "DOWN")
    assert "↑↓ Rainbow" in board.text
    seen = set()
    for _ in range(10):
        board.wait(500)
        seen.add(board.lights[0])
    assert len(seen) > 5 and "SELECT" not in board.text
    board.reset()
    assert (board.state["colors"], board.state["lights"]) == ("Blue", "Rainbow")
    board.press("UP", "UP")
    assert (board.state["lights"], set(board.lights)) == ("Off", {(0, 0, 0)})


def test_a_link_that_is_too_long_gets_a_message(tag):
    board = tag("Ada\nAnalyst\n" + "x" * 700)
    assert "The link is too long for a QR code" in words(board)
    board.press("A")
    assert scanned(board) == [] and "Too long for a QR code" in board.text


def test_a_missing_library_is_named(tag):
    board = tag(CLEAN, without=("adafruit_display_text",))
    assert "Put adafruit_display_text in lib" in words(board)
    board.press("A")
    board.wait(500)
    assert TEXTS[0] in board.text and scanned(board) == [LINK]


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CLEAN.replace("\n", " \r\n"),
        CLEAN.replace("\n", "\r\r").replace(" ", "\xa0"),
        "// My tag\n\t" + CLEAN.replace("'", "’").rstrip(),
        unicodedata.normalize("NFD", CLEAN),
        f'URL: {LINK}\nName = "{TEXTS[0]}"\n{TEXTS[1]}',
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path, content):
    assert read(tmp_path, content) == read(tmp_path, CLEAN) == (TEXTS, "")


@pytest.mark.parametrize(
    ("content", "found", "cause"),
    [
        (CLEAN.encode("utf-16"), [], "UTF-8"),
        (CLEAN.encode("cp1252"), [], "UTF-8"),
        ("{\\rtf1 Ada}", [], "plain text"),
        ("x" * 1025, [], "over 1 KB"),
        (CLEAN + "More", TEXTS, "more lines"),
        ("Łukasz", ["?ukasz", "", ""], "the font lacks"),
        ("x" * 33, ["x" * 32, "", ""], "cut to 32"),
    ],
)
def test_a_bad_file_names_its_cause(tmp_path, content, found, cause):
    result = read(tmp_path, content)
    assert result[0] == found and cause in result[1]
