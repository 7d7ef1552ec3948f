"""Makes the recordings, the campaigns and the demos: `python -m tests.tools.record [GAME]...`."""

import sys

from pocketbug import firmware
from pocketbug.bench.scripts import CAMPAIGNS, RECORDINGS
from pocketbug.board.virtual import VirtualBoard
from pocketbug.start import from_settings
from tests.players import bugs, nametag, ox, snake, starfall

PLAYERS = {"bugs": bugs, "snake": snake, "starfall": starfall, "ox": ox, "nametag": nametag}


def demo(play):
    def run(board):
        board.wait(600)
        play(board)
        board.wait(1200)

    return run


def record(settings, play, path):
    settings = settings | {"seed": "3"}
    with VirtualBoard(from_settings(settings)) as board:
        play(board)
        lines = [f"{key} {value}" for key, value in settings.items()] + board.recorded()
        print(path.name, f"{board.machine.now // 1000} s", board.screen, board.state.get("score"))
    path.write_text("\n".join(lines) + "\n")


def record_game(game):
    for name, plan in PLAYERS[game].RECORDINGS.items():
        record(*plan, RECORDINGS / f"{name}.txt")
    if hasattr(PLAYERS[game], "campaign"):
        record({}, PLAYERS[game].campaign, CAMPAIGNS / f"{game}.txt")
    if hasattr(PLAYERS[game], "DEMO"):
        settings, play = PLAYERS[game].DEMO
        record(settings, demo(play), firmware.FIRMWARE / "games" / game / "demo.txt")


if __name__ == "__main__":
    for name in sys.argv[1:] or PLAYERS:
        record_game(name)
