"""Plugged-in virtual boards, commands that go on running, and a cable that can go wrong."""

import queue
import select
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager, suppress

import serial

from pocketbug.board.plug.plugged import PluggedBoard
from pocketbug.board.plug.terminal import PseudoTerminal
from pocketbug.board.serial.connection import Connection
from pocketbug.start import Start

PATIENCE_S = 90  # Only a test that fails waits this long.
_NO_SYNC = "import os, runpy; os.sync = os.fsync = lambda *_: 0; runpy.run_module('pocketbug')"


def eventually(is_so):
    give_up_at = time.monotonic() + PATIENCE_S
    while not (found := is_so()):
        assert time.monotonic() < give_up_at
        time.sleep(0.02)
    return found


class Running:
    """A pocketbug command in a process of its own."""

    def __init__(self, *words):
        command = [sys.executable, "-c", _NO_SYNC, *map(str, words)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, encoding="utf-8", **pipes)
        self._lines = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put("")

    def until(self, text):
        """All that it prints, up to the next line that has this."""
        seen, give_up_at = "", time.monotonic() + PATIENCE_S
        while text not in seen:
            line = ""
            with suppress(queue.Empty):
                line = self._lines.get(timeout=max(0, give_up_at - time.monotonic()))
            assert line, f"no {text!r} in {seen!r}"
            seen += line
        return seen

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(PATIENCE_S)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()


class Plug(Running):
    def __init__(self, drive, *words):
        self.drive, self.saves = drive, drive.with_name(drive.name + "-saves")
        super().__init__("plug", drive, "--headless", "--saves", self.saves, *words)
        first = self.until("\n")
        assert first.startswith("port: "), first
        self.port = first.removeprefix("port: ").strip()


class Terminal(serial.Serial):
    """What a person's terminal program would see."""

    def __init__(self, port):
        super().__init__(port, 115200, timeout=PATIENCE_S)

    def until(self, text):
        seen = self.read_until(text.encode()).decode(errors="replace")
        assert seen.endswith(text), seen
        return seen


class Cable:
    """A port that leads to a board's. All that passes goes through `to_board` or `to_computer`."""

    def __init__(self, port, link, to_board=bytes, to_computer=bytes):
        self.port = str(link)
        self._near, self._far = PseudoTerminal(link), serial.Serial(port, timeout=0)
        self._filters = to_board, to_computer
        self._is_pulled = False
        self._thread = threading.Thread(target=self._carry, daemon=True)
        self._thread.start()

    def _carry(self):
        to_board, to_computer = self._filters
        while not self._is_pulled:
            select.select([self._far], [], [], 0.002)
            self._near.receive()
            if self._near.incoming:
                self._far.write(to_board(self._near.take(4096)))
            if data := self._far.read(4096):
                self._near.send(to_computer(data))
        self._near.close()
        self._far.close()

    def pull(self):
        self._is_pulled = True

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.pull()
        self._thread.join()


@contextmanager
def in_step(drive, monkeypatch, vm=False, listener=None):
    """A plugged-in board in this process, and its port. Its time passes as the port is read."""
    terminal = PseudoTerminal(drive.with_name("port"))
    start, read = Start(board="pybadge"), Connection.read
    with closing(terminal), PluggedBoard(start, drive, terminal, vm, listener) as board:
        monkeypatch.setattr(Connection, "read", lambda port: (board.wait(20), read(port)))
        with Connection(str(terminal.link)) as port:
            yield board, port
