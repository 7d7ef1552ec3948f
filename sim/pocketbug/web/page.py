"""Puts the drive, the engine and the handheld into one HTML file."""

import base64
import gzip
import html
import json
import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from console.level import in_series
from pocketbug.board import machine
from pocketbug.boards import BOARDS, Hardware
from pocketbug.drive.link import bytecode
from pocketbug.engines.micropython import pack
from pocketbug.errors import UserError
from pocketbug.formats import about, outputs
from pocketbug.formats.settings import SETTINGS, read_settings
from pocketbug.web import linker, runtime

MAX_BYTES = 1_500_000
_HERE = Path(__file__).parent
_OPENING = b"<!doctype html>\n<!-- Written by pocketbug web. -->"
KIND = outputs.Kind("a page that Pocketbug wrote", outputs.starts_with(_OPENING))
_ABOUT = re.compile(r"games/[^/]+/about\.txt")
_TITLE = re.compile(r"^[ \t]*title[ \t]*:[ \t]*(\S.*)", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Opening:
    """What a visitor sees first."""

    board: str = "palm"
    game: str = ""  # The launcher, if empty.


def build(drive: dict[str, bytes], opening: Opening) -> bytes:
    micropython = runtime.load()
    files = bytecode.for_micropython(drive) | _pieces()
    del files[bytecode.ARCHIVE]
    worker = linker.link("engine/worker.js") + linker.wrap_loader(micropython.loader)
    games = {name.split("/")[1]: _game(drive, name) for name in drive if _ABOUT.fullmatch(name)}
    contents: dict[str, object] = {
        "games": games,
        "boards": {name: _facts(board) for name, board in BOARDS.items()},
        "opening": {"board": opening.board, "game": opening.game},
        "settings": read_settings(drive[SETTINGS]).unwrap(),
    }
    parts = {
        "title": html.escape(str(games[opening.game]["title"]) if opening.game else "Pocketbug"),
        "style": _text("style.css"),
        "licences": html.escape(_licences(drive)),
        "payload": _payload(contents, [worker.encode(), micropython.wasm], files),
        "script": linker.link("main.js"),
    }
    page = re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], _text("index.html")).encode()
    if len(page) > MAX_BYTES:
        largest = max(files, key=lambda name: len(files[name]))
        raise UserError(
            f"the page would have {len(page) / 1e6:.2f} MB, and the limit is {MAX_BYTES / 1e6} MB;"
            f" its largest file is {largest} ({len(files[largest]) // 1000} KB)"
        )
    return page


def _text(name: str) -> str:
    return (_HERE / name).read_text("utf-8")


def _pieces() -> dict[str, bytes]:
    """Tracebacks leave out what is in /.sim/."""
    own = {
        path.stem + ".mpy": bytecode.compile_file(f"/.sim/{path.stem}", path.read_bytes())
        for path in sorted((_HERE / "board").glob("_[!_]*.py"))
    }
    pieces = pack.files() | bytecode.for_micropython(own)
    return {f".sim/{name}": code for name, code in pieces.items()}


def _facts(board: Hardware) -> dict[str, object]:
    rig = machine.Rig()
    config = machine.board_facts(board) | machine.AT_REST
    config |= {"usb": rig.usb, "first_tick": rig.first_tick}
    has = {"hasPen": board.has_pen, "hasLights": board.has_lights, "hasSensors": board.has_sensors}
    return has | {"config": config}


def _game(drive: dict[str, bytes], about_path: str) -> dict[str, object]:
    game = about_path.split("/")[1]
    text = drive[about_path].decode()
    paths = sorted(PurePosixPath(name) for name in drive if name.lower().endswith(".txt"))
    levels = [path.name for path in paths if path.parent.parts == ("levels", game)]
    return {
        "title": next(iter(_TITLE.findall(text)), game).strip(),
        "modes": about.modes(text),
        "levels": levels,
        "series": list(filter(in_series, levels)),
    }


def _licences(drive: dict[str, bytes]) -> str:
    libraries = [
        f"{Path(name).stem}\n\n{text.decode().strip()}"
        for name, text in drive.items()
        if name.startswith("lib/licenses/")
    ]
    return "\n\n\n".join([_text("licences.txt").strip(), *libraries])


def _payload(contents: dict[str, object], engine: list[bytes], files: dict[str, bytes]) -> str:
    """A line of JSON, then the bytes that it gives the sizes of. js/payload.js reads it."""
    chunks = [*engine, *files.values()]
    index = json.dumps(contents | {"names": list(files), "sizes": list(map(len, chunks))})
    packed = gzip.compress(b"".join([index.encode(), b"\n", *chunks]), mtime=0)
    return base64.b64encode(packed).decode()
