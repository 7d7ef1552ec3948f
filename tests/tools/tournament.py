"""OX Evolution's computer players against each other: `make tournament`."""

import sys

from console.engine.rng import Random
from games.ox.computer import DEPTHS, Computer
from games.ox.rules import CELLS, O, Rules, X

# The stronger, the weaker, and the share of games that the stronger must win.
PAIRINGS = (("hard", "random", 0.85), ("hard", "normal", 0.65), ("normal", "easy", 0.65))


def choose(player, rules, random):
    """A move, and how many frames the thinking took."""
    if player == "random":
        empty = [cell for cell in range(CELLS) if not rules.board[cell]]
        return empty[random.below(len(empty))], 0
    computer = Computer(DEPTHS[player], random)
    computer.begin(rules)
    frames = 1
    while computer.think():
        frames += 1
    return computer.choice, frames


def match(stronger, weaker, games):
    """The stronger's share of wins with sides alternating, and the longest think in frames."""
    wins = longest = 0
    for seed in range(games):
        random, rules, side = Random(seed), Rules(), (O, X)[seed % 2]
        while not rules.winner():
            cell, frames = choose(stronger if rules.turn == side else weaker, rules, random)
            longest = max(longest, frames)
            rules.play(cell)
        wins += rules.winner() == side
    return wins / games, longest


def main(games):
    failed = False
    for stronger, weaker, needed in (*PAIRINGS, ("easy", "random", 0)):
        share, longest = match(stronger, weaker, games)
        failed |= share < needed
        print(f"{stronger} against {weaker}: {share:.1%} (needs {needed:.0%}), {longest} frames")
    return failed


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
