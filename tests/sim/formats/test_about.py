"""about.txt, through the desktop's checks and the board's own reader."""

import pytest

from console.cartridge import about_file
from pocketbug import firmware
from pocketbug.formats import about
from tests.support.helpers import make_game


@pytest.fixture
def read(tmp_path, capsys):
    """What a board makes of a file that was copied by hand, and the desktop's warnings."""

    def read(text):
        (path := tmp_path / "about.txt").write_bytes(text.encode())
        about.read_about(path)
        return about_file.read(str(path)), capsys.readouterr().err.replace(f"{path}:", "")

    return read


@pytest.mark.parametrize(
    ("line", "modes"),
    [
        ("modes: time attack, zen  garden", ["time attack", "zen garden"]),
        ("modes: Time Attack,", ["time attack"]),
        ("modes: easy hard", ["easy", "hard"]),
        ("Modes :\tEasy,hard // for now", ["easy", "hard"]),
        ("modes: // none yet", ["play"]),
    ],
)
def test_where_there_is_a_comma_only_commas_part_the_modes(read, line, modes):
    found, warnings = read(line)
    assert (found.modes(), about.modes(line), warnings) == (modes, modes, "")


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("title: Dodge // for now", "title", "Dodge"),
        ("\ufeffTitle:\xa0Voilà\xa0", "title", "Voilà"),
        (
            "tagline: See https://example.org/a//b // mine",
            "tagline",
            "See https://example.org/a//b",
        ),
        ("scores: No", "scores", "no"),
        ("scores: yes", "scores", ""),
        ("scores: Best times", "scores", "Best times"),
        ("option: Speed: Slow, Fast", "option", "Speed = Slow, Fast"),
        ("option: Time = 1:00, 2:00", "option", "Time = 1:00, 2:00"),
        ("fps: 30", "fps", "30"),
        ("rank: Time", "rank", "time"),
        ("countdown: YES", "countdown", "yes"),
        ("kind: App", "kind", "app"),
        ("// title: Old\n# title: Older\ntitle: New", "title", "New"),
    ],
)
def test_a_line_is_read_as_meant(read, line, key, value):
    found, warnings = read(line)
    assert (found.first(key), warnings) == (value, "")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_lines_hold_for_their_modes(read, ending):
    lines = ["modes: time attack, zen", "note: Any", "note Time  Attack: Quick", "buttons zen: Z"]
    lines += ["buttons: All", "help 1: " + "é" * 200, "help 2: Two", "help: Three"]
    found, warnings = read(ending.join(lines))
    assert [found.first("note", mode) for mode in found.modes()] == ["Quick", "Any"]
    assert (found.all("buttons", "zen"), found.all("buttons")) == (["Z", "All"], ["All"])
    pages = [found.help(page) for page in range(found.help_pages)]
    assert pages == ["é" * 200, "Two", "Three"]
    assert warnings == ""


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("note esy: Slow", '"esy" is no mode, so this is skipped; did you mean "easy"?'),
        ("note easy hard: Both", "put a comma after each mode"),
        ("buttons 1: A jumps", "the modes are easy, hard"),
        ("help easy: Relax", "help takes no mode"),
        ("option Speed: Slow, Fast", "option takes no mode"),
        ("modes: zen", "line 1 gives modes already"),
        ("name: Dodge", "this names every mode"),
        ("title: Dodge// for now", "put a space before it"),
        ("scores: no # for now", "this # is taken as text"),
        ("option: Speed = Slow Fast", "an option needs a name and its choices"),
        ("option: Speed = Slow*, Fast*", "only one choice can be the default"),
        ("fps: 45", "fps must be 60 or 30; it is taken as 60"),
        ("rank hard: lowest", "rank must be score or time"),
        ("title\u3000: Dodge", "this line is skipped"),
    ],
)
def test_a_doubtful_line_gets_a_warning(read, line, warning):
    warnings = read("modes: easy hard\r\n" + line)[1]
    assert warnings.startswith("2: warning: ") and warning in warnings
    assert warnings.count("\n") == 1


def test_pages_out_of_order_get_a_warning(read):
    assert read("help 2: B\nhelp 1: A")[1].startswith("2: warning: the pages are shown in")


def test_the_built_in_games_get_no_warning(read):
    paths = list(firmware.FIRMWARE.glob("games/*/about.txt"))
    assert paths and [read(path.read_text("utf-8"))[1] for path in paths] == [""] * len(paths)


def test_required_libraries_come_with_their_lines(tmp_path):
    (path := tmp_path / "about.txt").write_text("requires: a_b, c // d\n\nRequires: e f\n")
    assert about.required(path) == [("a_b", 1), ("c", 1), ("e", 3), ("f", 3)]


def test_the_file_is_opened_once_for_all_but_the_help(read, tmp_path):
    found, _ = read("title: A\nmodes: b c\nhelp: D")
    found.modes()
    (tmp_path / "about.txt").unlink()
    assert (found.first("title"), found.help_pages, found.all("option")) == ("A", 1, [])


def test_a_mode_with_a_space_plays(pocketbug, tmp_path, vm):
    body = "def state(self):\n    return {'mode': self.mode}"
    game = make_game(tmp_path, body, about="modes: time attack, Zen Garden\n")
    assert pocketbug(game, mode="ZEN garden", vm=vm).state == {"mode": "zen garden"}
