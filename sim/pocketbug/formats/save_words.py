"""What a saved record holds, in words. The web page runs this file on MicroPython."""

from console.kit.value_record import unpack_value
from console.scores.tables import clock_text, unpack_scores

_AT_PAR = 2  # console.levels.progress.PERFECT, which only a board can import.


def describe(key: str, value: bytes) -> str:
    game, kind, name = (key.split("/", 2) + ["", ""])[:3]
    if kind == "scores":
        rows = [f"  {n}. {who} {score:9}" for n, (who, score) in enumerate(unpack_scores(value), 1)]
        return "\n".join([f"{game}, {name}: top scores"] + rows)
    if kind == "times":
        table = enumerate(unpack_scores(value), 1)
        rows = [f"  {n}. {who} {clock_text(ms):>9}" for n, (who, ms) in table]
        return "\n".join([f"{game}, {name}: best times"] + rows)
    if kind == "value" and (saved := unpack_value(value)) is not None:
        return f"{game}, {name} = {saved!r}"
    if kind == "progress":
        at_par = list(value)[3::4].count(_AT_PAR)
        return f"{game}: {len(value) // 4} solved, {at_par} at par"
    if kind == "level":
        return f"{game}: My level {name}"
    if kind == "nvm":
        program, block = name.split("/")
        return f"the program {program}: block {block} of its nvm"
    if kind == "draft":
        return f"{game}: an unsaved draft of My level {name}"
    if kind in ("option", "tally", "initials", "notice"):
        return f"{game}, {name.replace('/', ', ') or kind}: {value.decode()}"
    return f"{key}: {len(value)} bytes"
