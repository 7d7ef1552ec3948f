"""Reads the lines of a script. The web page runs this file too, so it keeps to MicroPython."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_KB = 8 * 1024
MAX_HOURS = 6
SETTINGS = ("board", "game", "mode", "level", "levels", "drive", "seed", "memory")
_PRESSES = ("tap", "hold", "release")
_ANY = 10**12
_PIXEL = 2, 0, _ANY, "a pixel's x and y, such as 85 45"
# The commands that take numbers: how many, the lowest, the highest, and what to call them.
_NUMBERS = {
    "wait": (1, 0, _ANY, "whole milliseconds, such as 500"),
    "pen": _PIXEL,
    "drag": _PIXEL,
    "lift": (0, 0, 0, "nothing after it"),
    "tilt": (2, -100, 100, "x and y, whole numbers from -100 to 100, such as -30 0"),
    "light": (1, 0, 100, "a whole number from 0 to 100"),
}
# MicroPython keeps no order in a dict.
_VERBS = _PRESSES + ("wait", "pen", "drag", "lift", "tilt", "light", "set", "call")
_DIGITS = "0123456789"
_BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/" + _DIGITS
# What CPython takes for a space, and MicroPython does not.
_RARE_SPACES = "\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)


class ScriptError(Exception):
    """Its arguments are the line and the cause."""


class Lines:
    """What a script says. A command is its line, its verb and its values."""

    def __init__(self, text: str, boards: list[str], buttons: tuple[str, ...]) -> None:
        self.settings: dict[str, str] = {}
        self.setting_lines: dict[str, int] = {}
        self.commands: list[tuple[int, str, tuple[Any, ...]]] = []
        self._boards, self._buttons, self._waited = boards, buttons, 0
        rare = [space for space in _RARE_SPACES if space in text]
        for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
            plain = line
            for space in rare:
                plain = plain.replace(space, " ")
            try:
                self._read(number + 1, line, plain)
            except ValueError as error:
                raise ScriptError(number + 1, str(error))  # noqa: B904 (MicroPython has no `from`)

    def _read(self, number: int, line: str, plain: str) -> None:
        """`plain` is the line with ordinary spaces only."""
        words = plain.partition("//")[0].split(None, 1)
        if not words:
            return
        verb, rest = words[0].lower(), words[1].strip() if words[1:] else ""
        start = plain.find(rest, plain.find(words[0]) + len(words[0]))
        if verb in ("value", "set", "call"):
            self._read_named(number, verb, _words(line[start:], plain[start:]) if rest else [])
            return
        if verb not in SETTINGS:
            values = self._values(verb, rest)
            self.commands.append((number, verb, values))
            self._waited += int(values[0]) if verb == "wait" else 0
            if self._waited > MAX_HOURS * 3_600_000:
                raise ValueError(f"the waits add up to more than {MAX_HOURS} hours")
            return
        if self.commands:
            raise ValueError(f"{verb} must come before the first command")
        if verb in self.settings:
            raise ValueError(f"{verb} is given twice")
        value = line[start : start + len(rest)]
        if rest.startswith('"'):  # Then it may hold anything, even //.
            value, length = _unquote(line[start:])
            if plain[start + length :].partition("//")[0].strip():
                raise ValueError("only a comment may follow the quotes")
        self.settings[verb] = self._setting(verb, value)
        self.setting_lines[verb] = number

    def _read_named(self, number: int, verb: str, words: "list[Any]") -> None:
        """The `value` lines add up to one setting, `values`, which is a JSON object."""
        if not words or not isinstance(words[0], str) or (verb != "call" and len(words) != 2):
            example = "call win" if verb == "call" else verb + " gold 40"
            raise ValueError(f"write {verb} as in: {example}")
        if verb != "value":
            self.commands.append((number, verb, tuple(words)))
        elif self.commands:
            raise ValueError("value must come before the first command")
        else:
            values = json.loads(self.settings.get("values", "{}"))
            values[words[0]] = words[1]
            self.settings["values"], self.setting_lines["values"] = json.dumps(values), number

    def _setting(self, key: str, value: str) -> str:
        if not value or "\0" in value:
            raise ValueError(f"{key} needs a value")
        if key == "seed" and not _is_whole_number(value):
            raise ValueError("seed needs a whole number")
        if key == "board" and value.lower() not in self._boards:
            raise ValueError("the boards are " + ", ".join(self._boards))
        if key == "memory":
            digits = value.rstrip("=")
            if digits.strip(_BASE_64) or len(value) % 4 or len(value) - len(digits) > 2:
                raise ValueError("memory is damaged")
        return value.lower() if key in ("board", "mode") else value

    def _values(self, verb: str, rest: str) -> tuple[int | str, ...]:
        if verb in _PRESSES:
            if rest.upper() not in self._buttons:
                raise ValueError(f"{verb} needs one button: " + " ".join(self._buttons))
            return (rest.upper(),)
        if verb not in _NUMBERS:
            raise ValueError(repr(verb[:20]) + " is no command: " + ", ".join(_VERBS))
        count, lowest, highest, description = _NUMBERS[verb]
        words = rest.replace(",", " ").split() if count == 2 else rest.split()
        numbers = [int(word) for word in words if _is_whole_number(word)]
        fitting = [number for number in numbers if lowest <= number <= highest]
        if not len(words) == len(fitting) == count:
            raise ValueError(f"{verb} needs {description}")
        return tuple(numbers)


def value_of(word: str) -> "int | bool | str":
    """A word without quotes is a whole number, true or false, or else text."""
    if word and _is_whole_number(word):
        return int(word)
    if word.lstrip("+-.")[:1] in list(_DIGITS):
        raise ValueError(word[:20] + " is no whole number; text that begins so needs quotes")
    return word.lower() == "true" if word.lower() in ("true", "false") else word


def _words(line: str, plain: str) -> "list[Any]":
    found: list[Any] = []
    at = 0
    while (rest := plain[at:].lstrip()) and not rest.startswith("//"):
        if len(found) > 16:
            raise ValueError("there are too many words on this line")
        at = len(plain) - len(rest)
        if rest[0] == '"':
            text, length = _unquote(line[at:])
            found.append(text)
        else:
            word = rest.partition("//")[0].split()[0]
            found.append(value_of(word))
            length = len(word)
        at += length
    return found


def _is_whole_number(word: str) -> bool:
    digits = word[1:] if word[0] in "+-" else word
    return 0 < len(digits) <= 12 and not digits.strip(_DIGITS)


def _unquote(text: str) -> tuple[str, int]:
    """The JSON string that a text begins with, and its length there."""
    length, awaited = 1, ""
    for char in text[1:]:
        length += 1
        if char < " ":
            break
        if awaited == "escape":
            if char not in '"\\/bfnrtu':
                break
            awaited = "xxxx" if char == "u" else ""
        elif awaited:
            if char.lower() not in _DIGITS + "abcdef":
                break
            awaited = awaited[1:]
        elif char == "\\":
            awaited = "escape"
        elif char == '"':
            return json.loads(text[:length]), length
    raise ValueError("close the quotes, and write each \\ within them as \\\\")
