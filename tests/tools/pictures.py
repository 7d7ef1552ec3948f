"""Draws the manual's pictures from the simulator: `make pictures`, or with ARGS="pause.png"."""

import sys
from dataclasses import dataclass

from pocketbug import firmware
from pocketbug.board.virtual import VirtualBoard
from pocketbug.commands.run import film
from pocketbug.drive.build import templates
from pocketbug.formats import script
from pocketbug.formats.pictures import save_png
from pocketbug.start import Start
from tests.tools.listings import readme_game

IMAGES = firmware.ROOT / "docs" / "images"


@dataclass
class Picture:
    start: Start
    presses: str
    shows: str = ""  # Words on the last screen, so that a changed menu is noticed.


def walk(*legs):
    return "".join(f"hold {way}\nwait {ms}\nrelease {way}\n" for way, ms in legs)


def taps(buttons):
    return "wait 100\n" + "".join(f"tap {button}\nwait 100\n" for button in buttons.split())


def demo(game):
    text = (firmware.FIRMWARE / "games" / game / "demo.txt").read_text("utf-8")
    words = dict(line.split(" ", 1) for line in text.splitlines() if " " in line)
    start = Start(game, mode=words.get("mode"), level=words.get("level"), seed=int(words["seed"]))
    return Picture(start, text)


def step(number, folder):
    presses = walk(("UP", 400), ("LEFT", 1000), ("DOWN", 1200), ("RIGHT", 2000), ("UP", 1100))
    if number == 5:
        presses += "wait 4000"
    elif number == 6:
        presses = "wait 2500\ntap A\n" + presses
    elif number == 7:
        presses = "wait 1000\ntap START\nwait 1500\ntap UP\n" + taps("DOWN DOWN DOWN A")
    values = {"jam": 12} if number > 6 else {}
    return Picture(Start(folder, board="pybadge", seed=3, values=values), presses)


def pictures():
    table = {f"{game}.gif": demo(game) for game in ("bugs", "snake", "starfall", "ox")}
    table |= {f"course-{n}.gif": step(n, folder) for n, folder in templates.steps().items()}
    to_the_editor = taps("A DOWN DOWN DOWN A A UP UP LEFT LEFT LEFT")
    wall = "hold A\n" + taps("RIGHT " * 6 + "DOWN " * 4) + "release A\n" + taps("LEFT LEFT")
    return table | {
        "launcher.gif": Picture(Start(), "wait 1500\n" + "tap RIGHT\nwait 1200\n" * 3),
        "nametag.png": Picture(Start("nametag"), "wait 20"),
        "settings.png": Picture(Start(), taps("SELECT"), "Erase saves"),
        "pause.png": Picture(Start("snake"), taps("START"), "Resume"),
        "result.png": Picture(Start("starfall"), taps("UP " * 14) + "wait 4000", "Your initials"),
        "puzzle.png": Picture(Start("bugs", mode="puzzle", level="11"), "wait 100", "★ for"),
        "editor.png": Picture(Start(), to_the_editor + wall, "Eraser"),
        "first-game.png": Picture(
            Start(readme_game()), taps("A " * 31) + "wait 5000", "31 presses"
        ),
    }


def draw(name, picture):
    with VirtualBoard(picture.start) as board:
        if name.endswith(".gif"):
            film(board, script.parse(picture.presses, name)).save(IMAGES / name)
        else:
            board.play(picture.presses)
            save_png(board.picture(), IMAGES / name)
        assert not board.fault and picture.shows in board.text, (name, board.fault, board.text)


if __name__ == "__main__":
    for name, picture in pictures().items():
        if name in sys.argv[1:] or not sys.argv[1:]:
            draw(name, picture)
            print("Wrote", IMAGES / name)
