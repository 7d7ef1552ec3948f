"""The search for fields with cracked floors or switches, where timing matters."""

from copy import copy
from dataclasses import dataclass

from games.bugs.cells import CRUMB, EMPTY, HOME, PIT, SHUT_GATE, WALL
from games.bugs.twists import CRACKED, OPEN_GATE, SWITCH
from pocketbug.solver.search import AHEAD, Search

_AT_HOME = -1


@dataclass
class March:
    """A moment of a march, which may be in the middle of a step."""

    places: list[int]
    spare: int
    crumbs: int
    cracked_at: dict[int, int]  # The step in which each cracked floor was entered.
    since_flip: set[tuple[int, int]]  # Each bug's places since the gates last moved.
    at_flips: set[tuple[int, ...]]  # The gates and all places, each time that they moved.
    step: int = 0
    mover: int = 0
    flips: int = 0
    is_pressed: bool = False
    looping: frozenset[int] = frozenset()

    def branch(self) -> "March":
        other = copy(self)
        other.places = self.places.copy()
        other.cracked_at = self.cracked_at.copy()
        other.since_flip = self.since_flip.copy()
        other.at_flips = self.at_flips.copy()
        return other

    def end_step(self) -> bool:
        """False if the whole march has come round to where it was before."""
        self.step += 1
        self.mover = 0
        if not self.is_pressed:
            return True
        self.is_pressed = False
        self.flips += 1
        self.since_flip, self.looping = set(), frozenset()
        moment = (self.flips % 2, *self.places)
        is_new = moment not in self.at_flips
        self.at_flips.add(moment)
        return is_new


class InStep(Search):
    """Steps all bugs together, as the game does."""

    def _begin(self, blocks: int) -> None:
        self._has_switch = SWITCH in self._cells
        self._follow(March(self._starts.copy(), blocks, self._crumbs, {}, set(), set()))

    def _follow(self, march: March) -> None:
        """March on to the end, and undo all marks after."""
        entered: list[int] = []
        while len(self._found) < self._wanted and self._move(march, entered):
            if march.mover == len(march.places):
                self._spend(march.mover)
                if not march.end_step():
                    break
        for cell in entered:
            self._walked[cell] = 0
        self._spend(1)

    def _move(self, march: March, entered: list[int]) -> bool:
        """Move the next bug. False once the march is won or lost."""
        bug, places = march.mover, march.places
        march.mover += 1
        place = places[bug]
        if place == _AT_HOME:
            return True
        if (bug, place) in march.since_flip:
            # Only another bug, at a switch, can still let this one out of its loop.
            march.looping |= {bug}
            if not self._has_switch or len(march.looping) + places.count(_AT_HOME) == len(places):
                return False
        march.since_flip.add((bug, place))
        cell = AHEAD[place]
        content = WALL if cell < 0 else self._cells[cell]
        turned = place & ~3 | place + self._turns[bug] & 3
        if content == WALL or content == (OPEN_GATE if march.flips % 2 else SHUT_GATE):
            places[bug] = turned
            return True
        if content == HOME:
            places[bug] = _AT_HOME
            is_over = places.count(_AT_HOME) == len(places)
            if is_over and not march.crumbs:
                self._found.append(list(self._blocks))
            return not is_over
        if content == PIT:
            return False
        if content == CRACKED and march.cracked_at.setdefault(cell, march.step) < march.step:
            return False
        march.is_pressed |= content == SWITCH
        if not self._walked[cell]:
            if content == EMPTY and march.spare:
                self._try_block(march.branch(), cell, turned)
            self._walked[cell] = 1
            entered.append(cell)
            march.crumbs -= content == CRUMB
        places[bug] = 4 * self._landing[cell] + (place & 3)
        return True

    def _try_block(self, march: March, cell: int, turned: int) -> None:
        march.places[march.mover - 1] = turned
        march.spare -= 1
        self._cells[cell] = WALL
        self._blocks.append(cell)
        if march.mover < len(march.places) or march.end_step():
            self._follow(march)
        self._blocks.pop()
        self._cells[cell] = EMPTY
