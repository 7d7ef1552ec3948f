"""Saved values to begin with. The web page runs this file too, so it keeps to MicroPython."""

from console.kit.value_record import pack_value
from console.saves import image

_QUOTA = 512  # As in console/kit/values.py, which needs a board to be imported.


def with_values(memory: bytes, game_id: str, values: dict[str, object]) -> bytes:
    """The save image, with these values in place of the game's own of the same names."""
    found = image.header(memory)
    if found and found[0] > image.VERSION:
        raise ValueError("the saves are of a newer version")
    records = {}
    for key, start, end in image.records(memory, found[1] if found else 0):
        records[key] = memory[start:end]
    total = 0
    for name, value in values.items():
        if not isinstance(name, str) or not 0 < len(name.encode()) <= 64:
            raise ValueError("a saved value's name has 1 to 64 bytes")
        if not isinstance(value, (int, bool, str, bytes, bytearray)):
            raise ValueError(name + " must be a whole number, true or false, text or bytes")
        records[game_id + "/value/" + name] = packed = pack_value(value)
        total += len(name.encode()) + len(packed) - 1
    if total > _QUOTA:
        raise ValueError(f"the values take {total} bytes, and a game may save {_QUOTA}")
    data = bytearray(image.HEADER_SIZE)
    for key in sorted(records):
        data += image.record(key, records[key])
    image.seal(data, image.VERSION, found[2] if found else 0)
    return bytes(data)
