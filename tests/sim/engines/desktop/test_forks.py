"""Forking only saves time: a board is the same without it, and nothing outlives its owner."""

import subprocess
import sys

import psutil
import pytest

from pocketbug.engines.desktop import forks
from pocketbug.engines.pipe import Stopped

pytestmark = pytest.mark.skipif(not forks.IS_AVAILABLE, reason="every engine is a new Python")

OWNER = """
from pocketbug.board.virtual import VirtualBoard
from pocketbug.start import Start
board = VirtualBoard(Start("snake"))
print("on", flush=True)
input()
"""


def played(board):
    board.play("tap A\nwait 500\ntap UP\nwait 500")
    return board.state, board.notes, board.machine.pixels, board.picture()


def test_a_new_python_plays_as_a_copy_does(pocketbug, monkeypatch):
    copy = played(pocketbug("snake", seed=3))
    monkeypatch.setattr(forks, "IS_AVAILABLE", False)
    monkeypatch.delattr(forks, "server")
    assert played(pocketbug("snake", seed=3)) == copy


def test_boards_go_on_when_the_server_has_been_killed(pocketbug):
    first = pocketbug("snake")
    server = forks.server().process
    server.kill()
    server.wait()
    assert played(first) == played(pocketbug("snake")) == played(pocketbug("snake"))


def test_a_killed_copy_names_the_signal(pocketbug):
    board = pocketbug("snake")
    (engine,) = psutil.Process(forks.server().process.pid).children()
    engine.terminate()
    with pytest.raises(Stopped, match="ended by signal 15"):
        board.wait(5000)


@pytest.mark.parametrize("is_killed", [False, True])
def test_no_process_outlives_an_owner_that_never_closed_its_board(tmp_path, monkeypatch, is_killed):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", OWNER], text=True, **pipes) as owner:
        assert owner.stdout.readline() == "on\n"
        server, engine = psutil.Process(owner.pid).children(recursive=True)
        if is_killed:
            owner.kill()
        owner.communicate("\n")
    engine.wait(20)
    # An orphan stays a zombie where nothing reaps it, as in many containers.
    for _ in range(400):
        try:
            if server.status() == psutil.STATUS_ZOMBIE or server.wait(0.05) is None:
                return
        except psutil.TimeoutExpired:
            continue
        except psutil.NoSuchProcess:
            return
    pytest.fail("the server is still running")
