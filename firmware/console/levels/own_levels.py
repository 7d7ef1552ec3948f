"""The value of a record that holds a player-made level."""


def pack_level(keys: str, size: int, alphabet: bytes, cells: bytearray) -> bytes:
    """Pack two cells into a byte. The alphabet is stored too, so exporting needs no game."""
    codes = {char: code for code, char in enumerate(alphabet)}
    packed = bytearray(len(cells) // 2)
    for pair in range(len(packed)):
        packed[pair] = codes[cells[2 * pair]] << 4 | codes[cells[2 * pair + 1]]
    return keys.encode() + b"\0" + alphabet + b"\0" + bytes((size,)) + packed


def unpack_level(value: bytes) -> bytes:
    """The text of the level's file."""
    keys, alphabet, packed = value.split(b"\0", 2)
    text, pairs = keys + b"\n", packed[0] // 2
    # It goes by the row, since a list of all the cells would take 4 KB.
    for start in range(1, len(packed), pairs):
        row = packed[start : start + pairs]
        text += bytes([alphabet[pair >> bits & 15] for pair in row for bits in (4, 0)]) + b"\n"
    return text
