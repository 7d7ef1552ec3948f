"""What the MicroPython engine loads, and how it holds a program to a PyBadge's heap."""

import subprocess

import pytest

from pocketbug.bench import generated_games
from pocketbug.circuitpython import heap
from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode
from pocketbug.engines.micropython.program import find_micropython
from pocketbug.pytest_plugin import require_micropython
from tests.support.helpers import choose, make_game

# The bytes that each takes on CircuitPython 10.3's 32-bit interpreter.
REAL_SIZES = {
    "Bitmap(16, 16, 2)": 112,
    "Bitmap(16, 16, 256)": 304,
    "Palette(2)": 48,
    "Palette(16)": 272,
    "TileGrid(art, pixel_shader=inks)": 96,
    "TileGrid(art, pixel_shader=inks, width=10, height=10)": 208,
    "Group()": 80,
    "bytearray(200)": 224,
    "'a line of dialogue, number %d' % n": 48,
    "[n] * 20": 96,
    "[n / 3, n / 7, n / 9]": 32,
    "{1: n, 2: n, 3: n, 4: n}": 48,
    "(n, n, n, n, n)": 32,
}
REAL_MODULE = 2896  # Its code and its names.
WEIGHING = """
import gc
from displayio import Bitmap, Group, Palette, TileGrid
art, inks, kept = Bitmap(8, 8, 2), Palette(2), []
def used():
    gc.collect()
    return gc.mem_alloc()
def weigh(make):
    things = [None] * 100
    kept.append(things)
    before = used()
    for n in range(100):
        things[n] = make(n)
    print((used() - before) / 100)
"""


def weighing_game(folder):
    weighs = "".join(f"weigh(lambda n: {make})\n" for make in REAL_SIZES)
    weighs += "before = used()\nfrom . import part\nprint(used() - before)"
    game = make_game(folder, "pass", imports=WEIGHING + weighs)
    (game / "part.py").write_text(generated_games.source("part", 120, 0))
    return game


def test_objects_and_code_weigh_what_they_do_on_circuitpython(pocketbug, tmp_path):
    board = pocketbug(weighing_game(tmp_path), vm=True, heap=1 << 19)
    *sizes, module = map(float, board.serial.split())
    assert dict(zip(REAL_SIZES, sizes, strict=True)) == pytest.approx(REAL_SIZES, abs=4)
    # Its names may be the ones that open a new pool.
    assert module in [pytest.approx(REAL_MODULE + pool, abs=150) for pool in (0, 3872)]


@pytest.mark.parametrize(("count", "step"), [(619, 0), (620, 3872), (1259, 0), (1260, 7712)])
def test_the_table_of_names_grows_in_steps(count, step):
    assert heap.names_bytes(count + 1, 0) - heap.names_bytes(count, 0) == step


def test_micropython_can_run_the_model():
    require_micropython()
    call = "print(describe(parts(90_000, {'pictures': 20_000}, 700, 6000)))"
    with open(heap.__file__, encoding="utf-8") as file:
        command = [find_micropython(), "-c", file.read() + call]
    printed = subprocess.run(command, capture_output=True, text=True).stdout
    assert printed == "console 68.4, pictures 19.5, names 13.4, margin 7.1\n"


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("self.cave = bytearray(75_000)", "the largest is self.cave, with 73.3 KB"),
        ("self.story = 'x' * 75_000", "the largest is self.story, with 73.3 KB"),
        ("self.art = Bitmap(300, 250, 256)", "132: pictures 73.3"),
        ("self.rows = [[n] * 20 for n in range(800)]", "the largest is self.rows"),
        ("self.view = memoryview(bytearray(75_000))", "132: data 7"),
        ("self.start(9999 for _ in bytearray(75_000))", "only a task or a function holds"),
        ("len(bytes(75_000))", "an object that lasts less than a frame"),
        ("self.dots = [Box(0, 0, 1, 1, 1) for _ in range(9000)]", "games/probe/game.py:6: "),
    ],
    ids=["bytes", "text", "picture", "objects", "view", "in a task", "passing", "far too much"],
)
def test_what_a_pybadge_has_no_room_for_is_refused_by_name(pocketbug, tmp_path, statement, cause):
    body = f"def on_press(self, _):\n    {statement}"
    board = pocketbug(make_game(tmp_path, body, imports="from displayio import Bitmap"), vm=True)
    board.play("tap A\nwait 50")
    assert board.screen == "error" and "MemoryError: a PyBadge would need" in board.failure()
    assert cause in board.failure() and not board.failure().startswith("console/")
    board.play("wait 600\ntap B\nwait 100")
    assert board.screen == "launcher"


def test_a_large_round_can_begin_again(pocketbug, tmp_path):
    game = make_game(tmp_path, "def setup(self):\n    self.cave = bytearray(45_000)")
    board = pocketbug(game, vm=True)
    for _ in range(2):
        board.press("START")
        choose(board, "Restart")
        board.wait(50)
    assert (board.screen, board.failure()) == ("play", "")


def test_the_limit_is_where_mem_free_says(program):
    code = """
        import gc, time
        gc.collect()
        kept = [bytearray(gc.mem_free() * 94 // 100)]
        time.sleep(0.01)
        print("fits")
        kept.append(bytearray(6000))
        time.sleep(0.01)
    """
    board = program(code, vm=True)
    board.wait(50)
    assert board.serial.startswith("fits")
    assert board.failure().startswith("code.py:7: MemoryError: a PyBadge would need 13")


def test_a_game_that_has_been_left_is_freed(pocketbug, tmp_path):
    """The heap is too large to need a restart."""
    game = make_game(tmp_path, "ballast = bytearray(60_000)")
    board = pocketbug(game, vm=True, heap=1 << 21)
    playing = board.machine.ask("heap")
    board.press("START")
    choose(board, "Quit")
    while board.screen != "launcher":
        board.press("B")
    assert board.machine.ask("heap") < playing


def test_it_runs_bytecode_unless_told_and_a_compiled_drive_runs_on_both(pocketbug, tmp_path, vm):
    def kinds(board):
        return {path.suffix for path in board.machine.drive.glob("games/ox/game.*")}

    layout.write(bytecode.compiled(layout.files()), tmp_path)
    board = pocketbug("ox", drive=tmp_path, vm=vm)
    assert (board.screen, kinds(board)) == ("play", {".mpy" if vm else ".py"})
    if vm:
        assert kinds(pocketbug("ox", vm=True)) == {".mpy"}
        board = pocketbug("ox", vm=True, source=True)
        assert (board.screen, kinds(board)) == ("play", {".py"})


def test_the_names_of_games_that_are_not_played_take_no_room(pocketbug, tmp_path):
    files = layout.files()
    for number in range(16):
        methods = "".join(f"    def game_{number}_does_{n}(self): pass\n" for n in range(40))
        source = "from console.api import BaseGame\nclass Game(BaseGame):\n" + methods
        files[f"games/g{number}/game.py"] = source.encode()
        files[f"games/g{number}/about.txt"] = f"title: Game {number}\n".encode()
    layout.write(bytecode.compiled(files), tmp_path)
    board = pocketbug(drive=tmp_path, vm=True)
    assert (board.screen, board.failure()) == ("launcher", "")
    assert pocketbug("g15", drive=tmp_path, vm=True).screen == "play"
