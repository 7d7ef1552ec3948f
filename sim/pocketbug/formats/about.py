"""A game's about.txt. The board skips what it does not understand, so that is pointed out here."""

import difflib
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from console.cartridge.about import modes_in
from console.cartridge.about_file import entry
from pocketbug.errors import UserError, in_file, warn
from pocketbug.formats.text_files import read_text

_MAX_KB = 8
_KEYS = (
    "title tagline modes name note marks option buttons help scores"
    " fps requires rank countdown kind suggest"
).split()
_FOR_A_MODE = ("name", "note", "marks", "buttons", "rank")
_REPEATABLE = ("option", "buttons", "help", "requires")
_VALUES = {
    "fps": ("60", "30"),
    "rank": ("score", "time"),
    "countdown": ("no", "yes"),
    "kind": ("game", "app"),
}  # The default comes first.


class _Line(NamedTuple):
    number: int
    key: str
    mode: str
    value: str


def read_about(path: Path) -> str:
    """The text for the drive. What will not be read as it seems to be meant gets a warning."""
    text = read_text(path, _MAX_KB)
    for number, cause in sorted(_doubts(_lines(text, path), text)):
        warn(path, number, cause)
    return text


def warn_about(path: Path) -> None:
    """For a game that is on a drive already, where the board skips any line that is wrong."""
    try:
        read_about(path)
    except UserError as error:
        print(error, file=sys.stderr)


def modes(text: str) -> list[str]:
    return _modes(_lines(text, "about.txt"))


def option_names(text: str) -> list[str]:
    lines = [line for line in _lines(text, "about.txt") if line.key == "option"]
    return [line.value.partition("=")[0].strip(" ") for line in lines]


def required(path: Path) -> list[tuple[str, int]]:
    """The libraries that a game asks for, each with its line."""
    lines = [line for line in _lines(read_text(path, _MAX_KB), path) if line.key == "requires"]
    return [(name, line.number) for line in lines for name in re.findall(r"[^\s,;]+", line.value)]


def _lines(text: str, path: Path | str) -> list[_Line]:
    """The lines, as the board's own reader takes them."""
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lstrip().startswith(("//", "#")):
            continue
        key, colon, _ = line.partition(":")
        words = key.lower().split()
        if not colon or not words:
            raise in_file(path, number, 'a line needs a key and a colon, as in "title: Dodge"')
        if words[0] not in _KEYS:
            cause = f'"{words[0][:20]}" is no key; the keys are {", ".join(_KEYS)}'
            raise in_file(path, number, cause)
        lines.append(_Line(number, *entry(line.encode())))
    return lines


def _first(lines: list[_Line], key: str) -> str:
    return next((line.value for line in lines if (line.key, line.mode) == (key, "")), "")


def _modes(lines: list[_Line]) -> list[str]:
    return modes_in(_first(lines, "modes"))


def _doubts(lines: list[_Line], text: str) -> Iterator[tuple[int, str]]:
    known, first_lines = _modes(lines), dict[object, int]()
    options = [
        line.value.partition("=")[0].lower().split() for line in lines if line.key == "option"
    ]
    has_title = any(line.key == "title" for line in lines)
    for line in lines:
        name = line.value.partition("=")[0].strip() if line.key == "option" else ""
        first = first_lines.setdefault((line.key, line.mode, name), line.number)
        is_about_an_option = line.key == "note" and line.mode.lower().split() in options
        if line.key not in _KEYS:
            yield line.number, "this line is skipped; begin it with its key and a plain colon"
        elif line.mode and line.key not in _FOR_A_MODE:
            yield line.number, f'{line.key} takes no mode, so this is skipped; write "{line.key}:"'
        elif line.key == "suggest" and line.value not in known:
            yield line.number, _no_such_mode(line.value, known)
        elif line.mode and line.mode not in known and not is_about_an_option:
            yield line.number, _no_such_mode(line.mode, known)
        elif first != line.number and line.key not in _REPEATABLE:
            yield line.number, f"line {first} gives {line.key} already, so this is skipped"
        elif first != line.number and line.key == "option":
            yield line.number, f'line {first} has an option "{name}" too; they are saved as one'
        elif line.key == "name" and not line.mode and (not has_title or len(known) > 1):
            yield line.number, 'this names every mode; write "name MODE:", or "title:" for the game'
        elif cause := _doubt_about(line.key, line.value):
            yield line.number, cause
    yield from _pages_out_of_order(text)


def _no_such_mode(mode: str, known: list[str]) -> str:
    advice = "the modes are " + ", ".join(known)
    if set(mode.split()) <= set(known):
        advice = "put a comma after each mode in modes:, if one has a space in its name"
    elif close := difflib.get_close_matches(mode, known, 1):
        advice = f'did you mean "{close[0]}"?'
    return f'"{mode}" is no mode, so this is skipped; {advice}'


def _doubt_about(key: str, value: str) -> str:
    if key in _VALUES and value not in _VALUES[key]:
        return f"{key} must be {' or '.join(_VALUES[key])}; it is taken as {_VALUES[key][0]}"
    if any("//" in word and "://" not in word for word in value.split()):
        return "this // is taken as text; put a space before it to begin a comment"
    if key in ("modes", "option", "scores") and re.search(r"\s#(\s|[A-Za-z])", value):
        return "this # is taken as text; a comment at the end of a line begins with //"
    if key == "modes":
        names = modes_in(value)
        if found := re.search(r'[;|"]|\s/\s', value):
            return f"{found[0].strip()} is taken as part of a mode; write them as in: easy, hard"
        if len(set(names)) < len(names):
            return "a mode is given twice"
    if key == "option":
        name, _, choices = value.partition("=")
        each = [choice.strip(" *") for choice in choices.split(",")]
        if not name.strip() or len(each) < 2 or not all(each):
            return "an option needs a name and its choices, as in: Speed = Slow, Normal*, Fast"
        if choices.count("*") > 1:
            return "only one choice can be the default; the first * counts"
    return ""


def _pages_out_of_order(text: str) -> Iterator[tuple[int, str]]:
    last = 0
    for number, line in enumerate(text.split("\n"), 1):
        if found := re.match(r"\s*help\s+([0-9]{1,9})\s*:", line, re.IGNORECASE):
            if int(found[1]) < last:
                yield number, "the pages are shown in the order of their lines, not by number"
            last = int(found[1])
