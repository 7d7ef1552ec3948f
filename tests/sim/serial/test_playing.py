"""Scripts and tests over the port end as they do on a virtual board."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from pocketbug.board.serial.connection import Connection
from pocketbug.board.serial.real import RealBoard
from pocketbug.drive.build import layout
from pocketbug.errors import UserError
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import Start
from tests.sim.serial.games import CRASH_LINE, PROBE, STARTS_PROBE
from tests.sim.serial.rig import Plug, Terminal, eventually, in_step

PRESSES = "tilt -37 100\nlight 63\nwait 40\ntap A\ntap LEFT\nhold RIGHT\nwait 430\ntap UP\n"
PRESSES += "tap DOWN\n" * 6 + "wait 9\nrelease RIGHT\nwait 51\n"
PEN = "pen 3 4\nwait 50\ndrag 9 9\nwait 17\ndrag 159 0\nwait 17\nlift\nwait 60\npen 7 8\n"


def ending(board):
    looks = board.game, board.screen, board.state, board.text, board.picture().tobytes()
    return board.now, *looks


@pytest.mark.parametrize(
    ("name", "board_id", "vm"),
    [
        ("pybadge", "pybadge", True),
        ("pygamer", "pygamer", False),
        ("palm", "palm", False),
    ],
)
@pytest.mark.sampled(1)
def test_every_input_arrives_in_the_same_frame(pocketbug, make_drive, probe, name, board_id, vm):
    if vm:
        require_micropython()
    virtual = pocketbug(probe, board=name, seed=5, vm=vm)
    with (
        Plug(make_drive(board_id), *["--vm"] * vm) as plug,
        Connection(plug.port) as port,
        RealBoard(port, Start(probe, seed=5)) as real,
    ):
        for board in (real, virtual):
            board.play(PRESSES + PEN * (name == "palm"))
            board.frame(3)
        assert ending(real) == ending(virtual)
        assert len(real.state["log"]) > 20 and real.text == "Zoë ★ one"
        assert real.serial == "word one\n" and len(real.frame_ms) == real.now * 3 // 50

        for board in (real, virtual):
            board.press("START")
            board.frame()  # The mark of a save is on the panel till then, and in no layer.
        assert ending(real) == ending(virtual) and "Resume" in real.text

        for board in (real, virtual):
            board.reset()
            board.play("hold UP\ntap B")
        assert real.screen == "error" and real.fault == virtual.fault
        assert real.fault.startswith(f"games/probe/game.py:{CRASH_LINE}: ")
        assert 'File "console/engine/scene.py"' in real.serial and ".mpy" not in real.serial


def test_run_answers_as_without_a_port(cli, plug):
    Path("s.txt").write_text("game snake\nlevel 2\nseed 3\ntap A\nwait 500\ntap DOWN\nwait 300\n")
    words = "run", "--script", "s.txt", "--json"
    here = json.loads(cli(*words, "--board", "pybadge", "--png", "here.png").out)
    there = json.loads(cli(*words, "--port", plug.port, "--png", "there.png").out)
    assert [there[key] for key in ("game", "screen", "state")] == ["snake", "play", here["state"]]
    assert len(there["frame_ms"]) == 49 and there["free_heap"] > 0 and there["text"]
    assert Image.open("here.png").tobytes() == Image.open("there.png").tobytes()


def test_a_test_has_saves_of_its_own_and_the_players_are_kept(make_drive, probe, pocketbug):
    player = pocketbug(probe, board="pybadge")
    player.press("A", "A", "A", "START")
    player.wait(2000)
    memory = player.machine.memory.read()
    drive = make_drive(more=STARTS_PROBE)
    layout.write({"nvm.bin": memory}, drive.with_name(drive.name + "-saves"))
    with Plug(drive) as plug, Connection(plug.port) as port:
        eventually(lambda: list(drive.glob("saves/*")))
        before = layout.read_folder(drive)
        with RealBoard(port, Start(probe)) as real:
            assert real.state["gold"] == 0
            real.press("A", "START")
            real.wait(2000)
            real.reset()
            assert real.state["gold"] == 1
        with RealBoard(port, Start(probe), memory) as real:
            real.press("A", "START")
            assert real.state["gold"] == 4
        assert ["gold", False, 3] in port.ask("state")
    assert (plug.saves / "nvm.bin").read_bytes() == memory
    assert layout.read_folder(drive) == before


def test_what_the_serial_side_takes_of_the_heap(make_drive, probe, monkeypatch):
    require_micropython()
    heard = {}

    def in_use():
        """Less the names, whose table grows in large steps that any other code may bring on."""
        board.wait(100)
        return board.machine.ask("heap") - heard["heap"].parts["names"]

    drive = make_drive(more=STARTS_PROBE)
    with in_step(drive, monkeypatch, vm=True, listener=heard.__setitem__) as (board, port):
        players = in_use()
        assert port.ask("text")
        assert in_use() - players < 1024  # Only `print` stays.
        assert RealBoard(port, Start(probe)).text
        assert 2048 < in_use() - players < 8192


def test_a_game_is_put_into_a_situation(plug, probe):
    with Connection(plug.port) as port, RealBoard(port, Start(probe, values={"gold": 40})) as real:
        real.set("log", [[1], "é"])
        real.play("set log.0.0 5\ncall on_press 4")
        assert real.state["log"][:2] == [[5], "é"] and real.state["gold"] == 41
        assert real.call("log.index", "é") == 1
        with pytest.raises(UserError, match="AttributeError.*lifes"):
            real.set("lifes", 1)


def test_a_console_that_dies_or_has_stopped_is_started_again(plug, probe):
    with Terminal(plug.port) as terminal:
        terminal.write(b"\x03")
        terminal.until("KeyboardInterrupt")
    with Connection(plug.port) as port:
        with RealBoard(port, Start(probe)) as real:
            real.play("hold DOWN\ntap B\nwait 100")
            assert (real.screen, real.state) == ("error", {}) and "SystemExit" in real.fault
        assert port.ask("place") == [None, "launcher"]


def test_a_stuck_game_is_named_by_its_line(make_drive, tmp_path, monkeypatch):
    game = b"from console.api import BaseGame\nclass Game(BaseGame):\n def on_press(self, b):\n"
    game += b"  while True: self.random.below(2) and print(end='')\n"
    files = {"games/stuck/game.py": game, "games/stuck/about.txt": b"title: Stuck\n"}
    with Plug(make_drive(more=files)) as plug, Connection(plug.port) as port:
        real = RealBoard(port, Start("stuck"))
        ask = port.ask
        monkeypatch.setattr(port, "ask", lambda *words: ask(*words, patience_s=0.2))
        real.press("A")
        assert real.fault.startswith("games/stuck/game.py:4: the program is stuck here")


def test_the_player_gets_the_board_back_when_the_computer_goes(plug, probe):
    with Connection(plug.port) as port:
        RealBoard(port, Start(probe))

    def place():
        with Connection(plug.port) as port:
            return port.ask("place")

    eventually(lambda: place() == [None, "launcher"])


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (("--board", "palm"), 2, "this is for palm, and the board on the port is pybadge"),
        (("--vm",), 2, "does not go with --port"),
        (("--saves", "."), 2, "takes no saves"),
        (("pong",), 2, "pong is neither a game"),
        (("probe",), 1, "games/probe/game.py is missing or differs; run pocketbug deploy --game"),
    ],
)
def test_what_the_board_cannot_play_is_refused(cli, plug, words, status, cause):
    layout.write(PROBE | {"game.py": PROBE["game.py"] + b"edited = True\n"}, Path("probe"))
    assert cause in cli("run", *words, "--port", plug.port).complaint(status)


TESTS = """
def test_on_the_board(pocketbug, vm):
    board = pocketbug({probe!r}, vm=vm)
    board.press("A")
    assert board.state["gold"] == 1 and board.frame_ms

def test_each_starts_afresh(pocketbug):
    assert pocketbug({probe!r}, board="pygamer").state["gold"] == 0

def test_that_fails(pocketbug):
    assert pocketbug({probe!r}).state["gold"] == 99

def test_for_another_screen(pocketbug):
    pocketbug({probe!r}, board="palm")

def test_that_listens(pocketbug):
    assert pocketbug({probe!r}).notes == []
"""


def test_pytest_runs_its_tests_on_the_board(plug, probe, tmp_path):
    (tmp_path / "test_it.py").write_text(TESTS.format(probe=str(probe)))
    command = [sys.executable, "-m", "pytest", "-qrs", "--pocketbug-port", plug.port]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "1 failed, 2 passed, 3 skipped" in out and "assert 0 == 99" in out, out
    assert "only a virtual board has `notes`" in out and "this is for palm" in out
