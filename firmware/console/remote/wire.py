"""Requests and answers. Each is a line with a checksum, so that noise is never taken for one."""

from __future__ import annotations

import json
import traceback
from binascii import crc32

import supervisor

from console import TYPE_CHECKING
from console.remote.printing import port, transmit

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Request = tuple[int, str, list[Any]]  # Its number, its verb, and the verb's arguments.

_SESSION_FILE = "/pocketbug_remote.py"
_LONGEST_REQUEST = 1024
_GAP_S = 0.02  # The longest wait between two bytes of a request.


def _checksum(body: bytes) -> bytes:
    return f"{crc32(body) & 0xFFFFFF:06x}".encode()


def read_request() -> Request | None:
    """The request that has come, or None if the line is not one."""
    port.timeout = _GAP_S
    line = port.readline(_LONGEST_REQUEST)
    port.timeout = None
    sealed = line.rpartition(b"#pb?")[2].strip()
    if sealed[:6] != _checksum(sealed[6:]):
        return None
    request: Request = json.loads(sealed[6:].decode("utf-8"))
    return request


def _send_line(number: int, label: object, part: object) -> bool:
    body = f"{number} {label} {json.dumps(part)}".replace("\n", " ").encode()
    return transmit(b"#pb=" + _checksum(body) + body + b"\r\n")


def send_answer(number: int, parts: Iterable[object] = ()) -> None:
    """Send a line for each part, and then their count. The heap may have no room for them all."""
    count = 0
    try:
        for part in parts:
            if not _send_line(number, count, part):
                return
            count += 1
    except Exception as error:  # An error in a game's state(), say, must not end the game.
        _send_line(number, "!", "".join(traceback.format_exception(error)))
    else:
        _send_line(number, ".", count)


def send_refusal(number: int) -> None:
    """Say that the verb cannot be served now, as when the board was reset during a test."""
    _send_line(number, "?", None)


def start_session() -> None:
    """It does not return. However the session ends, code.py follows it."""
    supervisor.set_next_code_file(_SESSION_FILE, reload_on_success=True, reload_on_error=True)
    supervisor.reload()
