"""The budgets, and a measured figure beside its budget."""

from dataclasses import dataclass

from pocketbug.board.machine import HEAP
from pocketbug.boards import BOARDS

HEAP_KB = HEAP // 1024
EVENT_GARBAGE = 512
PIXEL_RATIO = 1.5
USUAL_FRAME_MS = 16.7
WORST_FRAME_MS = 33
SLIDE_MS = {"160x128": 35, "160x160": 50}
MENU_PRESS_MS = 100
POWER_ON_MS = 800
WITHIN_GAME_MS = 300
NEW_SCREEN_MS = 500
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
    vital: bool = False  # Only these fail a game of the user's own.
    advice: bool = False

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
