"""The figures that depend on this computer. They are reported, and never gated on."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from pocketbug.bench import scripts
from pocketbug.bench.figure import Figure
from pocketbug.board.virtual import VirtualBoard
from pocketbug.boards import BOARDS
from pocketbug.formats.script import Script


def figures(games: list[str], board_name: str, given: Script | None) -> Iterator[Figure]:
    for game in games:
        script = given or scripts.sample(game)
        if script.needs_pen and not BOARDS[board_name].has_pen:
            script = scripts.random_presses()
        start = scripts.start_of(script, game, board_name)
        began = time.perf_counter()
        with VirtualBoard(start) as board:
            board.picture()
            ready = time.perf_counter()
            board.play(script)
            speed = board.machine.now / 1000 / (time.perf_counter() - ready)
        name = f"Headless speed, {Path(game).name}"
        yield Figure(name, round(speed), unit="x", note="aim: 100 or more")
    yield Figure(
        "Time to the first picture", round(ready - began, 2), unit="s", note="aim: 0.2 or less"
    )

    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from pocketbug.window.player import Player
    from pocketbug.window.window import Window, open_display

    open_display()
    with Player(start) as player:
        window = Window(player)
        player.do(lambda board: board.tap("A"))
        first = player.frames
        window.run(seconds=1)
        yield Figure("Window, off screen", player.frames - first, unit="fps", note="aim: 60")
