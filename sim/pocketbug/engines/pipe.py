"""The desktop's end of the pipe to an engine's process."""

import contextlib
import json
import math
import os
import queue
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

from pocketbug.errors import UserError

_MARK = "\x1e"
_PATIENCE_S = 20
_POLL_S = 0.1
_LONGEST_GAP_S = 1
# So that a run cannot be changed by the order of sets, by a home folder's name, or by numpy's
# idle threads, whose processor time the watchdog would count. The engine flushes as it halts.
ENVIRONMENT = {
    "PYTHONUNBUFFERED": "",
    "PYTHONHASHSEED": "0",
    "MICROPYPATH": ".frozen",
    "OPENBLAS_NUM_THREADS": "1",
}
# With this many lines unread, a program that prints without end waits for its reader.
_MAX_BACKLOG = 1000


class Stopped(UserError):
    """The engine's process has ended, or no longer answers."""


class NotJson(str):
    """An item that could not be read, as the engine sent it."""


class Failed(Exception):
    """A question has raised an exception in the engine. This holds its traceback."""


class Answer(NamedTuple):
    value: Any
    items: list[Any]  # What was sent in pieces before it.


class Process(Protocol):
    stdin: IO[str] | None
    stdout: IO[str] | None  # It carries the standard error too.

    def send_signal(self, number: int, /) -> None: ...
    def kill(self) -> None: ...
    def wait(self) -> int: ...


def spawn(command: list[str], folder: Path) -> Process:
    return subprocess.Popen(
        command,
        cwd=folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env=os.environ | ENVIRONMENT,
    )


def _cause(status: int, last_line: str) -> str:
    if status < 0:
        return f"its process was ended by signal {-status} ({signal.strsignal(-status)})"
    return last_line or f"its process ended with status {status}"


class Pipe:
    def __init__(
        self,
        process: Process,
        on_message: Callable[[str, Any], None],
        interrupt_after_s: float = math.inf,
    ) -> None:
        self.has_ended = False  # Whether its program has ended.
        self._interrupt_after_s = interrupt_after_s
        self._on_message = on_message
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._process = process
        self._is_closed = False
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line)
                while self._lines.qsize() > _MAX_BACKLOG and not self._is_closed:
                    time.sleep(0.001)
        self._lines.put("")

    def send(self, message: object, at_once: bool = True) -> None:
        """Without `at_once`, the message waits for the next one, so the engine wakes only once."""
        assert self._process.stdin
        with contextlib.suppress(OSError, ValueError):  # The next wait says why it has gone.
            self._process.stdin.write(json.dumps(message, ensure_ascii=False) + "\n")
            if at_once:
                self._process.stdin.flush()

    def wait_for(self, *kinds: str) -> tuple[str, Any]:
        """Pass on all else that the engine says, until it says one of these."""
        said = ""
        for line in self._incoming():
            if not line:
                self._lines.put("")
                break
            serial, mark, message = line.partition(_MARK)
            if serial:
                said = serial.strip()
                self._on_message("serial", serial)
            if mark:
                kind, _, text = message.partition(" ")
                try:
                    value = json.loads(text)
                except ValueError:
                    if kind == "item" and kind in kinds:
                        return kind, NotJson(text)
                    # The program printed our mark itself, or died in mid-line.
                    self._on_message("serial", message)
                    continue
                if kind == "stopped":
                    self.close()
                    raise Stopped(value)
                self.has_ended |= kind == "done"
                if kind in kinds:
                    return kind, value
                self._on_message(kind, value)
        self.close()
        raise Stopped("the board has stopped: " + _cause(self._process.wait(), said))

    def ask(self, question: object) -> Answer:
        self.send(["ask", question])
        items: list[Any] = []
        while True:
            kind, value = self.wait_for("answer", "item", "failed", "halt")
            if kind == "halt":  # Its own failure could not be reported, for want of heap.
                raise Stopped("looking at the program has disturbed it")
            if kind == "failed":
                raise Failed(value)
            if kind == "answer":
                return Answer(value, items)
            items.append(value)

    def _incoming(self) -> Iterator[str]:
        """Printing is a sign of life, except from a program that was due to be interrupted."""
        interrupt_at, give_up_at = self._interrupt_after_s, float(_PATIENCE_S)
        waited, before = 0.0, time.monotonic()
        while waited < give_up_at:
            if waited >= interrupt_at and os.name == "posix":
                interrupt_at = math.inf
                self._process.send_signal(signal.SIGINT)
            with contextlib.suppress(queue.Empty):
                yield self._lines.get(timeout=_POLL_S)
                if self._interrupt_after_s == math.inf:
                    give_up_at = waited + _PATIENCE_S
            # A longer gap is our own doing, as when this process was suspended by Ctrl-Z.
            waited += min(time.monotonic() - before, _LONGEST_GAP_S)
            before = time.monotonic()
        self.close()
        raise Stopped(f"the program has not answered for {_PATIENCE_S} s")

    def close(self) -> None:
        self._is_closed = True
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
        # On Windows what was killed may be a launcher. The pipe ends when its child has gone too.
        self._reader.join(_PATIENCE_S)
