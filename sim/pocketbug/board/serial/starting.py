"""Whether a plugged-in board can start what a script or a test asks for, and its settings."""

import tempfile
from binascii import crc32
from pathlib import Path

from pocketbug.board.serial.connection import Connection
from pocketbug.board.serial.looks import Facts
from pocketbug.boards import BOARDS
from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode
from pocketbug.errors import NotOnABoard, in_file
from pocketbug.start import BadChoice, Start, lay_out


def check_screen(wanted: str | None, board: Facts) -> None:
    """Any board will do that has as large a screen as the one that is asked for."""
    if wanted in BOARDS and (BOARDS[wanted].width, BOARDS[wanted].height) != board.size:
        raise NotOnABoard(f"this is for {wanted}, and the board on the port is {board.board_id}")


def settings_for(start: Start, port: Connection) -> dict[str, object]:
    """What the console is to find in place of settings.toml."""
    for option in ("drive", "levels", "saves"):
        if getattr(start, option):
            raise NotOnABoard(f"a board on a port plays from its own drive, and takes no {option}")
    try:
        own = start.own_game
    except BadChoice:  # It may be on the board, though its folder is not here.
        if not has_game(port, str(start.game)):
            raise
        keys = {"GAME": start.game, "MODE": start.mode, "LEVEL": start.level}
        named = {"POCKETBUG_" + key: str(value) for key, value in keys.items() if value}
        return {"POCKETBUG_SEED": start.seed % (1 << 30), **named}
    with tempfile.TemporaryDirectory() as folder:
        settings = lay_out(start, Path(folder))
    if "/" in str(settings.get("POCKETBUG_LEVEL")):
        raise NotOnABoard("a board on a port plays the levels on its drive: give a name or number")
    if own:
        _check_is_deployed(own, Path(str(start.game)), port)
    elif start.game and not has_game(port, str(start.game)):
        raise in_file(port.name, 0, f"{start.game} is not on the board; run pocketbug deploy")
    return settings


def has_game(port: Connection, game: str) -> bool:
    is_id = layout.GAME_NAME.fullmatch(game)
    return bool(is_id and port.ask("checksum", f"/games/{game}/about.txt"))


def _check_is_deployed(folder: Path, shown: Path, port: Connection) -> None:
    """Refuse a board whose copy of the game differs, since a test would then try old code."""
    for name, data in layout.game_files(folder).items():
        if not name.startswith("lib/") and not _has_file(port, name, data):
            advice = f"run pocketbug deploy --game {shown}"
            raise in_file(port.name, 0, f"the board's {name} is missing or differs; {advice}")


def _has_file(port: Connection, name: str, data: bytes) -> bool:
    found = port.ask("checksum", "/" + name)
    if found or not name.endswith(".py"):
        return found == [crc32(data)]
    compiled = {bytecode.compiled_name(name): bytecode.compile_file(name, data)}
    forms = [*compiled.values(), *bytecode.for_micropython(compiled).values()]  # For `plug --vm`.
    return port.ask("checksum", "/" + min(compiled)) in [[crc32(code)] for code in forms]
