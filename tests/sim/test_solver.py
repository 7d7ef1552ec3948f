import random
from itertools import combinations

import pytest

from games.bugs.cells import EMPTY, SIZE
from games.bugs.rules import WON
from games.bugs.twists import TwistedRules
from pocketbug import solver
from pocketbug.errors import UserError
from pocketbug.solver.in_step import InStep
from pocketbug.solver.in_turn import InTurn
from tests.support.helpers import grid

ROOM = [row * SIZE + column for row in range(4) for column in range(4)]


def room_with(pieces, seed):
    cells = bytearray(EMPTY if cell in ROOM else ord("#") for cell in range(SIZE * SIZE))
    for cell, piece in zip(random.Random(seed).sample(ROOM, len(pieces)), pieces, strict=True):
        cells[cell] = ord(piece)
    return cells


def wins(rules, blocks):
    rules.rewind()
    for cell in blocks:
        rules.toggle(cell)
    while rules.ending is None:
        rules.step()
    won = rules.ending == WON
    rules.rewind()
    for cell in blocks:
        rules.toggle(cell)
    return won


@pytest.mark.parametrize(
    ("pieces", "lefties"),
    [
        *((pieces, "") for pieces in ("H^*", "Hv<O", "HH>^*", "H<*O#", "H>**")),
        ("H>v*", "1"),
        ("H>*TTUU", ""),
        ("HH>^~~~", ""),
        ("H><*OSG_", ""),
        ("HH>v~SG_TT", "2"),
    ],
)
def test_the_solver_agrees_with_playing_every_placement(pieces, lefties):
    answers = set()
    for seed in range(20):
        cells = room_with(pieces, seed)
        rules = TwistedRules(cells, 3, lefties)
        free = [cell for cell in ROOM if cells[cell] == EMPTY]
        placements = (blocks for count in range(4) for blocks in combinations(free, count))
        fewest = next((len(blocks) for blocks in placements if wins(rules, blocks)), None)
        found = solver.solve(cells, 3, lefties=lefties)
        assert fewest == (None if found is None else len(found)), seed
        assert found is None or wins(rules, found)
        answers.add(fewest)
    assert len(answers) > 2


def test_both_searches_find_the_same_ways_on_a_field_that_never_changes():
    ways = 0
    for seed in range(40):
        cells = room_with("HH>v*TTG", seed)
        in_turn, in_step = (
            sorted(map(sorted, kind(cells, "1", solver.MAX_STEPS).solutions(3, 1000)))
            for kind in (InTurn, InStep)
        )
        assert in_turn == in_step, seed
        ways += len(in_turn)
    assert ways > 20


def test_the_search_in_step_gives_up_at_its_limit():
    cells = grid(16, {(0, 0): ">..S", (8, 8): "G", (7, 9): "#H#", (8, 10): "#"})
    with pytest.raises(UserError, match="too many ways"):
        solver.solve(cells.replace("\n", "").encode(), 8, max_steps=100)
