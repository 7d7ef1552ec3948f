"""The engine, the drive and the facts about them, as js/payload.js unpacks them."""

import base64
import gzip
import json
import re
from pathlib import Path

from pocketbug.board import machine
from pocketbug.boards import BOARDS, BUTTONS, Hardware
from pocketbug.drive.link import bytecode, tracebacks
from pocketbug.engines.micropython import pack
from pocketbug.formats.settings import SETTINGS, read_settings
from pocketbug.web import bundle, endless_loops, game_facts, packages

_HERE = Path(__file__).parent
_WASM = "@micropython/micropython-webassembly-pyscript/micropython.wasm"
# The desk shows nothing and plays nothing, so the page need not carry these twice.
_SCREENS = re.compile(
    r"console/(backup|editor|launcher|menus|play|programs|system)/|games/[^/]+/(game|view|help)\."
)
# The modules of formats/ that the desk runs.
_PORTABLE = ("choices", "given_values", "save_words", "script_lines")


def encode(drive: dict[str, bytes], more_facts: dict[str, object]) -> str:
    """A line of JSON, then the bytes that it gives the sizes of, in gzip and base 64."""
    files = bytecode.for_micropython(endless_loops.interruptible(drive)) | _pieces()
    link_map = bytecode.link_map(files.pop(bytecode.ARCHIVE))
    files[".sim/link.json"] = json.dumps(link_map, separators=(",", ":")).encode()
    desk = {name: code for name, code in _desk(drive).items() if files.get(name) != code}
    worker = bundle.script(bundle.FOLDER / "engine" / "worker.js").encode()
    chunks = [worker, (packages.installed() / _WASM).read_bytes(), *files.values(), *desk.values()]
    facts = {
        "games": game_facts.games(drive),
        "boards": {name: _board(board) for name, board in BOARDS.items()},
        "buttons": BUTTONS,
        "settings": read_settings(drive[SETTINGS]).unwrap(),
        "names": list(files),
        "deskNames": list(desk),
        "sizes": list(map(len, chunks)),
    }
    index = json.dumps(facts | more_facts).encode()
    return base64.b64encode(gzip.compress(b"".join([index, b"\n", *chunks]), mtime=0)).decode()


def licences(drive: dict[str, bytes]) -> str:
    libraries = [
        f"{Path(name).stem}\n\n{text.decode().strip()}"
        for name, text in drive.items()
        if name.startswith("lib/licenses/")
    ]
    return "\n\n\n".join([(_HERE / "licences.txt").read_text("utf-8").strip(), *libraries])


def _board(board: Hardware) -> dict[str, object]:
    rig = machine.Rig()
    config = machine.board_facts(board) | machine.AT_REST
    config |= {"usb": rig.usb, "first_tick": rig.first_tick}
    has = {"hasPen": board.has_pen, "hasLights": board.has_lights, "hasSensors": board.has_sensors}
    return has | {"config": config, "title": board.machine.partition(" with ")[0]}


def _pieces() -> dict[str, bytes]:
    """Tracebacks leave out what is in /.sim/."""
    sources = {path.stem: path for path in sorted((_HERE / "board").glob("_[!_]*.py"))}
    sources["_link_tracebacks"] = Path(tracebacks.__file__)
    own = {
        name + ".mpy": bytecode.compile_file(f"/.sim/{name}", path.read_bytes())
        for name, path in sources.items()
    }
    pieces = pack.files() | bytecode.for_micropython(own)
    return {f".sim/{name}": code for name, code in pieces.items()}


def _desk(drive: dict[str, bytes]) -> dict[str, bytes]:
    """The code that desk/ imports: the firmware under its real names, and part of the desktop."""
    firmware = bytecode.compiled(bytecode.as_source(drive), link=False)
    code = {
        name: data
        for name, data in firmware.items()
        if name.endswith(".mpy") and not _SCREENS.match(name)
    }
    package = _HERE.parent
    portable = [package / "formats" / f"{name}.py" for name in _PORTABLE]
    for path in [*portable, *sorted(_HERE.glob("desk/[!_]*.py"))]:
        name = path.relative_to(package.parent).as_posix()
        code[bytecode.compiled_name(name)] = bytecode.compile_file(name, path.read_bytes())
    return bytecode.for_micropython(code)
