"""The desktop's end of the pipe to an engine's process."""

import contextlib
import json
import math
import os
import signal
import subprocess
import threading
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

from pocketbug.errors import UserError

_MARK = "\x1e"
_PATIENCE_S = 20
_POLL_S = 0.1
_IS_POSIX = os.name == "posix"
# So that a run cannot be changed by the order of sets, by a home folder's name, or by numpy's
# idle threads, whose processor time the watchdog would count. The engine flushes as it halts.
ENVIRONMENT = {
    "PYTHONUNBUFFERED": "",
    "PYTHONHASHSEED": "0",
    "MICROPYPATH": ".frozen",
    "OPENBLAS_NUM_THREADS": "1",
}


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
        self._process = process
        self._waited = 0.0
        self._is_reading = self._has_read = self._has_given_up = False
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def send(self, message: object, at_once: bool = True) -> None:
        """Without `at_once`, the message waits for the next one, so the engine wakes only once."""
        assert self._process.stdin
        with contextlib.suppress(OSError, ValueError):  # The next wait says why it has gone.
            self._process.stdin.write(json.dumps(message, ensure_ascii=False) + "\n")
            if at_once:
                self._process.stdin.flush()

    def wait_for(self, *kinds: str) -> tuple[str, Any]:
        """Pass on all else that the engine says, until it says one of these."""
        said, self._waited = "", 0
        while line := self._read():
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
        if self._has_given_up:
            raise Stopped(f"the program has not answered for {_PATIENCE_S} s")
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

    def _read(self) -> str:
        """Printing is a sign of life, except from a program that is due to be interrupted."""
        assert self._process.stdout
        self._is_reading = True
        try:
            line = "" if self._closed.is_set() else self._process.stdout.readline()
        finally:
            self._is_reading, self._has_read = False, True
        if self._interrupt_after_s == math.inf:
            self._waited = 0
        return line

    def _watch(self) -> None:
        """It counts its own turns, so the time that Ctrl-Z or a debugger takes is left out."""
        while not self._closed.wait(_POLL_S):
            if not (self._is_reading or self._has_read):
                continue
            before, self._has_read = self._waited, False
            self._waited += _POLL_S
            if before >= _PATIENCE_S:
                self._has_given_up = True
                self._process.send_signal(signal.SIGKILL if _IS_POSIX else signal.SIGTERM)
                return
            if before < self._interrupt_after_s <= before + _POLL_S and _IS_POSIX:
                self._process.send_signal(signal.SIGINT)

    def close(self) -> None:
        self._closed.set()
        self._process.kill()
        self._process.wait()
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        with contextlib.suppress(OSError, ValueError), self._process.stdout as output:
            if not _IS_POSIX:  # What was killed may be a launcher, whose child goes a moment later.
                output.read()
