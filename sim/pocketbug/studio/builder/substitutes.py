"""Puts the page's ways in the place of those that need a computer.

This comes before every other import, since modules take `warn` and `remembered` for themselves.
"""

from collections.abc import Callable
from pathlib import Path

from pocketbug import errors, firmware
from pocketbug.drive.build import libraries, packed_levels, packs
from pocketbug.drive.link import cache, inputs
from pocketbug.drive.link.program import BadSource
from pocketbug.studio.port.library import host

warnings: list[str] = []
_MOST_REMEMBERED = 64
_remembered: dict[bytes, bytes] = {}
_FACTS = host.ask("facts")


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


def _run_compiler(name: str, source: bytes) -> bytes:
    code = host.ask("compile", name, host.to_text(source))
    if not code:
        raise BadSource(name, 0, "the page's compiler is older than a board's")
    return host.to_bytes(code)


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

    from console.hardware import noise
    from pocketbug.drive.link import bytecode, compiler
    from pocketbug.formats import art, sheets
    from pocketbug.studio.builder import pictures

    _replace(noise, NOISE=128)
    _replace(compiler, run_compiler=_run_compiler, version=bytes)
    _replace(bytecode, archive=lambda sources: sources)  # The page makes zips.
    _replace(art, read=pictures.read, without=pictures.without)
    _replace(
        sheets, from_file=pictures.from_file, from_art=pictures.from_art, measure=pictures.measure
    )
