"""What many tests share: small games and levels made on the spot, and ways through the menus."""

import itertools
import textwrap

from console.levels.own_levels import pack_level
from console.saves import image
from pocketbug.drive.build import layout
from pocketbug.formats import level_files, save_images

COUNTDOWN_MS = 1350


def make_game(folder, body, about="title: Probe\n", imports=""):
    """A game whose class has this body."""
    folder = folder / "probe"
    source = f"from console.api import *\n{imports}\n\nclass Game(BaseGame):\n"
    source += textwrap.indent(textwrap.dedent(body).strip("\n"), "    ") + "\n"
    layout.write({"game.py": source.encode(), "about.txt": about.encode()}, folder)
    return folder


def grid(size, cells, fill="."):
    """Rows of text with `cells`, which maps (column, row) to the text that starts there."""
    rows = [[fill] * size for _ in range(size)]
    for (column, row), text in cells.items():
        rows[row][column : column + len(text)] = text
    return "".join("".join(row) + "\n" for row in rows)


def write_level(folder, game, cells, fill=".", file="level.txt", **keys):
    header = "".join(f"{key}: {value}\n" for key, value in ({"game": game} | keys).items())
    path = folder / file
    path.write_text(header + grid(20 if game == "snake" else 16, cells, fill), encoding="utf-8")
    return path


def choose(board, label):
    """Move to the menu row that starts with a label, and press A."""
    for _ in range(250):
        if any(line.startswith("▶ " + label) for line in board.text.split("\n")):
            board.press("A")
            return
        board.press("DOWN")
    raise AssertionError(f"there is no row {label!r} in:\n{board.text}")


def open_game(board, title):
    for _ in range(8):
        if title in board.text.split("\n"):
            board.press("A")
            return
        board.press("RIGHT")
    raise AssertionError(f"{title} is not in the launcher")


def saved(board):
    memory = board.machine.memory.read()
    return save_images.records(memory) if memory.strip(b"\xff") else {}


def memory_with(records, version=image.VERSION):
    memory = bytearray(image.HEADER_SIZE)
    memory += b"".join(image.record(key, value) for key, value in records.items())
    image.seal(memory, version)
    return bytes(memory)


def own_levels(game, grids, keys=""):
    """Records of player-made levels, from their cells."""
    form = level_files.formats()[game]
    return {
        f"{game}/level/{slot}": pack_level(
            f"game: {game}\nname: My level {slot}\n{keys}",
            form.size,
            form.cells.encode(),
            cells.replace("\n", "").encode(),
        )
        for slot, cells in enumerate(grids, 1)
    }


def end_starfall(board):
    while board.screen == "play":
        board.press("UP")


def assert_text_fits(board):
    """No line runs off the screen or into another."""
    boxes = []
    for x, y, width, height, text in board.machine.ask_for_items("text"):
        step = width // len(text)
        left, right = len(text) - len(text.lstrip()), len(text.rstrip())
        if text.strip():
            boxes.append((x + step * left, y, x + step * right - 1, y + height, text))
    for left, top, right, bottom, text in boxes:
        assert (
            left >= 0 and top >= 0 and right <= 160 and bottom <= board.machine.hardware.height
        ), text
    for a, b in itertools.combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)
