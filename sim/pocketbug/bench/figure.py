"""The budgets, and a measured figure beside its budget."""

from dataclasses import dataclass

from pocketbug.boards import BOARDS

CONSOLE_KB = 64  # The heap that may be in use with an empty game.
CONSOLE_PEAK_KB = 80
LONG_SITTING_KB = 124  # The heap that the tour and the campaigns may need.
EVENT_GARBAGE = 512
PIXEL_RATIO = 1.3
USUAL_FRAME_MS = 16.7
WORST_FRAME_MS = 33
SLIDE_MS = {"160x128": 35, "160x160": 50}
MENU_PRESS_MS = 100
POWER_ON_MS = 550
WITHIN_GAME_MS = 200
NEW_SCREEN_MS = 350
POWER_ON_TO_GAME_MS = POWER_ON_MS + 2 * NEW_SCREEN_MS  # It opens the game, and then play.
CALL_DEPTH = 18

USUAL_BOARDS = ("palm", "pybadge")  # One for each layout.
MISSING = "missing"


def layout_of(board: str) -> str:
    return "160x160" if BOARDS[board].height >= 160 else "160x128"


@dataclass
class Figure:
    name: str
    value: float | str | None  # None if this computer cannot measure it.
    budget: float | str | None = None  # None if it is only reported.
    unit: str = ""
    cause: str = ""  # What is to blame, should the budget be broken.
    note: str = ""
    vital: bool = False  # Only a vital figure can fail an author's game.
    advice: bool = False
    parts: dict[str, int] | None = None  # For the heap: bytes by what holds them.

    @property
    def verdict(self) -> str:
        if self.value is None:
            return "not measured"
        if self.budget is None:
            return "reported"
        if isinstance(self.value, str) or isinstance(self.budget, str):
            holds = self.value == self.budget
        else:
            holds = self.value <= self.budget
        return "ok" if holds else "advice" if self.advice else "BROKEN"


def missing(name: str, budget: float, unit: str, cause: str) -> Figure:
    """A reading that should have come and did not. It fails any game."""
    return Figure(name, MISSING, budget, unit, cause, vital=True)


def yes_unless(name: str, failure: str) -> Figure:
    return Figure(name, "no" if failure else "yes", "yes", cause=failure, vital=True)
