"""A game's demo.txt. The board takes it on trust, so it is checked here."""

from pathlib import Path

from pocketbug import firmware
from pocketbug.errors import in_file
from pocketbug.formats import script
from pocketbug.formats.about import modes
from pocketbug.formats.choices import mode_named

_DEMO_VERBS = ("wait", "tap", "hold", "release")


def read_demo(path: Path, about: str) -> str:
    """The demo's text for the drive, with only what the launcher can play: no quotes and no pen."""
    source = script.read(path)
    settings, lines = source.settings, source.setting_lines
    kept = [f"seed {int(settings['seed']) % (1 << 30)}"] if "seed" in settings else []
    if "mode" in settings:
        if not (mode := mode_named(settings["mode"], modes(about))):
            raise in_file(path, lines["mode"], "the game's modes are " + ", ".join(modes(about)))
        kept.append("mode " + mode)
    if "level" in settings and path.with_name("levels.py").exists():
        name = Path(settings["level"]).name  # A recording has the whole path.
        folders = path.with_name("levels"), firmware.LEVELS / path.resolve().parent.name
        if name.split() != [name] or not any((folder / name).is_file() for folder in folders):
            cause = "a demo's level must be a file in the game's levels/, with no space in its name"
            raise in_file(path, lines["level"], cause)
        kept.append("level " + name)
    kept += [f"{c.verb} {c.values[0]}" for c in source.commands if c.verb in _DEMO_VERBS]
    return "".join(line + "\n" for line in kept)
