"""The parts of formats/art.py and sheets.py that touch pixels. The browser does those here."""

from pathlib import Path
from typing import Any

from pocketbug.errors import in_file
from pocketbug.formats import art
from pocketbug.studio.port.library import host
from pocketbug.studio.port.library.pictures import Image

_CLEAR = -1  # In a palette, whose other colours are 0xRRGGBB.
_BMP_HEADERS = 54
_Art: Any = art.Art


def _ask(path: Path, question: str, *values: object) -> Any:
    answer = host.ask(question, *values)
    if isinstance(answer, str):
        raise in_file(path, 0, answer)
    return answer


def read(path: Path, *, frames_across: bool = False) -> Any:
    picture, palette = _ask(path, "readPicture", str(path.resolve()), frames_across)
    return _Art(Image(*picture), palette)


def without(source: Any, color: tuple[int, int, int]) -> Any:
    number = int.from_bytes(bytes(color), "big")
    picture = Image(*host.ask("without", source.picture.number, number))
    return _Art(picture, [_CLEAR if each == number else each for each in source.palette])


def from_file(path: Path, *, frames_across: bool = False) -> bytes:
    if host.ask("isSheet", str(path)):
        return _fitting(path.read_bytes(), path)
    return from_art(read(path, frames_across=frames_across), path)


def from_art(source: Any, path: Path, what: str = "it") -> bytes:
    [sheet] = _ask(path, "toSheet", source.picture.number, source.palette)
    return _fitting(host.to_bytes(sheet), path)


def measure(sheet: bytes) -> tuple[tuple[int, int], int]:
    width, height, colors = host.ask("measure", host.to_text(sheet[:_BMP_HEADERS]))
    return (width, height), colors


def _fitting(sheet: bytes, path: Path) -> bytes:
    art.check_memory(path, *measure(sheet))
    return sheet
