"""Every screen on one sheet for each layout, to look at: `make screens`."""

import re
import sys
from pathlib import Path

from PIL import Image

from pocketbug import firmware
from pocketbug.bench.tour import Tour
from pocketbug.board.virtual import VirtualBoard
from pocketbug.start import Start

_ACROSS = 10
_GAP = 4


def screens(name):
    """A picture of each screen that the tour meets, told apart by its words."""
    found = {}
    with VirtualBoard(Start(board=name)) as board:
        wait = board.wait

        def wait_and_look(ms):
            wait(ms)
            lines = re.sub(r"[\d▶✓★]", "", board.text).split("\n")
            words = lines[:1] if board.screen in ("play", "editor") else lines[:4] + lines[-1:]
            key = board.game, board.screen, "".join(words).replace(" ", "")
            if key not in found or ms > 100:  # After a wait, all is drawn.
                found[key] = board.picture()

        board.wait = wait_and_look
        Tour(board, firmware.game_ids()).go_round()
    return list(found.values())


def contact_sheet(pictures):
    width, height = (side + _GAP for side in pictures[0].size)
    sheet = Image.new("RGB", (width * _ACROSS, height * -(-len(pictures) // _ACROSS)), "gray")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % _ACROSS * width + 2, index // _ACROSS * height + 2))
    return sheet


if __name__ == "__main__":
    for name in sys.argv[1:]:
        path = Path(f"screens-{name}.png")
        contact_sheet(screens(name)).save(path)
        print("Wrote", path)
