"""One run of a script on the VM, and what comes back from it."""

import re
import signal
import subprocess
import tempfile
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, zip_longest
from pathlib import Path
from typing import NamedTuple

from pocketbug.boards import BOARDS, Hardware
from pocketbug.drive import bytecode, layout
from pocketbug.errors import UserError
from pocketbug.formats.script import Script
from pocketbug.real_vm.steps import steps
from pocketbug.start import Start, lay_out

ROOMY_KB = 1024
_PATIENCE_S = 300
# The console lives through a crash, and in a demo does not even show it, but always prints it.
_ERROR = re.compile(r"^Traceback.*\n( .*\n)*.*|^.*(MemoryError|pystack exhausted).*", re.M)


class Frame(NamedTuple):
    """All that the program did from one wait to the next, and where that left it."""

    game: str
    screen: str
    scene: str  # The name of its class.
    time: int
    new_screen: int
    restarts: int
    presses: int
    allocated: int
    most_in_use: int  # Of the heap, after any of its collections.
    collections: int
    files: int
    pixels: int
    instructions: int  # With those for drawing only if the run drew.


@dataclass
class Outcome:
    failure: str = "the VM stopped without a word"
    serial: str = ""
    frames: list[Frame] = field(default_factory=list)
    picture: bytes = b""  # RGB565, the low byte first.
    used: int = 0  # Of the heap, after a collection at the end.
    stack: int = 0

    @property
    def route(self) -> list[tuple[str, str]]:
        """Each game and screen that was shown, in order."""
        return [place for place, _ in groupby((f.game, f.screen) for f in self.frames)]

    @property
    def restarts(self) -> int:
        return sum(frame.restarts for frame in self.frames)


def read_report(report: str, serial: str) -> Outcome:
    outcome = Outcome(serial=serial)
    for line in report.splitlines():
        kind, _, rest = line.partition(" ")
        if kind == "frame":
            game, screen, scene, *numbers = rest.split()
            outcome.frames.append(Frame._make([game, screen, scene, *map(int, numbers)]))
        elif kind == "picture":
            outcome.picture = bytes.fromhex(rest)
        elif kind in ("used", "stack"):
            setattr(outcome, kind, int(rest))
        elif kind == "end":
            time, _, failure = rest.partition(" ")
            outcome.failure = failure and f"at {time} ms {failure}"
    if error := _ERROR.search(serial):
        cause = " ".join(" ".join(error[0].splitlines()[-2:]).split())
        outcome.failure = f"{outcome.failure or 'it printed an error'}: {cause}"
    return outcome


def detour(route: list[tuple[str, str]], due: list[tuple[str, str]]) -> str:
    for met, expected in zip_longest(route, due, fillvalue=("the", "end")):
        if met != expected:
            return f"it met {' '.join(met)} where a larger heap meets {' '.join(expected)}"
    return ""


def _wiring(hardware: Hardware) -> str:
    pins = (pin.split("=") for pin in hardware.pins.split())
    return " ".join(f"{name}={hardware.wiring.get(chip, '')}" for name, chip in pins)


@dataclass(frozen=True)
class Play:
    name: str
    start: Start
    script: Script
    games: tuple[str, ...] = ()  # Those that it must get to play.
    is_packed: bool = True  # A drive that was copied by hand has no packed levels.


class Runner:
    """A play with its drive laid out, ready to be run any number of times."""

    def __init__(
        self, program: Path, play: Play, source: bool, stack: int | None, scratch: Path
    ) -> None:
        """With no `stack`, in bytes, it has the one that the drive asks for."""
        self.play = play
        self._program = program
        folder = Path(tempfile.mkdtemp(dir=scratch))
        hardware = BOARDS[play.start.board]
        self._steps = steps(play.script, hardware)

        drive = folder / "source"
        lay_out(play.start, drive)
        for path in () if play.is_packed else list(drive.glob("games/*/levels.bin")):
            path.unlink()
        if not source:
            files = bytecode.compiled(layout.read_folder(drive))
            drive = folder / "bytecode"
            layout.write(files, drive)
        nvm = folder / "nvm"
        nvm.write_bytes(play.script.memory.ljust(hardware.nvm_size, b"\xff")[: hardware.nvm_size])
        self._settings = {
            "DRIVE": drive,
            "NVM": nvm,
            "STACK": stack or 0,
            "BOARD_ID": hardware.board_id,
            "WIDTH": hardware.width,
            "HEIGHT": hardware.height,
            "PINS": _wiring(hardware),
            "REGISTER": hardware.register,
        }

    @cached_property
    def roomy(self) -> Outcome:
        """How it goes when memory is no concern."""
        outcome = self._run(ROOMY_KB, draw=False)
        route = outcome.route
        if missed := [game for game in self.play.games if (game, "play") not in route]:
            outcome.failure = outcome.failure or f"it never played {', '.join(missed)}"
        return outcome

    def run(self, heap_kb: int, draw: bool = False) -> Outcome:
        outcome = self._run(heap_kb, draw)
        outcome.failure = (
            outcome.failure or self.roomy.failure or detour(outcome.route, self.roomy.route)
        )
        return outcome

    def _run(self, heap_kb: int, draw: bool) -> Outcome:
        settings = self._settings | {"HEAP": heap_kb * 1024, "DRAW": int(draw)}
        if heap_kb == ROOMY_KB:  # In one piece: docs/real-vm.md tells of a fault in freeing areas.
            settings["FIRST_AREA"] = heap_kb * 1024
        try:
            process = subprocess.run(
                [self._program],
                input=self._steps,
                env={name: str(value) for name, value in settings.items()},
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_PATIENCE_S,
            )
        except subprocess.TimeoutExpired:
            raise UserError(f"{self.play.name} had not ended after {_PATIENCE_S} s") from None
        if process.returncode < 0:
            signal_name = signal.Signals(-process.returncode).name
            return Outcome(f"the VM died of {signal_name}", process.stderr)
        return read_report(process.stdout, process.stderr)
