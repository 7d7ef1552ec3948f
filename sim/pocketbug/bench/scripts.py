"""What the bench plays: the recordings, a game's demo, or random presses."""

import random
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from pocketbug import firmware
from pocketbug.drive.build import packs
from pocketbug.formats import script
from pocketbug.formats.script import Script
from pocketbug.start import Start, from_settings

RECORDINGS = Path(__file__).parent / "recordings"
CAMPAIGNS = Path(__file__).parent / "campaigns"


def recordings(game: str) -> list[Script]:
    paths = [] if Start(game).own_game else sorted(RECORDINGS.glob(f"{game}-*.txt"))
    return [script.read(path) for path in paths] or [sample(game)]


def a_minute_of(sources: list[Script]) -> list[Script]:
    """The shortest scripts, as many as fit in a minute, and always at least one."""
    ranked = sorted(sources, key=lambda source: source.duration)
    totals = accumulate(source.duration for source in ranked)
    return ranked[: max(1, sum(total <= 60_000 for total in totals))]


def campaign(game: str) -> Script | None:
    """A long sitting from the launcher on, in which the heap has time to fill."""
    path = CAMPAIGNS / f"{game}.txt"
    return script.read(path) if path.exists() else None


def sample(game: str) -> Script:
    """Some play at a person's pace: the game's demo, or else random presses."""
    own = Start(game).own_game
    demo = (packs.game_folder(own) if own else firmware.FIRMWARE / "games" / game) / "demo.txt"
    return script.read(demo) if demo.exists() else random_presses()


def random_presses() -> Script:
    chance = random.Random(0)
    buttons = chance.choices(("UP", "DOWN", "LEFT", "RIGHT", "A", "B"), k=80)
    text = "".join(f"hold {b}\nwait {chance.randrange(50, 400)}\nrelease {b}\n" for b in buttons)
    return script.parse(text, "random presses")


def extent_of_sample(game: str) -> str:
    """Tells an author how little was played, since a game is often busiest near its end."""
    played = sample(game)
    return (
        f"The bench played {round(played.duration / 1000)} s of {Path(played.name).name}."
        " To measure more of your game, record it with `pocketbug play GAME --record FILE`,"
        " and give the bench `--script FILE`."
    )


def up_to(time: int, source: Script) -> Script:
    """The start of a script, which ends with the first frame after that time."""
    commands, now = [], 0
    for command in source.commands:
        if command.verb == "wait" and now + int(command.values[0]) >= time:
            commands.append(replace(command, values=(time - now,)))
            break
        now += int(command.values[0]) if command.verb == "wait" else 0
        commands.append(command)
    return replace(source, commands=commands)


def start_of(source: Script, game: str | None, board: str) -> Start:
    """A recording through the launcher names no game, and starts there too."""
    through_launcher = "board" in source.settings and "game" not in source.settings
    start = from_settings(source.settings)
    return replace(start, board=board, game=None if through_launcher else game)
