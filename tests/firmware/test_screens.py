from pathlib import Path

import pytest

from pocketbug import firmware
from pocketbug.bench.tour import Tour
from tests.support.helpers import assert_text_fits, choose, open_game

PICTURES = Path(__file__).parents[1] / "pictures"


@pytest.mark.parametrize("board", ["palm", "pybadge"])
@pytest.mark.sampled(1)
def test_no_text_is_clipped_or_overlaps_on_any_screen(pocketbug, board):
    virtual, checked = pocketbug(board=board, vm=True), []
    press = virtual.press

    def press_and_look(*buttons):
        for button in buttons:
            press(button)
            # A result's card and a countdown lie over the game's text on purpose.
            if virtual.screen != "over" and (virtual.screen != "paused" or "Ⓑ" in virtual.text):
                assert_text_fits(virtual)
                checked.append(virtual.text)

    virtual.press = press_and_look
    Tour(virtual, firmware.game_ids(), briefly=True).go_round()
    assert len(set(checked)) > 70


@pytest.mark.parametrize("board", ["palm", "pybadge"])
@pytest.mark.parametrize("game", [None, *firmware.game_ids()])
def test_first_pictures(pocketbug, game, board):
    pocketbug(game, board=board).assert_picture(PICTURES / f"{game or 'launcher'}-{board}.png")


def test_the_pen_alone_goes_from_the_launcher_to_play_and_through_pause(pocketbug):
    board = pocketbug()
    for x, y, screen in ((100, 62, "menu"), (60, 40, "menu"), (60, 52, "play")):
        board.pen(x, y)
        board.frame()
        assert board.screen == screen
    assert board.game == "snake"
    board.press("START")
    for x, y, screen in ((60, 55, "menu"), (140, 155, "menu"), (140, 155, "launcher")):
        board.pen(x, y)
        board.frame()
        assert board.screen == screen


def test_pause_stops_the_game_and_restart_and_quit_work(pocketbug):
    board = pocketbug("bugs")
    board.play("wait 1000\ntap START\nwait 3000")
    assert (board.screen, board.state["steps"]) == ("paused", 5)
    assert "SELECT speed" in board.text
    choose(board, "Restart")
    assert (board.screen, board.state["steps"]) == ("play", 0)
    board.press("START")
    choose(board, "Quit")
    assert (board.screen, board.game) == ("launcher", None)


def test_the_idle_launcher_plays_each_demo_then_dims(pocketbug):
    board, seen = pocketbug(vm=True), set()
    for _ in range(178):
        board.wait(1000)
        assert (board.screen, board.machine.brightness) == ("launcher", 1), board.serial
        seen |= {
            word
            for word in ("×1", "Two", "/15", "Next")
            if word in board.text and "DEMO" in board.text
        }
    assert len(seen) == 4
    assert board.notes == ["C5", "E5", "G5", "E5", "C6"]  # The jingle, once.
    assert not board.music and not board.writes
    board.wait(60_000)
    assert board.machine.brightness == 0.05
    board.press("A")
    assert (board.screen, board.machine.brightness) == ("launcher", 1)
    board.press("A")
    assert board.screen == "menu"


def test_a_press_ends_a_demo_and_does_nothing_else(pocketbug):
    board = pocketbug()
    board.wait(31_000)
    assert "DEMO" in board.text
    board.press("A")
    assert board.screen == "launcher" and "DEMO" not in board.text


def test_the_backlight_stays_on_in_play(pocketbug):
    board = pocketbug("ox", vm=True)
    board.wait(200_000)
    assert board.machine.brightness == 1


def test_settings_and_options_take_effect_and_last(pocketbug, tmp_path):
    board = pocketbug(board="pybadge", saves=tmp_path)
    board.press("SELECT", "LEFT", "LEFT", "DOWN", "LEFT", "B")
    open_game(board, "Snake")
    choose(board, "Options")
    board.play("tap LEFT\nwait 1100")
    board.close()
    board = pocketbug("snake", board="pybadge", saves=tmp_path)
    board.play("tap A\nwait 900")
    assert (board.state["steps"], board.notes, board.machine.brightness) == (6, [], 0.8)
