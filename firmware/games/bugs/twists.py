"""The later chapters' rules: bugs that turn left, tunnels, cracked floors, switches and gates."""

from __future__ import annotations

from . import rules
from .cells import SHUT_GATE
from .rules import Bug, Rules

CRACKED, BROKEN, SWITCH, OPEN_GATE = b"~XS_"
TUNNELS = (ord("T"), ord("U"))


class TwistedRules(Rules):
    """All bugs see the field as it was when the step began, so their order never matters.

    Old tracks say nothing of a field that changes. So loops are found by Brent's method:
    each bug's place is marked, at ever longer intervals, and watched for its return.
    """

    def __init__(
        self, cells: bytes | bytearray, blocks: int | None = None, lefties: str = ""
    ) -> None:
        super().__init__(cells, blocks)
        for index, bug in enumerate(self.bugs):
            if lefties == "all" or str(index + 1) in lefties.split():
                bug.turn = rules.TO_THE_LEFT
        self.gates = bytes(at for at in self._things if cells[at] in (SHUT_GATE, OPEN_GATE))

    def other_end(self, tunnel: int) -> int:
        for cell in self._things:
            if cell != tunnel and self.cells[cell] == self.cells[tunnel]:
                return cell
        return tunnel

    def step(self) -> int:
        if self.ending is not None:
            return self.ending
        self._is_pressed = self._is_cracking = False
        outcome = Rules.step(self)  # super() would make garbage.
        if self._is_pressed:
            self._flips += 1
            for cell in self.gates:
                self.cells[cell] = OPEN_GATE if self.cells[cell] == SHUT_GATE else SHUT_GATE
        has_returned = self._flips % 2 == 0
        for bug in self.bugs:
            has_returned &= 4 * bug.cell + bug.heading == bug.mark
            if self._is_cracking and self.cells[bug.cell] == CRACKED:
                self.cells[bug.cell] = BROKEN
        if has_returned and self.is_puzzle and self.ending is None and not self._is_cracking:
            self.ending = outcome = rules.REPEATS
        elif self._is_cracking or self.steps >= self._next_mark:
            self._forget_tracks()
        return outcome

    def _forget_tracks(self) -> None:
        self._flips = 0
        self._next_mark = self.steps + self.steps // 2 + 16
        for bug in self.bugs:
            bug.mark = 4 * bug.cell + bug.heading
            bug.is_looping = False

    def _tread(self, index: int) -> None:
        """Back at its mark on an unchanged field, a bug loops until another changes that."""
        bug = self.bugs[index]
        if self._is_pressed or self._is_cracking or self._flips:
            bug.is_looping = False
        elif 4 * bug.cell + bug.heading == bug.mark:
            bug.is_looping = True

    def _enter(self, bug: Bug) -> int:
        content = self.cells[bug.cell]
        if content in TUNNELS:
            bug.cell = self.other_end(bug.cell)
            return rules.TUNNELLED
        if content == SWITCH:
            self._is_pressed = True
            return rules.SWITCHED
        if content == CRACKED and self.is_puzzle:
            self._is_cracking = True
            return rules.CRUMBLED
        return rules.WALKED if content == OPEN_GATE else Rules._enter(self, bug)
