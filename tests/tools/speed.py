"""Times the simulator, with its own composer and with Blinka's: `make speed`.

All is processor time, of this process and the engine together, and the best of several runs.
"""

import argparse
import tempfile
import time
from pathlib import Path

import psutil

from pocketbug import firmware
from pocketbug.bench import scripts
from pocketbug.board.machine import Rig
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


def processor_time():
    engines = psutil.Process().children(recursive=True)
    return time.process_time() + sum(sum(engine.cpu_times()[:4]) for engine in engines)


def start_seconds(start, boards=10):
    """From nothing to the first frame and off again, for any board of a process but its first."""
    VirtualBoard(start).close()
    before = processor_time()
    for _ in range(boards):
        VirtualBoard(start).close()
    return (processor_time() - before) / boards


def times_real_time(start, source, plain_blinka=False):
    with VirtualBoard(start, Rig(plain_blinka=plain_blinka)) as board:
        before, began = time.process_time() + board.machine.ask("processor time"), board.machine.now
        board.play(source)
        spent = time.process_time() + board.machine.ask("processor time") - before
        assert not board.failure(), board.failure()
        return (board.machine.now - began) / 1000 / spent


def report(name, start, source):
    ours = max(times_real_time(start, source) for _ in range(5))
    blinkas = max(times_real_time(start, source, plain_blinka=True) for _ in range(2))
    print(f"{name:<12}{start_seconds(start):>8.2f} s{ours:>10.1f}x{blinkas:>10.1f}x", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drive", type=Path, help="time this program, on a PyBadge, instead")
    parser.add_argument("--script", type=Path, help="what to press in it")
    options = parser.parse_args()
    print(f"{'':<12}{'start':>10}{'ours':>11}{'Blinka':>11}")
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
