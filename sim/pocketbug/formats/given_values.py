"""Saved values to begin with. The web page runs this file too, so it keeps to MicroPython."""

from console.kit.value_record import MAX_NAME, QUOTA, counted_size, pack_value
from console.saves import image, journal


def with_values(memory: bytes, game_id: str, values: dict[str, object]) -> bytes:
    """The save image, with these values in place of the game's own of the same names."""
    found = image.header(memory)
    if found and found[0] > image.VERSION:
        raise ValueError("the saves are of a newer version")
    records = {}
    for key, start, end in image.records(memory, found[1] if found else 0):
        records[key] = memory[start:end]
    if found:
        journal.replay(memory, found[1], lambda key, value: records.update({key: value}))
    total = 0
    for name, value in values.items():
        if not isinstance(name, str) or not 0 < len(name.encode()) <= MAX_NAME:
            raise ValueError(f"a saved value's name has 1 to {MAX_NAME} bytes")
        if not isinstance(value, (int, bool, str, bytes, bytearray)):
            raise ValueError(name + " must be a whole number, true or false, text or bytes")
        records[game_id + "/value/" + name] = packed = pack_value(value)
        total += counted_size(name, packed)
    if total > QUOTA:
        raise ValueError(f"the values take {total} bytes, and a game may save {QUOTA}")
    data = bytearray(image.HEADER_SIZE)
    for key in sorted(records):
        if records[key]:  # The journal deletes a record by leaving it empty.
            data += image.record(key, records[key])
    image.seal(data, image.VERSION, found[2] if found else 0)
    return bytes(data)
