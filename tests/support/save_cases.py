"""The cases that both the Python and the page's JavaScript must pass, since each reads saves."""

from console.scores.tables import pack_scores
from tests.support.helpers import memory_with

SIZE = 4096
CLASH = None


def _top(*scores):
    return pack_scores([("AAA", score) for score in scores])


# A record as it was, as ours has it, as theirs has it, and merged. An empty one is not there.
_RECORDS = [
    (
        "g/scores/m",
        _top(9, 5),
        _top(70_000, 9, 5, 5),
        _top(300, 10, 9, 5),
        _top(70_000, 300, 10, 9, 5),
    ),
    ("g/times/m", _top(5), _top(5, 10), _top(2, 5), _top(2, 5, 10)),
    ("g/tally/m/Won", b"2", b"3", b"3", b"4"),
    ("g/progress", b"abc\1", b"abc\2\xff\n\0\1", b"abc\1xyz\2", b"abc\2xyz\2\xff\n\0\1"),
    ("console/option/Volume", b"1", b"3", b"2", b"3"),
    ("console/initials", b"", b"AAA", b"BBB", b"AAA"),
    ("g/value/same", b"i1", b"i3", b"i3", b"i3"),
    ("g/value/deleted", b"i1", b"", b"i1", b""),
    ("g/value/best", b"i1", b"i2", b"i3", CLASH),
    ("g/value/é", b"i1", b"", b"i3", CLASH),
    ("g/level/1", b"", b"ours", b"theirs", CLASH),
    ("g/level/2", b"old", b"old", b"theirs", b"theirs"),
    ("g/level/3", b"", b"x" * SIZE, b"", CLASH),
]


def _merge_of(key, base, ours, theirs, merged):
    values = base, ours, theirs, theirs if merged is CLASH else merged
    return *(memory_with({key: value} if value else {}) for value in values), merged is not CLASH


_SOME = memory_with({"g/value/é": b"i1", "g/level/1": bytes(300)})
_NEWER = memory_with({"g/value/a": b"i1"}, version=2)
# The base, ours, theirs, the merged image, and whether all of ours is in it.
MERGES = {case[0]: _merge_of(*case) for case in _RECORDS} | {
    "blank": (
        b"\xff" * 64,
        _SOME,
        b"",
        memory_with({"g/level/1": bytes(300), "g/value/é": b"i1"}),
        True,
    ),
    "padded": (_SOME, _SOME.ljust(SIZE, b"\xff"), _SOME.ljust(SIZE, b"\0"), _SOME, True),
    "newer": (b"", _SOME, _NEWER, _NEWER, False),
    "damaged": (b"", _SOME, _SOME[:-1] + b"!", _SOME[:-1] + b"!", False),
    "cut short": (b"", _SOME, _SOME[:-1], _SOME[:-1], False),
    "not ours": (b"", _SOME, b"HISCORE=4200", b"HISCORE=4200", False),
}
