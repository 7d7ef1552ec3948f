"""Any text reads the same on both engines, wherever the firmware takes text in.

MicroPython keeps text as UTF-8, and some of its methods work on the bytes. CPython knows
letter case, digits and spaces beyond ASCII, and MicroPython does not.
"""

import json
import random
import shutil
from functools import partial
from io import BytesIO

import pytest

from console.levels.reader import parse
from pocketbug.formats import level_files
from tests.support.helpers import choose, grid, make_game, open_game, saved

# Their UTF-8 shares a byte with a no-break space or a byte-order mark, or they have a case, a
# numeric value or a width that only CPython knows.
TRAPS = "àÀ»¿¢РпЯ你加！ßİıſ\u212a²٣\u3000\u2028\x85\xa0\ufeff😠"
PLANES = ((0xA1, 0x2FF), (0x400, 0x4FF), (0x4E00, 0x9FFF), (0xFF01, 0xFFEE), (0x1F600, 0x1F64F))
SNAKE = grid(20, {(2, 2): "321"})
READER = """
    def setup(self):
        with open("/games/probe/texts.txt", "rb") as file:
            for number, line in enumerate(file):
                print(json.dumps([str(item) for item in uses(number, line[:-1])]))
"""
USES = """
import json
from io import BytesIO

from console.engine.text import fit, tile_of
from console.pages.wrapping import wrap
from console.level import Format, Key, LevelError, in_series
from console.levels import progress
from console.levels.reader import parse
from console.saves.store import store
from console.cartridge import about_file
from console.saves.settings import Option
from console.widgets.menu import spread


class Tiny(Format):
    game = "tiny"
    size = 2
    keys = (Key("edges", "", ("klein",)), Key("goal", limits=(0, 9)))


def level(lines):
    try:
        keys = parse(BytesIO(("game: tiny\\n" + lines + "\\n..\\n..").encode()), Tiny()).keys
        return "|".join([keys[name] for name in sorted(keys)])
    except LevelError as error:
        return error.cause


def uses(number, data):
    text = data.decode("utf-8")
    for line in ("name: {}", "edges: {}lein", "goal: {}", "{}: 1", "{}", ".{}"):
        yield level(line.replace("{}", text))
    about = about_file.read("/games/probe/about-" + str(number) + ".txt")
    yield about.first("title")
    yield "|".join(about.modes())
    yield about.first("note", about.modes()[0])
    option = Option("probe", about.first("option"))
    yield "|".join([option.name, str(option.index)] + option.choices())
    yield "|".join(wrap((text + " ") * 12))
    yield spread(text, text) + fit(text * 9, 10)
    yield [tile_of(char) for char in text]
    yield in_series(text + text + "-a.txt")
    store.put("probe/tally/" + text, data)
    yield store.get(store.keys("probe/tally/")[0]).decode("utf-8")
    store.put("probe/tally/" + text, b"")
    progress.mark_solved("probe", text + ".txt", True)
    yield progress.mark_of(progress.marks("probe"), (text + ".txt").encode())
"""


def texts(count, seed=12):
    rng = random.Random(seed)

    def char():
        return rng.choice([rng.choice(TRAPS + " aZ7"), chr(rng.randint(*rng.choice(PLANES)))])

    return ["".join(char() for _ in range(rng.randint(1, 5))) for _ in range(count)]


@pytest.mark.parametrize("text", ["Voilà", "Р", "»a¿", "你", "！"])
def test_a_levels_name_keeps_its_first_and_last_letter(text):
    data = f"\ufeffgame: snake\nname:\xa0 {text}\xa0,\n{SNAKE}".encode()
    assert parse(BytesIO(data), level_files.formats()["snake"]).keys["name"] == text


def test_both_engines_make_the_same_of_any_text(pocketbug, tmp_path):
    samples = [*TRAPS, *texts(60)]
    game = make_game(tmp_path, READER, imports=USES)
    (game / "texts.txt").write_bytes("".join(text + "\n" for text in samples).encode())
    for number, text in enumerate(samples):
        about = "title: {0}\nmodes: {0}, b {0}\nnote {0}: {0}\noption: {0} = a{0}, {0}*\n"
        (game / f"about-{number}.txt").write_bytes(about.format(text).encode())
    results = []
    for vm in (False, True):
        board = pocketbug(game, vm=vm, source=True, heap=1 << 20)
        assert not board.fault, board.serial
        results.append([json.loads(line) for line in board.serial.split("\n")[:-1]])
    differences = [
        (text, desktop, micropython)
        for text, *answers in zip(samples, *results, strict=True)
        for desktop, micropython in zip(*answers, strict=True)
        if desktop != micropython
    ]
    assert differences == []


def test_any_text_gets_through_every_screen_of_a_game(pocketbug, tmp_path):
    words = [f"{text}É" for text in texts(8, seed=1)]
    about = "title: Probe\ntagline: {}\nmodes: x{},\nname x{}: Go {}\nbuttons: {}\nhelp: {}\n"
    about = about.format(words[0], words[1], words[1], words[2], words[3], " ".join(words * 3))
    about += f"option: {words[4]} = {words[5]}, {words[6]}\n"
    body = f"def on_press(self, button):\n    self.finish({words[7]!r}, tally={words[7]!r})"
    game, seen = make_game(tmp_path, body), []
    (game / "about.txt").write_bytes(about.encode())
    for vm in (False, True):
        # From source, since fewer games would need the drive linked anew.
        board = pocketbug(vm=vm, source=True, heap=1 << 20, alter_drive=partial(only, game))
        screens = []
        open_game(board, "Probe")
        for row, presses in (("How to", "B"), ("Options", "RIGHT B"), ("Go", "START B A")):
            choose(board, row)
            for button in presses.split():
                screens.append(board.text)
                board.press(button)
        board.wait(4000)
        assert not board.fault
        seen.append((screens, board.text, saved(board)))
    assert seen[0] == seen[1] and len(seen[0][2]) == 2


def only(game, drive):
    """As if it were copied by hand, with no other game beside it."""
    shutil.rmtree(drive / "games")
    shutil.copytree(game, drive / "games" / game.name)
