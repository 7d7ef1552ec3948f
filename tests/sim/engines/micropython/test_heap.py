"""What the MicroPython engine loads, and what counts against its heap."""

from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode
from tests.support.helpers import choose, make_game

STANDINS_KB = 40  # The share of the heap that its limit was chosen for.


def test_the_standins_keep_to_their_share_and_a_bitmap_counts_half_as_much_again(program):
    code = """
        import gc, displayio
        gc.collect()
        before = gc.mem_alloc()
        bitmap = displayio.Bitmap(160, 128, 256)
        gc.collect()
        print(before, gc.mem_alloc() - before, gc.mem_alloc() + gc.mem_free())
    """
    standins, bitmap, heap = map(int, program(code, vm=True).serial.split())
    assert standins <= STANDINS_KB * 1024 and heap <= 240 * 1024
    assert 0 <= bitmap - 1.5 * 160 * 128 < 300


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
