"""The one plugged-in board, on which a run of pytest plays all of its tests in turn."""

from typing import Any

from pocketbug.board.serial import looks, ports
from pocketbug.board.serial.connection import Connection
from pocketbug.board.serial.real import RealBoard
from pocketbug.errors import NotOnABoard
from pocketbug.start import Start


class SharedPort:
    def __init__(self, name: str) -> None:
        self._port = Connection(ports.find(name))
        self._board: RealBoard | None = None
        looks.wake(self._port)

    def close(self) -> None:
        self._port.close()

    def switch_on(self, start: Start, screen_of: str | None, rig: dict[str, Any]) -> RealBoard:
        """`rig` has the test's options for a virtual board."""
        if others := [option for option, value in rig.items() if value and option != "memory"]:
            raise NotOnABoard(f"only a virtual board takes `{others[0]}`")
        if self._board:
            self._board.close()
        self._board = RealBoard(self._port, start, rig.get("memory", b""), screen_of=screen_of)
        return self._board
