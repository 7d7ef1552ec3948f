"""The screens that tell of a crash."""

from __future__ import annotations

import traceback

from console.advice import advice_on
from console.pages.message import Error


class ProgramCrash(Error):
    """The end of another program's traceback."""

    def __init__(self, report: str) -> None:
        lines = [line.strip(" ").replace('"', "") for line in report.split("\n")[1:]]
        super().__init__("It crashed", tuple(lines[-3:]))


class GameCrash(Error):
    """Prints the traceback, and shows its cause and the game's own last line."""

    def __init__(self, game_id: str, error: Exception) -> None:
        report = "".join(traceback.format_exception(error)).rstrip()
        print(report)
        location = ""
        for line in report.split("\n"):
            if line.startswith('  File "') and ("games/" in line or "games/" not in location):
                _, path, rest = line.split('"', 2)
                location = path.lstrip("/") + "," + rest.split(",")[1]
        cause = f"{type(error).__name__}: {error}"
        super().__init__("Game crashed", ("Game: " + game_id, location, advice_on(error), cause))
