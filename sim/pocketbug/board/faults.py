"""Finds the console's faults in what a board prints, and puts a traceback in one line."""

import re

from pocketbug.circuitpython import board_modules
from pocketbug.mistakes.messages import MESSAGES

_HEADER = "Traceback (most recent call last):"
_PLACE = re.compile(r'^  File "/?(.*?)", line (\d+).*\n?', re.MULTILINE)
_BAD_LEVEL = "Bad level: "
_TOO_LARGE = "MemoryError: a PyBadge would need"
_NEVER_RETURNS = "the program is stuck here, and never comes back to the console's loop"
_CONSOLE_CAUSES = {
    "KeyboardInterrupt": _NEVER_RETURNS,  # That is how the simulator ends a hang.
    "SystemExit": "SystemExit has ended the console; a game ends with self.finish()",
}
# The causes that call for advice, as either engine words them, by the advice's name.
_PUZZLING = {
    "float": r"TypeError: .*(int.*, not '?float|'float' object .* an integer|convert float to int)",
    "note": r"ValueError: .*not a note: ",
}


def one_line(report: str, *, is_console: bool, vm: bool) -> str:
    """The cause, after the last line of the user's own code that led to it."""
    places = _PLACE.findall(report)
    own = [place for place in places if not place[0].startswith(("lib/", "console/"))]
    in_game = [place for place in own if place[0].startswith("games/")]
    cause = " ".join(_PLACE.sub("", report.rpartition(_HEADER)[2]).split())
    if is_console:
        cause = _CONSOLE_CAUSES.get(cause.partition(":")[0], cause)
    missing = re.fullmatch(r"ImportError: no module named '(\w+)'", cause)
    if vm and missing and missing[1] in board_modules.NOT_ON_MICROPYTHON:
        cause += "; it is on the board, but the MicroPython engine (--vm) does not simulate it"
    # The gauge looks between frames, where no line of the console is to blame.
    if not places or (cause.startswith(_TOO_LARGE) and not own):
        return cause
    file, line = (in_game or (own if "console/" not in report else []) or places)[-1]
    return f"{file}:{line}: {cause}"


def advice(fault: str) -> list[str]:
    """For a game's fault in one line, its place and what to write there; or nothing."""
    for kind, cause in _PUZZLING.items():
        if found := re.match(rf"(games/.*?:\d+): {cause}", fault):
            return [found[1], MESSAGES[kind]]
    return []


def first_traceback(output: str) -> str:
    """The first traceback in the output, or ""."""
    found = re.search(rf"{re.escape(_HEADER)}\n(?: .*\n)*.*", output)
    return found[0] if found else ""


class FaultLog:
    """Reads the serial console, since a press may dismiss a fault's screen within its frame."""

    def __init__(self) -> None:
        self.first = ""  # The traceback of the first fault.
        self.bad_level = ""  # The first bad level, as FILE, line N: cause.
        self._report = ""

    def read(self, line: str) -> None:
        if line.startswith(_BAD_LEVEL):
            self.bad_level = self.bad_level or line.removeprefix(_BAD_LEVEL).strip()
        elif line.rstrip().endswith(_HEADER):
            self._report = _HEADER + "\n"
        elif self._report and line.startswith(" "):
            self._report += line
        # A MemoryError may come with no traceback.
        elif self._report or line.startswith("MemoryError:"):
            report, self._report = self._report + line, ""
            # A traceback starts where it was caught. What a game catches and prints is no fault.
            catcher = _PLACE.search(report)
            if not catcher or catcher[1].startswith("console/") or "MemoryError" in line:
                self.first = self.first or report
