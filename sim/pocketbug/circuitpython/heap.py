"""How much of a PyBadge's heap a program needs. docs/internals/performance.md gives the method.

MicroPython can run this file too, so it imports nothing.
"""

LIMIT_KB = 132
PARTS = ("console", "code", "names", "pictures", "maps", "drawings", "data", "margin")
BLOCK = 16  # The heap hands out whole blocks, each of four words.

_FIRST_POOL = 20  # The first pool holds this many names, and each later one twice as many.
_POOL_HEADER = 24
_BYTES_A_NAME = 6  # A name takes a pointer, a hash and a length in its pool.
# The collector's own tables, and the gaps between objects, which never move.
_MARGIN_SHARE = 0.04
_MARGIN_BYTES = 3072
_DOUBTFUL_NAMES = 16  # The count may be this much too low, and so miss a new pool.


def in_blocks(size: int, block: int = BLOCK) -> int:
    return -(-size // block) * block


def names_bytes(count: int, text: int) -> int:
    """What so many interned names take, if their letters and their ends are `text` bytes."""
    pool = _FIRST_POOL
    while count > 0:
        text += in_blocks(_POOL_HEADER + _BYTES_A_NAME * pool)
        count -= pool
        pool *= 2
    return text


def parts(objects: int, of_game: dict[str, int], names: int, text: int) -> dict[str, int]:
    """Bytes for each of PARTS. `objects` is all that is in use but the names."""
    found = {part: of_game.get(part, 0) for part in PARTS}
    found["console"] = max(0, objects - sum(found.values()))
    found["names"] = names_bytes(names, text)
    next_pool = names_bytes(names + _DOUBTFUL_NAMES, text) - found["names"]
    found["margin"] = int(_MARGIN_SHARE * sum(found.values())) + _MARGIN_BYTES + next_pool
    return found


def needed(parts: dict[str, int]) -> int:
    return sum(parts.values())


def in_use(parts: dict[str, int]) -> int:
    return needed(parts) - parts["margin"]


def room_in(free: int) -> int:
    """How much more can be in use, since the margin grows with it."""
    return int(free / (1 + _MARGIN_SHARE))


def describe(parts: dict[str, int]) -> str:
    """The parts in KB, the largest first."""
    ranked = sorted(PARTS, key=lambda part: -parts[part])
    return ", ".join([f"{part} {parts[part] / 1024:.1f}" for part in ranked if parts[part]])
