"""All that the studio carries beside the console, as js/assets.js unpacks it."""

import ast
import base64
import gzip
import json
from pathlib import Path

from console import colors
from console.cartridge.about_file import entry
from console.kit import map_rows
from pocketbug import firmware
from pocketbug.circuitpython import heap, missing_names
from pocketbug.drive.build import dragging, layout, libraries, packs, templates
from pocketbug.drive.deploy import ledger
from pocketbug.drive.link import bytecode, inputs
from pocketbug.engines.micropython import earlier_names
from pocketbug.formats import art, sheets
from pocketbug.studio import api_help
from pocketbug.studio.port import modules
from pocketbug.web import bundle, packages

_HERE = Path(__file__).parent
_PLACEHOLDER = "name_of_the_game"  # The page puts each new game's name in its place.
_COMPILER = "@pybricks/mpy-cross-v6/build/mpy-cross-v6.wasm"
_STUBS = "/pocketbug/templates/common/"  # Where mistakes/api.py looks for them.


def encode(drive: dict[str, bytes], pages: dict[str, str]) -> str:
    """JSON in gzip and base 64. Bytes within it are in base 64 too."""
    assets = {
        "pages": pages,
        "builder": _builder(drive),
        "desk": modules.gathered("desk", ("console",)),
        "meter": {"plain": _meter(drive, False), "withLevels": _meter(drive, True)},
        "bundle": list(dragging.slimmed(drive)),
        "starters": _starters(),
        "common": templates.common_files(),
        "help": api_help.entries(),
        "palette": [[name, value] for name, value in vars(colors).items() if name.isupper()],
        "rules": _rules(),
    }
    text = json.dumps(assets, default=lambda data: base64.b64encode(data).decode())
    return base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()


def _rules() -> dict[str, object]:
    return {
        "gameName": layout.GAME_NAME.pattern,
        "builtIn": firmware.game_ids(),
        "takenNames": sorted(filter(layout.GAME_NAME.fullmatch, templates.taken_names())),
        "placeholder": _PLACEHOLDER,
        "maxBytes": packs.MAX_MB << 20,
        "maxFiles": packs.MAX_FILES,
        "sheetBytes": art.MAX_KB << 10,
        "sheetColors": sheets.MAX_COLORS,
        "iconFrames": len(sheets.ICON_SIZES),
        "mapSide": map_rows.MAX_SIDE,
        "mapCells": map_rows.MAX_CELLS,
        "missingNames": missing_names.BUILTINS,
        "heapKb": heap.LIMIT_KB,
        "ledger": ledger.LEDGER,
        "backups": ledger.LATER,
    }


def _builder(drive: dict[str, bytes]) -> dict[str, object]:
    worker = _HERE / "js" / "builder" / "worker.js"
    return {
        "script": bundle.script(worker, "--external:crypto"),
        "compiler": (packages.installed() / _COMPILER).read_bytes(),
        "modules": modules.gathered("builder"),
        "grammar": _grammar(),
        "stubsFolder": _STUBS,
        "facts": {
            "builtIn": firmware.game_ids(),
            "libraries": sorted(libraries.modules(drive)),
            "stubs": [f"{_STUBS}typings/console/{path.name}" for path in inputs.api_stubs()],
        },
    }


def _grammar() -> list[object]:
    """Each kind of node with its fields, and then which are expressions and which statements."""
    kinds = [kind for kind in vars(ast).values() if isinstance(kind, type)]
    leaves = [k for k in kinds if issubclass(k, ast.AST) and k not in (ast.AST, ast.expr, ast.stmt)]
    names = ([k.__name__ for k in leaves if issubclass(k, base)] for base in (ast.expr, ast.stmt))
    return [{kind.__name__: kind._fields for kind in leaves}, *names]


def _meter(drive: dict[str, bytes], has_levels: bool) -> dict[str, bytes]:
    """The files with which a board reports its heap."""
    code = bytecode.compile_file("/.sim/_weighing", (_HERE / "board/_weighing.py").read_bytes())
    names = "\n".join(earlier_names.before_play(drive.__getitem__, has_levels)).encode()
    return bytecode.for_micropython({".sim/_browser.mpy": code, ".sim/names.txt": names})


def _starters() -> list[dict[str, object]]:
    folders = [templates.FOLDER / name for name in templates.NAMES]
    return [_starter(folder) for folder in [*folders, *templates.steps().values()]]


def _starter(folder: Path) -> dict[str, object]:
    lines = map(entry, (folder / "about.txt").read_bytes().splitlines())
    about = {key: value for key, mode, value in lines if not mode}
    is_step, words = folder.parent == templates.COURSE, folder / "README.md"
    heading = words.read_text("utf-8").partition("\n")[0] if words.exists() else ""
    return {
        "title": heading.lstrip("# ") or folder.name.capitalize(),
        "tagline": "" if is_step else about.get("tagline", ""),
        "isStep": is_step,
        "files": templates.named(folder, _PLACEHOLDER),
    }
