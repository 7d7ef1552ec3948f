"""Seeded random presses, holds and pen taps on every board: `make soak`."""

import random
import sys

from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.boards import BOARDS, BUTTONS
from pocketbug.engines.micropython import program
from pocketbug.start import Start
from tests.support.helpers import choose, open_game

TITLES = ("Bug March", "OX Evolution", "Snake", "Starfall")
_WEIGHTS = (4, 5, 4, 4, 8, 2, 0.6, 1)  # Few pauses and little going back, to get deep.
_LEEWAY = 1024  # Bytes. The launcher's texts differ, and so do the saves.


def mash(board, chance, frames):
    """Return the kinds of screen that were met."""
    met, end = set(), board.machine.now + frames * 50 // 3
    while board.machine.now < end:
        button, kind = chance.choices(BUTTONS, _WEIGHTS)[0], chance.random()
        if kind < 0.1 and board.machine.hardware.has_pen:
            board.pen(chance.randrange(160), chance.randrange(160))
        elif kind < 0.2:
            board.hold(button)
        else:
            board.release(button)
            board.tap(button)
        board.wait(chance.choice((0, 17, 17, 50, 120, 400)))
        met.add((board.game, board.screen))
        assert "Traceback" not in board.serial, board.serial
    for button in BUTTONS:
        board.release(button)
    return met


def leave(board):
    """Every screen must have a way back to the launcher."""
    for _ in range(30):
        board.wait(600)
        screen, text = board.screen, board.text
        if screen == "launcher":
            board.press("B")  # It may be a demo.
            return
        if "Quit without saving" in text:
            choose(board, "Quit without saving")
        elif screen in ("paused", "editor") and "Quit" in text:
            choose(board, "Quit")
        elif "START done" in text:  # On the keyboard, B erases one letter.
            board.press("START")
        else:
            board.press("START" if screen in ("play", "editor") else "B")
            if (board.screen, board.text) == (screen, text):
                board.press("B")
    raise AssertionError("this screen cannot be left:\n" + board.text)


def soak(name, vm, frames, seed=0, in_game=lambda board: None):
    """Return the screens that were met. On MicroPython, the heap must not grow."""
    chance, met, used, heard = random.Random(seed), set(), [], {}
    visits = max(2 * len(TITLES), frames // 1500)
    with VirtualBoard(Start(board=name, seed=seed), Rig(vm=vm), heard.__setitem__) as board:
        for visit in range(visits):
            open_game(board, TITLES[visit % len(TITLES)])
            board.press(*["UP" if visit // 4 % 2 else "DOWN"] * (visit // 4 % 7), "A", "A")
            in_game(board)
            met |= mash(board, chance, frames // visits)
            leave(board)
            if vm:
                board.machine.ask("heap")
                used.append(heard["heap"].objects)  # Names grow for a while, and are no leak.
    assert "restarted" not in heard, "a restart would hide a leak"
    early, late = used[: len(TITLES)], used[-len(TITLES) :]
    assert not used or min(late) <= min(early) + _LEEWAY, f"the heap grows: {used}"
    return met


def main(frames):
    engines = (False, True) if program.find_micropython() else (False,)
    for name in BOARDS:
        for vm in engines:
            share = frames // len(BOARDS) * ((4 if vm else 1) if len(engines) > 1 else 5) // 5
            met = soak(name, vm, share)
            engine = "MicroPython" if vm else "the desktop engine"
            print(f"{name} on {engine}: {share} frames, {len(met)} kinds of screen", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
