"""Turns a game's folder into its part of a drive, and finds its mistakes, as the desktop does."""

import io
import re
import sys
from pathlib import Path
from typing import Any

from pocketbug.circuitpython import portability, syntax
from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode
from pocketbug.errors import UserError, in_file
from pocketbug.formats.text_files import decode
from pocketbug.mistakes import check
from pocketbug.studio.builder import substitutes
from pocketbug.studio.port.library import host
from pocketbug.web import endless_loops, game_facts, missing_modules

Problem = dict[str, object]

_HOME = Path("/home")
_MESSAGE = re.compile(r"/home/[^/:]+/?(.*?)(?::(\d+))?: ([^]*)")
# The checks of the source can wait until the game is playing.
_to_check: list[Any] = []
vars(check)["warn_of"] = lambda *arguments: _to_check.append(arguments)


def build(name: str) -> dict[str, object]:
    """The game for a board and for the page; or else the mistake that stops it."""
    substitutes.warnings.clear()
    _to_check.clear()
    folder = _HOME / name
    try:
        for path in layout.walk(folder):
            if path.suffix == ".py" and layout.is_for_board(path.relative_to(folder)):
                _check_syntax(path)
        files = layout.game_files(folder)
    except UserError as error:
        _to_check.clear()
        return {"error": _problem(str(error))}
    drive, sources = _compiled(files)
    looped = {name: _interruptible(sources[name]) for name in sources}
    played = drive | _compiled({n: new for n, new in looped.items() if new != sources[n]})[0]
    return {
        "facts": game_facts.games(files)[name],
        "drive": _as_text(drive),
        "sources": _as_text(sources),
        "played": _as_text(bytecode.for_micropython(played)),
    }


def warnings() -> list[Problem]:
    """Of the game that was built last."""
    for folder, names, about in _to_check:
        sources = {name: (folder / name).read_bytes() for name in names if name.endswith(".py")}
        found = check.find(sources, names, about)
        for name, source in sources.items():
            found += [(name, line, cause) for line, cause in _lacking(source, name)]
        substitutes.warnings.extend(str(in_file(folder / n, line, why)) for n, line, why in found)
    _to_check.clear()
    return [_problem(message) for message in substitutes.warnings]


def _lacking(source: bytes, name: str, only_line: int = 0) -> list[tuple[int, str]]:
    try:
        traps = portability.traps(syntax.parse(source, name), source)
    except SyntaxError as error:
        return [(error.args[1][1] or only_line, error.args[0])]
    found = [(trap.line, str(trap)) for trap in traps] + missing_modules.found_in(source)
    return [each for each in found if only_line in (0, each[0])]


def _check_syntax(path: Path) -> None:
    """MicroPython decides, as a board would. The parser has the better words."""
    source = path.read_bytes()
    try:
        compile(decode(source, path), path.name, "exec")
        return
    except (SyntaxError, ValueError, NotImplementedError, RecursionError) as error:
        report = io.StringIO()
        sys.print_exception(error, report)  # type: ignore[attr-defined]
        lines = re.findall(r"line (\d+)", report.getvalue())
        line, cause = int(lines[-1]), f"{type(error).__name__}: {error}"
    raise in_file(path, *(_lacking(source, path.name, line) or [(line, cause)])[0])


def _compiled(files: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """What the page's compiler cannot take stays as source, which a board compiles itself."""
    drive: dict[str, Any] = bytecode.compiled(files, strict=False, link=False)
    return drive, drive.pop(bytecode.ARCHIVE)


def _interruptible(source: bytes) -> bytes:
    return endless_loops.with_look_ups(source) if b"while" in source else source


def _as_text(files: dict[str, bytes]) -> dict[str, str]:
    return {name: host.to_text(data) for name, data in files.items()}


def _problem(message: str) -> Problem:
    found = _MESSAGE.fullmatch(message)
    file, line, text = found.groups() if found else ("", "", message)
    return {"file": file, "line": int(line or 0), "text": text}
