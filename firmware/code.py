"""Starts Pocketbug. A board compiles this file at every power-on, so it is short."""

import os
import time


def hides_bytecode(folder: str) -> bool:
    try:
        return bool(os.stat(folder + "/__init__.py") and os.stat(folder + "/__init__.mpy"))
    except OSError:
        return False


with open("/console/compiled.txt") as listing:
    old = [line.strip() for line in listing if line[0] != "#" and hides_bytecode(line.strip())]
if old:
    print("Old files are in the way.\nSave edits, delete these,\nand copy Pocketbug again:")
    for first in range(0, len(old), 2):  # A PyBadge shows about 9 rows of 26 letters.
        print(*old[first : first + 2])
    while True:  # Ending would scroll it off the screen.
        time.sleep(1)

del hides_bytecode, listing, old

from console.system import main  # noqa: E402

main.start()
while True:
    main.run_frame()
