"""What the players of several games need."""

from pocketbug import firmware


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


def press_slowly(board, *buttons):
    for button in buttons:
        board.press(button)
        board.wait(120)


def level(game, number):
    return {"game": game, "level": shipped(game, number).name}
