"""The value of a record that holds a player-made level."""


def pack_level(keys: str, size: int, alphabet: bytes, cells: bytearray) -> bytes:
    """Two cells a byte. The alphabet goes along, so a level exports without its game."""
    codes = {char: code for code, char in enumerate(alphabet)}
    packed = bytes([codes[cells[i]] << 4 | codes[cells[i + 1]] for i in range(0, len(cells), 2)])
    return keys.encode() + b"\0" + alphabet + b"\0" + bytes((size,)) + packed


def unpack_level(value: bytes) -> str:
    """The text of the level's file."""
    keys, alphabet, packed = value.split(b"\0", 2)
    size = packed[0]
    chars = list(alphabet.decode("utf-8"))
    cells = "".join([chars[pair >> 4] + chars[pair & 15] for pair in packed[1:]])
    rows = [cells[start : start + size] for start in range(0, len(cells), size)]
    return keys.decode("utf-8") + "\n" + "\n".join(rows) + "\n"
