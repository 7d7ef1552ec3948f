"""Plays Starfall."""

from itertools import pairwise

from games.starfall.well import CELLS, KINDS
from tests.support.helpers import choose, open_game

from .common import press_slowly


def landings(state, sliding):
    """Each place that the piece can be dropped to: its turns, its left column and its cells."""
    well, kind = state["well"], KINDS.index(state["piece"]["kind"])
    width, height = len(well[0]), len(well)

    def fits(shape, left, top):
        return all(
            0 <= left + x < width
            and top + y < height
            and (top + y < 0 or well[top + y][left + x] == ".")
            for y, x in shape
        )

    for turns in range(4):
        shape = [divmod(cell, 4) for cell in CELLS[16 * kind + 4 * turns :][:4]]
        for step in (-1, 1):
            left, top = width // 2 - 2, -2
            while fits(shape, left, top):
                rest = top
                while fits(shape, left, rest + 1):
                    rest += 1
                cells = {(left + x, rest + y) for y, x in shape}
                yield turns, min(x for x, _ in cells), cells
                left, top = left + step, rest if sliding else top


def starfall_move(state, keep_rows=0, sliding=False):
    """The turns and the column for a tidy stack. It leaves the right column until it is tall."""
    well = state["well"]
    width, height = len(well[0]), len(well)
    taken = {(x, y) for y, row in enumerate(well) for x, cell in enumerate(row) if cell != "."}
    stack = height - min((y for _, y in taken), default=height)

    def cost(landing):
        cells = landing[2]
        rows = [
            [(x, y) in taken or (x, y) in cells for x in range(width)] for y in range(-4, height)
        ]
        rows = [row for row in rows if not all(row)]
        tops = [next((y for y, row in enumerate(rows) if row[x]), len(rows)) for x in range(width)]
        holes = sum(not row[x] for x in range(width) for row in rows[tops[x] :])
        bumps = sum(abs(a - b) for a, b in pairwise(tops[: width - (stack < keep_rows)]))
        early = stack < keep_rows and any(x == width - 1 for x, _ in cells)
        return 12 * holes + bumps + 5 * len(rows) - 0.6 * sum(y for _, y in cells) + 99 * early

    return min(landings(state, sliding), key=cost, default=(0, 0))[:2]


def play_starfall(board, pieces, keep_rows=0, gap=0):
    for _ in range(pieces):
        while board.screen == "play" and not board.state["piece"]:
            board.frame()
        if board.screen != "play":
            return
        state = board.state
        turns, column = starfall_move(state, keep_rows, sliding=state["level"] > 12)
        for button in ["B"] if turns == 3 else ["A"] * turns:
            board.press(button)
            board.wait(gap)
        shift = column - min(x for x, _ in board.state["piece"]["cells"])
        for _ in range(abs(shift)):
            board.press("RIGHT" if shift > 0 else "LEFT")
            board.wait(gap)
        board.press("UP")
        board.wait(2 * gap)


def starfall(pieces, keep_rows):
    def play(board):
        play_starfall(board, pieces, keep_rows)
        while board.screen == "play":
            board.press("UP")
            board.wait(50)

    return play


def ultra(board):
    play_starfall(board, 60, 8, 30)
    while board.screen == "play":  # The rest of the time, slowly.
        play_starfall(board, 1, 0, 30)
        board.wait(2500)


def fastest_starfall(board):
    """At level 20: stack up until the well is nearly full, then play on."""
    open_game(board, "Starfall")
    choose(board, "Options")
    board.press("LEFT", "B")
    choose(board, "Modern")
    starfall(70, 15)(board)


def campaign(board):
    """Round after round, by Restart and by losing."""
    press_slowly(board, "RIGHT", "RIGHT", "RIGHT", "A", "A")
    for _ in range(12):
        press_slowly(board, "START", "DOWN", "A")
        while board.screen == "play":
            press_slowly(board, "UP", "A")
        board.wait(700)
        while board.screen == "over":
            press_slowly(board, "A")


RECORDINGS = {
    "starfall-modern": ({"game": "starfall"}, starfall(60, 15)),
    "starfall-classic": ({"game": "starfall", "mode": "classic"}, starfall(90, 20)),
    "starfall-fastest": ({"board": "palm"}, fastest_starfall),
    "starfall-sprint": ({"game": "starfall", "mode": "sprint"}, starfall(130, 6)),
    "starfall-ultra": ({"game": "starfall", "mode": "ultra"}, ultra),
}
DEMO = ({"game": "starfall"}, lambda board: play_starfall(board, 28, 5, 110))
