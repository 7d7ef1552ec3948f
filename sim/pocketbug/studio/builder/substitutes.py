"""Puts the page's ways in the place of those that need a computer.

This comes before every other import, since modules take `warn` and `remembered` for themselves.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from pocketbug import errors, firmware
from pocketbug.drive.build import libraries, packed_levels, packs
from pocketbug.drive.link import cache, inputs
from pocketbug.drive.link.program import BadSource
from pocketbug.formats.tiled import conversion as tiled
from pocketbug.formats.tiled import documents
from pocketbug.studio.port.library import host

warnings: list[str] = []
_MOST_REMEMBERED = 64
_remembered: dict[bytes, bytes] = {}
_FACTS = host.ask("facts")


class _Converted(NamedTuple):
    data: bytes
    sheet: bytes = b""
    cuts: dict[Path, object] = {}


class _Missing(Exception):
    pass


def _warn(path: object, line: int, cause: str) -> None:
    warnings.append(str(errors.in_file(str(path), line, cause)))


def _remember(key: bytes, make: Callable[[], bytes]) -> bytes:
    if len(_remembered) == _MOST_REMEMBERED:
        _remembered.clear()
    if key not in _remembered:
        _remembered[key] = make()
    return _remembered[key]


def _library(name: str) -> dict[str, bytes]:
    if name.lower().replace("-", "_").replace("circuitpython_", "") not in _FACTS["libraries"]:
        raise _Missing("the studio has only " + ", ".join(_FACTS["libraries"]))
    return {}


def _refuse_tiled(path: Path, folder: Path) -> NoReturn:
    cause = "the studio keeps a map from Tiled, but only `pocketbug play` and `web` can convert it"
    raise errors.in_file(path, 0, cause)


def _run_compiler(name: str, source: bytes) -> bytes:
    code = host.ask("compile", name, host.to_text(source))
    if not code:
        raise BadSource(name, 0, "the page's compiler is older than a board's")
    return host.to_bytes(code)


def _sheet(path: Path, *, frames_across: bool = False, is_fresh: bool = False) -> bytes:
    """js/pictures/sheets.js has made it. A fresh one has only the colours that are used."""
    found = host.ask("sheet", str(path), frames_across, is_fresh)
    if "fault" in found:
        raise errors.in_file(path, 0, found["fault"])
    data = host.to_bytes(found["bmp"])
    from pocketbug.formats import art

    art.check_memory(path, *_measure(data))
    return data


def _measure(sheet: bytes) -> Any:
    width, height, colors = host.ask("measure", host.to_text(sheet[:54]))
    return (width, height), colors


def _replace(module: object, **names: object) -> None:
    for name, value in names.items():
        setattr(module, name, value)


def install() -> None:
    _replace(errors, warn=_warn)
    _replace(cache, remembered=_remember)
    _replace(firmware, FIRMWARE=Path("/firmware"), LEVELS=Path("/firmware/levels"))
    _replace(firmware, game_ids=lambda: _FACTS["builtIn"])
    _replace(inputs, api_stubs=lambda: [Path(name) for name in _FACTS["stubs"]])
    _replace(packs, game_folder=lambda folder: folder)
    _replace(packed_levels, of_author=lambda *_: {})  # That runs the game's code: see desk/.
    _replace(libraries, with_dependencies=_library, Missing=_Missing)
    _replace(documents, MAX_KB=1024)
    _replace(tiled, Converted=_Converted, convert=_refuse_tiled)

    from console.hardware import noise
    from pocketbug.drive.link import bytecode, compiler
    from pocketbug.formats import art, sheets

    _replace(noise, NOISE=128)
    _replace(compiler, run_compiler=_run_compiler, version=bytes)
    _replace(bytecode, archive=lambda sources: sources)  # The page makes zips.
    _replace(art, read=lambda path: path)
    _replace(sheets, from_file=_sheet, measure=_measure)
    _replace(sheets, from_art=lambda _, path: _sheet(path, is_fresh=True))
