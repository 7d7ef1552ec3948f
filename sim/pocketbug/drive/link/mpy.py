"""The table of names at the start of a .mpy file."""

HEADER = 4


def with_names(code: bytes, new: dict[str, str]) -> bytes:
    """The table may hold any text, even what the compiler would not take for a name."""
    count, at = number(code, HEADER)
    _, at = number(code, at)  # This is the number of constants.
    pieces = [code[:at]]
    for _ in range(count):
        size, start = number(code, at)
        # An odd number stands for one of the interpreter's own names, and no text follows it.
        end = start if size & 1 else start + size // 2 + 1
        name = new.get(code[start : end - 1].decode(), "").encode()
        pieces.append(bytes([2 * len(name)]) + name + b"\0" if name else code[at:end])
        at = end
    return b"".join(pieces) + code[at:]


def number(code: bytes, at: int) -> tuple[int, int]:
    """A number's value, and where it ends. It has seven bits in each byte."""
    value = 0
    while code[at] & 0x80:
        value, at = value << 7 | code[at] & 0x7F, at + 1
    return value << 7 | code[at], at + 1


def points_past_its_table(code: bytes, word_size: int = 4) -> bool:
    """Whether a board would keep whatever lies after this module's table of names on the heap.

    The module's constants follow that table. If it has none, and the table fills its last block,
    the pointer to them points at the next object. That may be a whole round that has ended.
    """
    names, at = number(code, HEADER)
    return not number(code, at)[0] and -2 * names % (4 * word_size) < word_size
