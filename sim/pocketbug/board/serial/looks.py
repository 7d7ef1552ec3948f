"""What the console says of its board and its screen, as the desktop uses it."""

import base64
from dataclasses import dataclass
from typing import Any

from PIL import Image

from pocketbug.board.serial import connection
from pocketbug.board.serial.connection import Connection, NoAnswer
from pocketbug.boards import BOARDS, Hardware
from pocketbug.errors import in_file
from pocketbug.formats.pictures import from_rgb565

_LATIN_1 = 0xA0


@dataclass(frozen=True)
class Facts:
    board_id: str
    version: tuple[int, ...]
    size: tuple[int, int]
    rotation: int
    nvm_size: int
    has_stick: bool
    has_pen: bool
    has_speaker: bool
    has_lights: bool
    has_accelerometer: bool

    @property
    def simulated_as(self) -> str | None:
        """The virtual board that is the same, or else one with as large a screen."""
        alike = [name for name, each in BOARDS.items() if (each.width, each.height) == self.size]
        return min(alike, key=lambda name: BOARDS[name].board_id != self.board_id, default=None)

    @property
    def hardware(self) -> Hardware:
        wiring = {"pen": "PEN"} if self.has_pen else {}
        return Hardware(self.board_id, "", *self.size, self.nvm_size, "", "", wiring)


def facts(port: Connection, patience_s: float | None = None) -> Facts:
    board_id, version, (width, height, rotation), nvm_size, extras = port.ask(
        "facts", patience_s=patience_s
    )
    return Facts(board_id, tuple(version), (width, height), rotation, nvm_size, *extras)


def wake(port: Connection) -> Facts:
    """If the console is stuck or has stopped, or another program runs, start it afresh."""
    try:
        return facts(port, connection.FIRST_PATIENCE_S)
    except NoAnswer:
        port.stop_program()
    port.start_program()
    lines: list[str] = []
    try:
        with port.diverting(lines.append):
            return facts(port)
    except NoAnswer:
        errors = [line.strip() for line in lines if "Error" in line]
        cause = "the board does not start Pocketbug" + "".join(f" ({e})" for e in errors[-1:])
        raise in_file(port.name, 0, cause + "; run pocketbug deploy") from None


def picture(port: Connection, board: Facts) -> Image.Image:
    rows = port.ask("picture")
    width, height = board.size
    panel = from_rgb565(b"".join(map(base64.b64decode, rows)), (width, len(rows)))
    if board.rotation % 180:
        panel = panel.crop((0, 0, height, width))
    return panel.rotate(board.rotation, expand=True)


def texts(port: Connection) -> list[Any]:
    symbols, *pieces = port.ask("text")
    font = "".join([*map(chr, range(32, 127)), symbols, *map(chr, range(_LATIN_1, 256))])
    return [
        [x, y, text if isinstance(text, str) else "".join(font[tile] for tile in text)]
        for x, y, text in pieces
    ]


def free_heap(port: Connection) -> int:
    return int(port.ask("heap")[0])
