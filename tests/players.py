"""Players that look at a virtual board's state and press its buttons."""

from collections import deque

from console.rng import Random
from games.ox.rules import O, Rules, X
from games.snake.surface import AREA, Surface
from games.starfall.pieces import CELLS, KINDS
from pocketbug import firmware, level_files
from tests import tournament

HEADINGS = ("RIGHT", "DOWN", "LEFT", "UP")


def shipped(game, number):
    return next((firmware.LEVELS / game).glob(f"{number:02}-*.txt"))


def steer(board, target, gap=0):
    """Take the cursor to [column, row]."""
    for now, wanted, buttons in zip(
        board.state["cursor"], target, (("LEFT", "RIGHT"), ("UP", "DOWN")), strict=True
    ):
        for _ in range(abs(wanted - now)):
            board.press(buttons[wanted > now])
            board.wait(gap)


def solve_puzzle(board, path, gap=0):
    for pair in level_files.read(path).keys["hint"].split():
        steer(board, [int(number) for number in pair.split(",")], gap)
        board.press("A")
        board.wait(3 * gap)
    board.press("B")


def snake_heading(state, level):
    """Towards the nearest food if the tail stays in reach, or else where there is most room."""
    surface = Surface(level.keys["edges"])
    face, body = state["face"], []
    for column, row in state["body"]:
        cell = face * AREA + row * 20 + column
        if body and surface.heading_to(body[-1], cell) < 0:
            face = 1 - face
            cell = face * AREA + row * 20 + column
        body.append(cell)
    blocked = {-1, *level.find("#"), *body[:-1]}
    food = {state["face"] * AREA + row * 20 + column for column, row in state["food"]}

    def worth(heading):
        first = surface.ahead(body[0], heading)
        distances, queue = {first: 0}, deque([first])
        while queue and first not in blocked:
            cell = queue.popleft()
            for beyond in (surface.ahead(cell, way) for way in range(4)):
                if beyond not in blocked and beyond not in distances:
                    distances[beyond] = distances[cell] + 1
                    queue.append(beyond)
        nearest = min((distances[cell] for cell in food if cell in distances), default=999)
        straight = heading == surface.heading_to(body[1], body[0])
        return first not in blocked, body[-1] in distances, -nearest, straight

    best = max(range(4), key=worth)
    return None if best == surface.heading_to(body[1], body[0]) else HEADINGS[best]


def play_snake(board, until, number=None):
    while board.screen == "play" and not until(state := board.state):
        level = level_files.read(shipped("snake", number or state["level"]))
        if not state["steps"]:
            board.tap("A")
        if heading := snake_heading(state, level):
            board.tap(heading)
        progress = state["steps"], state["lives"], state["level"]
        while board.screen == "play":
            board.frame()
            state = board.state
            if progress != (state["steps"], state["lives"], state["level"]):
                break


def starfall_move(state, keep_rows=0):
    """The turns and the column for a flat stack. It leaves the right column until it is tall."""
    well, kind = state["well"], KINDS.index(state["piece"]["kind"])
    width, height = len(well[0]), len(well)
    taken = {(x, y) for y, row in enumerate(well) for x, cell in enumerate(row) if cell != "."}
    stack = height - min((y for _, y in taken), default=height)
    options = []
    for turns in range(4):
        shape = [divmod(cell, 4) for cell in CELLS[16 * kind + 4 * turns :][:4]]
        for left in range(-2, width):
            if not all(0 <= left + x < width for _, x in shape):
                continue
            top = -3
            while all(
                top + y + 1 < height and (left + x, top + y + 1) not in taken for y, x in shape
            ):
                top += 1
            cells = {(left + x, top + y) for y, x in shape}
            after = taken | cells
            full = sum(all((x, y) in after for x in range(width)) for y in range(height))
            tops = [min((y for c, y in after if c == x), default=height) for x in range(width)]
            holes = sum((x, y) not in after for x in range(width) for y in range(tops[x], height))
            bumps = sum(abs(a - b) for a, b in zip(tops[:-2], tops[1:-1], strict=True))
            early = stack < keep_rows and any(x == width - 1 for x, _ in cells)
            cost = 9 * holes + bumps - 6 * full - 0.5 * sum(y for _, y in cells) + 99 * early
            options.append((cost, turns, min(x for x, _ in cells)))
    return min(options)[1:]


def play_starfall(board, pieces, keep_rows=0, gap=0):
    for _ in range(pieces):
        while board.screen == "play" and not board.state["piece"]:
            board.frame()
        if board.screen != "play":
            return
        turns, column = starfall_move(board.state, keep_rows)
        lines_before = board.state["well"]
        for button in ["B"] if turns == 3 else ["A"] * turns:
            board.press(button)
            board.wait(gap)
        if board.state["well"] != lines_before or board.screen != "play":
            continue
        shift = column - min(x for x, _ in board.state["piece"]["cells"])
        for _ in range(abs(shift)):
            board.press("RIGHT" if shift > 0 else "LEFT")
            board.wait(gap)
        board.press("UP")
        board.wait(2 * gap)


def play_ox(board, sides, player="normal", moves=64, gap=0):
    random = Random(7)
    while board.screen == "play" and moves:
        state = board.state
        if state["busy"] or state["turn"] not in sides:
            board.wait(100)
            continue
        rules = Rules()
        for cell, panel in enumerate("".join(state["board"])):
            if panel != ".":
                rules.put(cell, O if panel == "O" else X, 0)
        rules.turn = O if state["turn"] == "O" else X
        row, column = divmod(tournament.choose(player, rules, random)[0], 8)
        steer(board, [column, row], gap)
        board.press("A")
        moves -= 1
