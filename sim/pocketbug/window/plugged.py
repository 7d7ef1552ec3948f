"""The window's player for `pocketbug plug`."""

from pathlib import Path

from pocketbug.board.plug.plugged import PluggedBoard
from pocketbug.board.plug.terminal import PseudoTerminal
from pocketbug.board.virtual import VirtualBoard
from pocketbug.start import Start
from pocketbug.window.player import Player


class PluggedPlayer(Player):
    def __init__(self, start: Start, drive: Path, port: PseudoTerminal) -> None:
        self._drive = drive
        self._port = port
        super().__init__(start)

    def _new_board(self) -> VirtualBoard:
        return PluggedBoard(self.start, self._drive, self._port, listener=self._on_message)

    def _watch(self) -> None:
        """The board reloads by itself, and its screen shows what has gone wrong."""
