"""Button to picture: how many frames a game takes to show that it was pressed."""

from collections.abc import Iterator

from pocketbug.bench.figure import Figure
from pocketbug.bench.frames import frames_a_second
from pocketbug.board.virtual import VirtualBoard
from pocketbug.boards import BUTTONS
from pocketbug.start import Start

_WATCHED_FRAMES = 120
_KEYPAD_SCAN_MS = 20


def button_to_picture(start: Start) -> Figure:
    """Hold each button at the start, and see when the picture first differs from no press."""
    with VirtualBoard(start) as board:
        game = board.game
        limit = 60 // frames_a_second(board.machine.drive, game) if game else 1
        untouched = list(_pictures(board, None))
    delays = {}
    for button in BUTTONS:
        with VirtualBoard(start) as board:
            pairs = enumerate(zip(untouched, _pictures(board, button), strict=True), 1)
            if delay := next((frame for frame, (old, new) in pairs if old != new), 0):
                delays[button] = delay
    note = f"{len(delays)} buttons answer; keypad's scan adds up to {_KEYPAD_SCAN_MS} ms"
    if not delays.keys() - {"START"}:  # The console answers START, whatever the game does.
        cause = f"the game shows no answer to any button in {_WATCHED_FRAMES} frames"
        return Figure("Button to picture", "never", limit, "frames", cause, note)
    slowest = max(delays, key=lambda button: delays[button])
    return Figure("Button to picture", delays[slowest], limit, "frames", f"{slowest} is late", note)


def _pictures(board: VirtualBoard, button: str | None) -> Iterator[bytes]:
    board.wait(100)
    if button:
        board.hold(button)
    sent, picture = -1, b""
    for _ in range(_WATCHED_FRAMES):
        board.frame()
        if board.machine.pixels != sent:
            sent, picture = board.machine.pixels or 0, board.picture().tobytes()
        yield picture
