"""The recordings that the bench plays are still the hard cases that they were made to be."""

import pytest

from pocketbug.bench import scripts
from pocketbug.board.virtual import VirtualBoard
from pocketbug.formats import script


def tallest_stack(states):
    return max(sum(row.strip(".") != "" for row in s["well"]) for s in states if s.get("piece"))


# A change of rules can derail a recording into an easy one. `make recordings` mends it.
STILL_HARD = {
    "snake-long": lambda states: max(len(s["body"]) for s in states) >= 100,
    "snake-surfaces": lambda states: {s["face"] for s in states} == {0, 1},
    "bugs-busiest": lambda states: len(states[-1]["bugs"]) == 8 and states[-1]["result"] == "won",
    "starfall-modern": lambda states: tallest_stack(states) >= 17 and states[-1]["lines"] >= 8,
    "starfall-classic": lambda states: tallest_stack(states) >= 21 and states[-1]["lines"] >= 8,
    "starfall-fastest": lambda states: tallest_stack(states) >= 17 and states[-1]["level"] >= 20,
    "ox-hard": lambda states: states[-1]["result"],
}


@pytest.mark.parametrize("name", STILL_HARD)
@pytest.mark.sampled(2)
def test_it_is_still_hard(name):
    source, states = script.read(scripts.RECORDINGS / f"{name}.txt"), []

    def wait(ms):
        for part in [500] * (ms // 500) + [ms % 500]:
            board.wait(part)
            states.append(board.state)

    with VirtualBoard(scripts.start_of(source, name.partition("-")[0], "pybadge")) as board:
        board.play(source, wait)
        assert STILL_HARD[name]([state for state in [*states, board.state] if state])
