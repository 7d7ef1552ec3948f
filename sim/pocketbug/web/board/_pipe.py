"""The stand-ins' pipe to their host, which here is js/engine/machine.js."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_host = __import__("_host")
_hear, _command = _host.hear, _host.command  # Each look-up would cross into JavaScript.


def send(kind: str, value: object = None) -> None:
    _hear(kind, json.dumps(value))


def send_numbers(kind: str, *numbers: float) -> None:
    send(kind, numbers)


def receive() -> "Any":
    """It never waits: with nothing more to say, the host is done with this VM."""
    line = _command()
    if not line:
        raise SystemExit
    return json.loads(line)


send_number = send
config = receive()
