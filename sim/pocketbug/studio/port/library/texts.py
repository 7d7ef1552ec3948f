"""Comparing and cutting text: `difflib`, `fnmatch`, `tokenize` and `codecs`."""

from pocketbug.studio.port.library import patterns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BOM_UTF8 = b"\xef\xbb\xbf"
_STRING = r"""#.*|[A-Za-z]{0,2}('{3}|"{3}|'|")(?:\\[^]|(?!\1)[^\\])*\1"""


def fnmatchcase(name: str, pattern: str) -> bool:
    """It knows only the star."""
    first, *rest = pattern.split("*")
    if not rest or not name.startswith(first):
        return name == pattern
    at = len(first)
    for piece in rest[:-1]:
        if (at := name.find(piece, at)) < 0:
            return False
        at += len(piece)
    return name[at:].endswith(rest[-1])


def get_close_matches(word: str, choices: "Any", count: int, cutoff: float = 0.6) -> list[str]:
    scored = [
        (2 * _in_common(each, word) / (len(each) + len(word)), each)
        for each in choices
        if each and 2 * min(len(each), len(word)) >= cutoff * (len(each) + len(word))
    ]
    return [each for score, each in sorted(scored, reverse=True) if score >= cutoff][:count]


def _in_common(one: str, other: str) -> int:
    """The length of the longest run that they share, and the same on both sides of it."""
    start = length = 0
    for at in range(len(one)):
        while at + length < len(one) and one[at : at + length + 1] in other:
            start, length = at, length + 1
    if not length:
        return 0
    place = other.find(one[start : start + length])
    before = _in_common(one[:start], other[:place])
    return before + length + _in_common(one[start + length :], other[place + length :])


TokenError = SyntaxError
tok_name = {"STRING": "STRING"}


class _Token:
    type = "STRING"

    def __init__(self, string: str) -> None:
        self.string = string


def generate_tokens(read_line: "Any") -> list[_Token]:
    """Only the strings."""
    text = ""
    while line := read_line():
        text += line
    return [_Token(found[0]) for found in patterns.finditer(_STRING, text) if found[1]]
