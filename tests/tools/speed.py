"""Times the simulator, with its own composer and with Blinka's: `make speed`.

Speeds are by the processor time of this process and the engine together, and starts by the clock.
"""

import argparse
import multiprocessing
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from pocketbug import firmware
from pocketbug.bench import scripts
from pocketbug.board.machine import FRAME_MS, Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.formats import script
from pocketbug.start import Start
from tests.support.programs import make_drive

SCROLLER = """
import random, time, board, displayio
sheet, colors = displayio.Bitmap(64, 16, 16), displayio.Palette(16)
for index in range(64 * 16):
    sheet[index] = random.randrange(16)
for index in range(16):
    colors[index] = random.randrange(1 << 24)
colors.make_transparent(0)

def grid(**size):
    return displayio.TileGrid(sheet, pixel_shader=colors, tile_width=16, tile_height=16, **size)

world, sprites, root = grid(width=40, height=10), [grid() for _ in range(12)], displayio.Group()
for index in range(400):
    world[index] = random.randrange(4)
for layer in [world] + sprites:
    root.append(layer)
board.DISPLAY.root_group, board.DISPLAY.auto_refresh = root, False
frame = 0
while True:
    frame += 1
    world.x = -(frame % 480)
    for number, sprite in enumerate(sprites):
        sprite.x, sprite.y = (frame + 13 * number) % 144, (frame * 2 + 29 * number) % 112
        sprite[0] = frame // 4 % 4
    board.DISPLAY.refresh()
    time.sleep(1 / 30)
"""


def wait_and_show(board, ms):
    """Take a picture of every frame that has sent pixels, as the window does."""
    for left in range(ms, 0, -FRAME_MS):
        before = board.machine.pixels
        board.wait(min(left, FRAME_MS))
        if board.machine.pixels != before:
            board.picture()


def times_real_time(start, source, shown=False, plain_blinka=False):
    with VirtualBoard(start, Rig(plain_blinka=plain_blinka)) as board:
        before, began = time.process_time() + board.machine.ask("processor time"), board.machine.now
        board.play(source, wait=partial(wait_and_show, board) if shown else None)
        board.picture()  # Until then, some of what is on the screen has not been composed.
        spent = time.process_time() + board.machine.ask("processor time") - before
        assert not board.failure(), board.failure()
        return (board.machine.now - began) / 1000 / spent


def start_seconds(start, rig=None):
    before = time.perf_counter()
    with VirtualBoard(start, rig) as board:
        board.picture()
        return time.perf_counter() - before


def first_start_seconds(start):
    """A process's first board also waits for the engine's libraries to be imported."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(start_seconds, start).result()


def median(runs, measure, *given, **named):
    return statistics.median(measure(*given, **named) for _ in range(runs))


def report(name, start, source):
    speeds = [
        median(5, times_real_time, start, source),
        median(3, times_real_time, start, source, shown=True),
        times_real_time(start, source, plain_blinka=True),
    ]
    starts = [median(9, start_seconds, start), median(3, first_start_seconds, start)]
    if not start.drive:
        starts.append(median(9, start_seconds, start, Rig(vm=True)))
    print_row(name, [f"{each:.1f}x" for each in speeds] + [f"{each:.2f} s" for each in starts])


def print_row(name, cells):
    print(f"{name:<12}" + "".join(f"{cell:>12}" for cell in cells), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drive", type=Path, help="time this program, on a PyBadge, instead")
    parser.add_argument("--script", type=Path, help="what to press in it")
    options = parser.parse_args()
    print_row("", ["headless", "shown", "Blinka", "start", "first start", "with --vm"])
    if options.drive:
        source = script.read(options.script) if options.script else scripts.random_presses()
        report(options.drive.name, Start(drive=options.drive, board="pybadge", seed=1), source)
        return
    for game in firmware.game_ids():
        source = scripts.recordings(game)[0] if game == "nametag" else scripts.sample(game)
        report(game, scripts.start_of(source, game, "palm"), source)
    with tempfile.TemporaryDirectory() as folder:
        report("scroller", Start(drive=make_drive(Path(folder), SCROLLER)), "wait 10000")


if __name__ == "__main__":
    main()
