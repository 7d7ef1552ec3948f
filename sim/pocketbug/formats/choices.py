"""Finds the mode or the level that a person means. The web page runs this file on MicroPython."""

from console.level import in_series, is_level


def mode_named(wanted: str, known: list[str]) -> str:
    """The mode as the board spells it, which lowers only ASCII letters; or ""."""
    found = [mode for mode in known if mode.lower() == " ".join(wanted.lower().split())]
    return found[0] if found else ""


def level_named(wanted: str, names: list[str]) -> str:
    """By its number in the series, or by its name in any letter case, with or without .txt."""
    names = sorted(filter(is_level, names))
    found = [name for name in names if name == wanted]
    found += [name for name in names if wanted.lower() in (name.lower(), name.lower()[:-4])]
    number = wanted.lstrip("0")
    if 0 < len(number) <= 5 and not number.strip("0123456789"):
        found += list(filter(in_series, names))[int(number) - 1 :]
    return found[0] if found else ""
