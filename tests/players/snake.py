"""Plays Snake, on a board or on the bare rules."""

from collections import deque

from console.engine.rng import Random
from games.snake import rules as r
from games.snake.surface import AREA, Surface
from games.snake.twists import TwistedRules
from pocketbug.formats import level_files
from tests.support.helpers import COUNTDOWN_MS

from .common import level, press_slowly, shipped

HEADINGS = ("RIGHT", "DOWN", "LEFT", "UP")


class Pilot:
    """It knows the level's file, and sees only the face that the head is on."""

    def __init__(self, level):
        surface = Surface(level.keys["edges"], bytes(level.cells))
        self._ways = {
            cell: [surface.ahead(cell, heading) for heading in range(4)]
            for cell in range(len(level.cells))
            if cell not in surface.twins
        }
        self._walls = {-1, *level.find("#")}
        self._doors = set(level.find("D"))
        self._keys = set(level.find("K"))
        self._apples = set()

    def wanted(self, state):
        """Keys, or else gold, or else apples. It remembers what it saw on the other face."""

        def seen(name, before=()):
            here = {state["face"] * AREA + row * 20 + x for x, row in state.get(name, ())}
            return here | {cell for cell in before if cell // AREA != state["face"]}

        self._keys, self._apples = seen("keys", self._keys), seen("food", self._apples)
        return self._keys or seen("gold") or self._apples

    def body_of(self, state):
        """The cells, with the faces that a state leaves out."""
        places = [row * 20 + column for column, row in state["body"]]
        body = [state["face"] * AREA + places[0]]
        for place in places[1:]:
            body.append(next(c for c in self._ways[body[-1]] if c >= 0 and c % AREA == place))
        return body

    def heading(self, body, wanted, is_locked):
        """Towards the nearest wanted cell, or with none the other face, if the tail stays in
        reach. None for straight on."""
        blocked = self._walls | set(body[:-1]) | (self._doors if is_locked else set())
        wanted = wanted or {cell for cell in self._ways if cell // AREA != body[0] // AREA}
        straight = self._ways[body[1]].index(body[0])

        def worth(heading):
            first = self._ways[body[0]][heading]
            distances, queue = {first: 0}, deque([first])
            while queue and first not in blocked:
                cell = queue.popleft()
                for beyond in self._ways[cell]:
                    if beyond not in blocked and beyond not in distances:
                        distances[beyond] = distances[cell] + 1
                        queue.append(beyond)
            nearest = min((distances[cell] for cell in wanted if cell in distances), default=999)
            return first not in blocked, body[-1] in distances, -nearest, heading == straight

        best = max(range(4), key=worth)
        return None if best == straight else best


def finish_level(level, seed):
    """Play one life on the rules. Return its outcome, and the rules."""
    rules = TwistedRules(level.cells, level.keys, int(level.keys["goal"]), Random(seed))
    pilot, outcome = Pilot(level), r.MOVED
    while outcome not in (r.WON, r.CRASHED) and rules.steps < 3000:
        goods = [r.KEY] if rules.keys_left else [r.APPLE, r.GOLD]
        wanted = {cell for cell, content in enumerate(rules.cells) if content in goods}
        heading = pilot.heading(list(rules.body()), wanted, rules.keys_left)
        if heading is not None:
            rules.turn(heading)
        outcome = rules.step()
    return outcome, rules


def play_snake(board, until, number=None):
    pilot = life = None
    while board.screen == "play" and not until(state := board.state):
        if life != (state["level"], state["lives"]):
            life = state["level"], state["lives"]
            pilot = Pilot(level_files.read(shipped("snake", number or state["level"])))
        if not state["steps"]:
            board.tap("A")
        heading = pilot.heading(pilot.body_of(state), pilot.wanted(state), state.get("keys_left"))
        if heading is not None:
            board.tap(HEADINGS[heading])
        progress = state["steps"], state["lives"], state["level"]
        while board.screen == "play":
            board.frame()
            state = board.state
            if progress != (state["steps"], state["lives"], state["level"]):
                break


def long_snake(board):
    play_snake(board, lambda state: len(state["body"]) >= 110, 1)
    board.press("START", "START")
    board.wait(COUNTDOWN_MS)
    while board.screen == "play":
        board.press("A", "UP")
        board.wait(1000)
        board.press("LEFT")
        board.wait(300)


def zigzag(board):
    """A short snake that turns every two or three steps has both its ends in one chunk."""
    board.tap("A")
    for turn in range(60):
        steps = board.state["steps"] + 2 + turn % 3 // 2
        board.tap(("UP", "RIGHT", "DOWN", "RIGHT")[turn % 4])
        while board.screen == "play" and board.state["steps"] < steps:
            board.frame()


def snake_levels(last):
    return lambda board: play_snake(board, lambda state: state["level"] > last)


def campaign(board):
    """Every level, and by way of the picker the last one again."""
    press_slowly(board, "RIGHT", "RIGHT", "A", "A", "A")
    play_snake(board, lambda state: False)
    board.wait(800)
    press_slowly(board, "B", "B", "B", "A", "START", "B")


RECORDINGS = {
    "snake-long": ({"game": "snake", "mode": "endless"}, long_snake),
    "snake-zigzag": ({"game": "snake", "mode": "endless"}, zigzag),
    "snake-surfaces": (level("snake", 12), snake_levels(14)),
    # The last level has soil, keys, doors, a portal, gold, and apples that swap sides.
    "snake-vault": (level("snake", 24), snake_levels(24)),
}
DEMO = (level("snake", 8), lambda board: play_snake(board, lambda state: len(state["body"]) >= 14))
