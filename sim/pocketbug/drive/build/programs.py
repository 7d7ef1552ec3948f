"""Ordinary CircuitPython programs, which the launcher offers from /programs/<id>/."""

import ast
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from pathlib import Path

from pocketbug.circuitpython import board_modules
from pocketbug.drive.build import layout, libraries, root_paths, sources
from pocketbug.drive.build.program_ids import DISPLACED
from pocketbug.drive.link import bytecode
from pocketbug.errors import in_file, warn

MAIN_FILES = ("code.txt", "code.py", "main.py", "main.txt")  # As a board looks for them.
_STUB = "pocketbug_start.py"
_MAX_MB = 16  # The largest drive of our boards.
_BYTECODE = b"C\x06"
_ONLY_AT_THE_ROOT = {"boot.py": "run", "boot.txt": "run", "settings.toml": "read"}
_OUR_FOLDERS = ("console", "games", "levels", "programs", "saves")


def files(folders: Mapping[str, Path]) -> dict[str, bytes]:
    """What programs, by id, add to the drive: their folders, and libraries that they lack."""
    found: dict[str, bytes] = {}
    for program, folder in folders.items():
        found |= _placed(read(folder), folder, "programs/" + program)
    return found


def read(folder: Path) -> dict[str, bytes]:
    if not folder.is_dir():
        raise in_file(folder, 0, "there is no such folder")
    if not any(path.name.lower() in MAIN_FILES for path in folder.iterdir()):
        raise in_file(folder, 0, "not a program's folder: it has no code.py or main.py")
    if layout.starts_console(folder):
        raise in_file(folder, 0, "this is Pocketbug itself")
    own, size = {}, 0
    for path in layout.walk(folder):
        if path.suffix.lower() != ".md" and path.name != "boot_out.txt":
            size += path.stat().st_size
            if size > _MAX_MB << 20:
                raise in_file(folder, 0, f"it holds over {_MAX_MB} MB, more than a board's drive")
            own[path.relative_to(folder).as_posix()] = path.read_bytes()
    return own


def _main(names: Iterable[str]) -> str:
    """The file that a board would start, or "" if there is none."""
    by_case = {name.lower(): name for name in names}
    return next((by_case[name] for name in MAIN_FILES if name in by_case), "")


def _placed(own: dict[str, bytes], folder: Path, home: str) -> dict[str, bytes]:
    main = _main(own)
    code = {n: own[n].removeprefix(BOM_UTF8) for n in own if n.endswith(".py") or n == main}
    imports = {name: _imports(source) for name, source in code.items()}
    imported = {part for each in imports.values() for module in each for part in module.split(".")}
    tops = {name.partition("/")[0].lower() for name in own}
    for name, source in code.items():
        if name == main or Path(name).stem in imported:  # Others may be tools for the desktop.
            _check_syntax(source, folder / name)
        own[name], others = root_paths.moved(source, tops, "/" + home)
        for line, text in others if not name.startswith("lib/") else ():
            warn(folder / name, line, f'"{text}" starts at the drive\'s root, and not in /{home}')
    _warn_of_what_cannot_work(own, folder)
    own |= _stubs(home, main) | {"about.txt": _about(own.get("about.txt", b""), folder)}
    placed = {f"{home}/{name}": data for name, data in own.items()}
    return placed | _missing_libraries(own, imports, folder)


def _imports(source: bytes) -> dict[str, int]:
    """The modules that it may import, each with its line."""
    found: dict[str, int] = {}
    for node in ast.walk(sources.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module or ''}." if isinstance(node, ast.ImportFrom) else ""
            found |= {package + alias.name: node.lineno for alias in node.names}
    return found


def _check_syntax(source: bytes, path: Path) -> None:
    try:
        bytecode.compile_file(path.name, source)
    except bytecode.BadSource as error:
        raise in_file(path, error.line, error.cause) from None


def _warn_of_what_cannot_work(own: dict[str, bytes], folder: Path) -> None:
    for name in own.keys() & _ONLY_AT_THE_ROOT.keys():
        warn(folder / name, 0, f"it is not {_ONLY_AT_THE_ROOT[name]} for a program in the launcher")
    old = [name for name in own if name.endswith(".mpy") and not own[name].startswith(_BYTECODE)]
    if old:
        warn(folder / old[0], 0, "CircuitPython 9 and 10 cannot load it; update the libraries")


def _missing_libraries(
    own: dict[str, bytes], imports: dict[str, dict[str, int]], folder: Path
) -> dict[str, bytes]:
    """Published programs often leave lib/ to the reader."""
    settled = {re.split(r"[./]", name.removeprefix("lib/"))[0] for name in own}
    settled |= set(board_modules.FROM_PIP) | {"neopixel_write"}  # A board has these built in.
    found: dict[str, bytes] = {}
    for name, modules in imports.items():
        for module, line in modules.items() if not name.startswith("lib/") else ():
            library = module.partition(".")[0]
            if library.startswith(board_modules.LIBRARY_PREFIXES) and library not in settled:
                settled.add(library)
                try:
                    found |= libraries.with_dependencies(library)
                except libraries.Missing as advice:
                    warn(folder / name, line, f"{library} is not in its lib/; {advice}")
    return found


def _title(about: bytes) -> bytes:
    line = re.search(rb"(?im)^\s*title\s*:.*", about)
    return line[0].strip().lower() if line else b""


def _about(own: bytes, folder: Path) -> bytes:
    own = own.removeprefix(BOM_UTF8)
    title = " ".join(folder.resolve().name.replace("_", " ").split())
    return own if _title(own) else f"title: {title}\n".encode(errors="replace") + own


def is_copy(placed: Path, folder: Path) -> bool:
    """Whether a drive's program, of whose origin there is no record, is this folder's."""
    own, theirs = read(folder), layout.read_folder(placed) if placed.is_dir() else {}
    about = own.get("about.txt", b"").removeprefix(BOM_UTF8)
    if _title(_about(about, folder)) != _title(theirs.get("about.txt", b"")):
        return False
    # A title that is made from the folder's name identifies the program. A title from about.txt may
    # be shared by two programs, so then the code is compared too.
    is_whole = not _title(about) or folder.resolve().name.replace(" ", "-") == placed.name
    return is_whole or own[_main(own)] == theirs.get(_main(own))


def renewed_stubs(drive: Path) -> dict[str, bytes]:
    """A stub calls into the console, so each release writes its own for every program."""
    found: dict[str, bytes] = {}
    for stub in drive.glob("programs/*/" + _STUB):
        home = "programs/" + stub.parent.name
        if main := _main(path.name for path in stub.parent.iterdir()):
            found |= {f"{home}/{name}": data for name, data in _stubs(home, main).items()}
    return found


def _root_modules(drive: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in drive.glob("*.*py") if path.is_file()}


def _stubs(home: str, main: str) -> dict[str, bytes]:
    if home == "programs/" + DISPLACED:  # It runs in the root, among its files.
        name, folder, path = main, "/", ["/" + home, "", "/", ".frozen", "/lib"]
    else:
        name, folder = f"{home}/{main}", "/" + home
        path = [folder, "", ".frozen", folder + "/lib", "/lib"]
    calls = [f"lend_nvm({home.removeprefix('programs/')!r})"]
    calls.append(f"run({f'/{home}/{main}'!r}, {name!r}, {folder!r}, {path!r})")
    source = Path(__file__).with_name("program_stub.py").read_text("utf-8")
    chip = Path(__file__).with_name("program_chip.py").read_bytes()
    return {_STUB: "\n".join([source, "", *calls, ""]).encode(), "pocketbug_chip.py": chip}


def displaced(main: Path, drive: Path) -> dict[str, bytes]:
    """A copy of the program that was on the drive. Its other files are still in the root."""
    home = "programs/" + DISPLACED
    modules = _root_modules(drive)
    # A folder of ours would be imported in place of a module with its name.
    own = {name: data for name, data in modules.items() if name.split(".")[0] in _OUR_FOLDERS}
    own[main.name] = main.read_bytes()
    own |= _stubs(home, main.name)
    own["about.txt"] = f"title: My {main.name}\ntagline: Here before Pocketbug\n".encode()
    return {f"{home}/{name}": data for name, data in own.items()}
