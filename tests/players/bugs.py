"""Plays Bug March, and the editor."""

from pocketbug.formats import level_files

from .common import level, press_slowly, shipped, steer


def solve_puzzle(board, path, gap=0):
    for pair in level_files.read(path).keys["hint"].split():
        steer(board, [int(number) for number in pair.split(",")], gap)
        board.press("A")
        board.wait(3 * gap)
    board.press("B")


def free_play(board):
    for cell in ([12, 0], [11, 9], [3, 8], [4, 3], [14, 4], [11, 9]):
        steer(board, cell, 60)
        board.press("A", "SELECT")
        board.wait(1500)


def puzzle(number, fastest):
    def play(board):
        board.wait(700)
        board.press("B", *["SELECT"] * (1 + fastest))
        board.wait(2500)
        board.press("B")
        solve_puzzle(board, shipped("bugs", number), 70)
        while board.screen == "play":
            board.wait(100)
        board.wait(600)

    return play


def editor(board):
    board.press("A", "UP", "UP", "A", "A")
    for _ in range(5):
        board.hold("A")
        for direction in ("RIGHT", "UP"):
            board.hold(direction)
            board.wait(300 if direction == "RIGHT" else 100)
            board.release(direction)
        board.release("A")
        board.press("SELECT", "LEFT", "LEFT", "B")
    board.press("START", "DOWN", "A")
    board.wait(500)


def thinking(board):
    """Every thinking tool, on a level that is then won."""
    steer(board, [8, 9], 70)
    board.press("A", "B")
    board.hold("A")
    board.wait(600)
    board.release("A")
    for _ in range(6):
        board.press("A")
        board.wait(150)
    board.press("SELECT", "SELECT")
    while board.state["result"] is None:
        board.wait(100)
    board.wait(600)
    for downs in (1, 0, 0):  # Clear, and undo that and the block.
        board.press("START", "SELECT", *["DOWN"] * downs, "A")
        board.wait(300)
    solve_puzzle(board, shipped("bugs", 33), 70)
    while board.screen == "play":
        board.wait(100)


def demo(board):
    """In free play, which has no solution to give away."""
    for cell in ([7, 4], [11, 8], [14, 6], [10, 10], [5, 10], [1, 6], [7, 4]):
        steer(board, cell, 90)
        board.press("A")
        board.wait(900)
    board.wait(2000)


def campaign(board):
    """Every puzzle, with a pause or the help now and then, and back to the picker."""
    press_slowly(board, "A", "A", "A", "SELECT", "SELECT")
    for number in range(1, 71):
        if number % 3 == 0:
            press_slowly(board, "START", "B")
        if number % 10 == 0:
            press_slowly(board, "START", "SELECT", *["DOWN"] * 5, "A", "A", "A", "B", "B")
        solve_puzzle(board, shipped("bugs", number))
        while board.screen == "play":
            board.wait(300)
        board.wait(700)
        press_slowly(board, "A" if number < 70 else "B")


PLAYGROUND = {"game": "bugs", "level": "free-4-playground.txt"}
RECORDINGS = {
    "bugs-free": ({"game": "bugs"}, free_play),
    "bugs-busiest": (level("bugs", 26), puzzle(26, fastest=True)),
    "bugs-lefties": (level("bugs", 40), puzzle(40, fastest=True)),
    "bugs-tunnels": (level("bugs", 50), puzzle(50, fastest=True)),
    "bugs-cracks": (level("bugs", 60), puzzle(60, fastest=True)),
    "bugs-gates": (level("bugs", 70), puzzle(70, fastest=True)),
    "bugs-thinking": (level("bugs", 33), thinking),
    "bugs-editor": ({"board": "palm"}, editor),
}
DEMO = (PLAYGROUND, demo)
