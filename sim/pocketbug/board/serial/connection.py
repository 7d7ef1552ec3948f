"""An open port: what the board prints, the console's answers, and CircuitPython's own keys."""

import json
import re
import secrets
import time
from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import serial

from pocketbug.board.serial import ports
from pocketbug.board.serial.output import Output
from pocketbug.engines.pipe import NotJson
from pocketbug.errors import UserError

PATIENCE_S = 20.0
FIRST_PATIENCE_S = 5.0  # For a board that may not be running the console at all.
_RESEND_S = 0.5  # This doubles each time, since unread requests would leave no room for a Ctrl-C.
_POLL_S = 0.05
_LONGEST_LINE = 1 << 20
# The status line, and the codes that clear the line before it.
_DECORATION = re.compile(rb"\x1b\]0;.*?\x1b\\|\x1b\[2K|\x1b\[0G")
# These characters could upset a terminal. Colours are let through.
_CONTROLS = re.compile(r"(?!\x1b\[[\d;]*m)[\0-\x08\x0b-\x1f\x7f-\x9f]")
_MARK = b"#pb="
_PROMPT = b">>> "
_STOP = b"\x03\x02"  # Ctrl-C stops a program, and Ctrl-B leaves the raw REPL.
_RELOAD = b"\x04"


class Unplugged(UserError):
    """The port has gone."""


class NoAnswer(UserError):
    """The console is stuck, or is not what the board runs."""


class Refused(UserError):
    """The board is not in the session that this request belongs to."""


class Failed(UserError):
    """The console met an exception while it answered."""

    def __init__(self, port: str, report: str) -> None:
        cause = report.strip().rpartition("\n")[2]
        super().__init__(f"{port}: the board could not answer: {cause}")
        self.report = report


def _checksum(body: bytes) -> bytes:
    return b"%06x" % (crc32(body) & 0xFFFFFF)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return NotJson(text)


class Connection:
    def __init__(
        self,
        name: str,
        on_output: Callable[[str], object] = lambda text: None,
        drive: Path | None = None,
    ) -> None:
        """`on_output` gets what the board prints, a line at a time."""
        self.output = Output(name, drive)
        self.name = name
        self.on_output = on_output
        self._port = ports.open_port(name)
        self._unfinished = b""
        self._number = secrets.randbelow(1 << 20)  # An earlier program's answers may still come.
        self._answers: list[tuple[str, Any]] = []

    def __enter__(self) -> "Connection":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        with suppress(OSError):
            self._port.close()

    @contextmanager
    def _using_port(self) -> Iterator[None]:
        try:
            yield
        except serial.SerialTimeoutException:
            pass  # The board takes nothing at present, and so will give no answer.
        except OSError:
            raise Unplugged(f"{self.name}: the board was unplugged or reset") from None

    def _write(self, data: bytes) -> None:
        with self._using_port():
            self._port.write(data)

    def read(self) -> bool:
        """Take what comes in a moment, and return whether anything did."""
        with self._using_port():
            if self._port.timeout != _POLL_S:
                self._port.timeout = _POLL_S
            data = self._port.read(self._port.in_waiting or 1)
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in lines:
            self._take(line, "\n")
        if len(self._unfinished) > _LONGEST_LINE:
            self.flush_output()
        return bool(data)

    def flush_output(self) -> None:
        """Pass on a line that has no end yet, such as a prompt."""
        line, self._unfinished = self._unfinished, b""
        self._take(line, "")

    def _take(self, line: bytes, ending: str) -> None:
        printed, mark, sealed = _DECORATION.sub(b"", line).rstrip(b"\r").partition(_MARK)
        if text := _CONTROLS.sub("", printed.decode(errors="replace")) + ending * (not mark):
            self.on_output(self.output.restore(text))
        if mark and sealed[:6] == _checksum(sealed[6:]):
            number, label, part = sealed[6:].decode(errors="replace").split(" ", 2)
            if int(number) == self._number:
                self._answers.append((label, _parsed(part)))

    @property
    def _is_at_prompt(self) -> bool:
        return _DECORATION.sub(b"", self._unfinished).endswith(_PROMPT)

    def ask(self, verb: str, *arguments: object, patience_s: float | None = None) -> list[Any]:
        """The parts of the console's answer. What noise has spoilt is asked for again."""
        self._number += 1
        self._answers.clear()
        body = json.dumps([self._number, verb, arguments], separators=(",", ":")).encode()
        # To the REPL this is a comment, even after it has taken the first byte as "any key".
        request = b"##pb?" + _checksum(body) + body + b"\r\n"
        parts: dict[int, Any] = {}
        give_up_at = time.monotonic() + (patience_s or PATIENCE_S)
        send_at, gap_s = 0.0, _RESEND_S
        while (now := time.monotonic()) < give_up_at:
            if now >= send_at:
                self._write(request)
                send_at, gap_s = now + gap_s, 2 * gap_s
            self.read()
            while self._answers:
                label, part = self._answers.pop(0)
                send_at, gap_s = time.monotonic() + _RESEND_S, _RESEND_S
                if label == "!":
                    raise Failed(self.name, self.output.restore(part))
                if label == "?":
                    raise Refused(f"{self.name}: the board has restarted in the meantime")
                if label != ".":
                    parts[int(label)] = part
                elif all(index in parts for index in range(part)):
                    return [parts[index] for index in range(part)]
                else:
                    send_at = 0
            if self._is_at_prompt:
                self._unfinished = b""
                raise NoAnswer(f"{self.name}: Pocketbug is not running; press the board's reset")
        advice = "it may be stuck, short of memory or not up to date; reset it, or deploy again"
        raise NoAnswer(f"{self.name}: Pocketbug does not answer: {advice}")

    def stop_program(self) -> None:
        """Go to the REPL, where a write to the drive starts nothing."""
        began = time.monotonic()
        send_at, has_sent_break = began, False
        self._unfinished = b""
        while not self._is_at_prompt:
            self._check_patience(began)
            if time.monotonic() >= send_at:
                self._write(_STOP)
                send_at = time.monotonic() + _RESEND_S / 4
            if time.monotonic() > began + 2 * _RESEND_S and not has_sent_break:
                has_sent_break = True
                with suppress(Exception):  # Not every driver can.
                    self._port.send_break()  # It gets through when the board's buffer is full.
            self.read()
        self._catch_up(began)

    def _catch_up(self, began: float) -> None:
        """Each key that is still under way brings a prompt. A comment's echo comes after them."""
        comment, lines = f"#{secrets.token_hex(4)}", list[str]()
        with self.diverting(lines.append):
            self._write(b"\x03" + comment.encode() + b"\r")
            while not (self._is_at_prompt and any(comment in line for line in lines)):
                self._check_patience(began)
                self.read()
        self._unfinished = b""

    def _check_patience(self, began: float) -> None:
        if time.monotonic() > began + PATIENCE_S:
            raise NoAnswer(f"{self.name}: nothing answers here; is this the board's port?")

    def start_program(self) -> None:
        """Leave the REPL and run code.py."""
        self._write(_RELOAD)

    @contextmanager
    def diverting(self, on_output: Callable[[str], object] = lambda text: None) -> Iterator[None]:
        """Send the board's output elsewhere for a while, or nowhere."""
        before, self.on_output = self.on_output, on_output
        try:
            yield
        finally:
            self.on_output = before
