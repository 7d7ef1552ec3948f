"""Every step of the course plays, and its page shows exactly what the step changes."""

import runpy

import pytest

from pocketbug.drive.build.templates import COURSE, steps
from tests.tools.listings import listings

STEPS = list(steps().values())
TO_THE_BERRY = "hold UP\nwait 400\nrelease UP\nhold LEFT\nwait 900\n"


def is_bug_at(board, x, y):
    red, green, _ = board.picture().getpixel((x + 4, y + 10))
    return red > 200 > green


# The presses, and what must be true afterwards.
PLAYS = {
    "1-move": ("hold UP\nwait 660", lambda board: is_bug_at(board, 72, 0)),
    "2-garden": ("hold UP\nwait 900", lambda board: is_bug_at(board, 72, 24)),
    "3-berries": (TO_THE_BERRY, lambda board: board.text.split() == ["1"]),
    "4-sound": (TO_THE_BERRY, lambda board: board.notes and "C3" in board.music),
    "5-wasps": ("wait 6000", lambda board: "Stung!" in board.text),
    "6-story": ("wait 3000", lambda board: "Granny" in board.text),
    "7-finish": ("wait 3000\ntap A\nwait 99\ntap START", lambda board: "How to play" in board.text),
    "8-board": (
        "wait 3000\ntap A\ntilt 0 -60\nwait 400\ntilt -60 0\nwait 900",
        lambda board: board.state["score"] == 1 and sum(map(any, board.lights)) == 1,
    ),
}


def lines(path):
    return set(path.read_text("utf-8").splitlines()) if path.exists() else set()


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.name)
def test_a_step_does_what_its_page_says(pocketbug, step):
    board = pocketbug(step, board="pybadge")
    presses, has_worked = PLAYS[step.name]
    board.play(presses)
    assert (board.fault, board.warnings, bool(has_worked(board))) == ("", [], True), board.text


def test_the_finished_game_plays_as_bytecode_in_a_boards_heap(pocketbug):
    board = pocketbug(STEPS[-1], board="pybadge", vm=True)
    presses, has_worked = PLAYS[STEPS[-1].name]
    board.play(presses)
    assert has_worked(board)


@pytest.mark.parametrize("step", STEPS[-2:], ids=lambda step: step.name)
def test_the_courses_own_test_passes(pocketbug, step):
    runpy.run_path(step / "test_game.py")["test_a_berry_goes_into_the_jam"](pocketbug)


@pytest.mark.parametrize("number", range(len(STEPS)))
def test_a_page_lists_every_new_line_and_nothing_that_is_not_in_the_files(number):
    step, before = STEPS[number], STEPS[number - 1] if number else COURSE
    shown = set()
    for _, name, text in listings(step / "README.md"):
        if name:
            assert text in (step / name).read_text("utf-8")
            shown.update(text.splitlines())
    for path in step.glob("*.py"):
        assert lines(path) - lines(before / path.name) - shown - {""} == set()


def test_the_first_step_brings_all_the_art_and_the_map():
    """A learner stays in the folder that step 1 made."""
    for step in STEPS:
        for path in [*step.glob("*.png"), step / "garden.txt"]:
            assert path.read_bytes() == (STEPS[0] / path.name).read_bytes(), path
