"""Whatever a player changes is there after the power has gone, with no screen left first."""

import time

import pytest

from console.scores.tables import unpack_scores
from pocketbug.formats import save_images
from pocketbug.start import Start
from pocketbug.window.player import Player
from tests.support.helpers import choose, make_game, memory_with, open_game, saved
from tests.support.typist import retype

COUNTER = """
    def on_press(self, button):
        self.score += 10
        save("count", load("count", 0) + 1)
        if button == B:
            self.finish("Done")
        while button == SELECT:
            pass
"""


def scores(board):
    return unpack_scores(saved(board).get("probe/scores/play", b""))


def erases(board):
    return board.writes.count("nvm erase")


def open_editor(board):
    open_game(board, "Bug March")
    choose(board, "Level editor")
    choose(board, "My level 1")


def pause_row(board, label):
    board.press("START")
    if label not in board.text:
        board.press("SELECT")
    choose(board, label)


@pytest.mark.parametrize(("at_once", "ms"), [(False, 2500), (True, 20)], ids=["board", "page"])
def test_every_kind_of_change_outlasts_a_cut(pocketbug, tmp_path, at_once, ms):
    def switch_on(game=None, **options):
        return pocketbug(game, saves=tmp_path / "saves", writes_at_once=at_once, **options)

    def cut(board):
        board.wait(ms)
        assert not board.fault
        board.close()
        return save_images.records((tmp_path / "saves" / "nvm.bin").read_bytes())

    board = switch_on()
    board.press("SELECT", "DOWN", "LEFT")
    assert cut(board)["console/option/Brightness"] == b"4"

    board = switch_on()
    open_game(board, "Snake")
    choose(board, "Options")
    board.press("RIGHT")
    assert any(key.startswith("snake/option/") for key in cut(board))

    board = switch_on("bugs", mode="puzzle")
    pause_row(board, "Volume")
    assert cut(board)["console/option/Volume"] == b"3"

    board = switch_on("bugs", mode="puzzle")
    board.press("A", "SELECT")
    blocks = board.state["blocks"]
    assert blocks and cut(board)["bugs/option/Speed"] == b"Fast"
    board = switch_on("bugs", mode="puzzle")
    assert board.state["blocks"] == blocks
    pause_row(board, "Hint")
    assert cut(board)["bugs/value/plans"][4] == 1  # After its type and its level.

    board = switch_on(game := make_game(tmp_path, COUNTER))
    board.press("A", "A")
    assert cut(board)["probe/value/count"] == b"i2"
    board = switch_on(game)
    board.play("tap B\nwait 600\ntap UP")
    assert unpack_scores(cut(board)["probe/scores/play"]) == [("BAA", 10)]

    board = switch_on("nametag")
    board.press("RIGHT")
    assert cut(board)["nametag/value/colors"] == b"i1"

    board = switch_on()
    open_editor(board)
    board.press("A", "LEFT", "A")
    picture = board.picture().crop((0, 0, 64, 128))
    draft = cut(board)["bugs/draft/1"]
    board = switch_on()
    open_editor(board)
    assert board.picture().crop((0, 0, 56, 128)) == picture.crop((0, 0, 56, 128))
    assert "Your draft" in board.text
    board.press("START")
    choose(board, "Save")
    records = cut(board)
    assert records["bugs/level/1"] == draft and "bugs/draft/1" not in records


def test_quitting_without_saving_drops_the_draft(pocketbug):
    board = pocketbug()
    open_editor(board)
    board.press("A", "START")
    assert list(saved(board)) == ["bugs/draft/1"]
    choose(board, "Quit")
    choose(board, "Quit without saving")
    assert saved(board) == {} and "draft" not in board.text


@pytest.mark.parametrize(
    ("row", "about", "kept"),
    [("Quit", "", [20]), ("Restart", "", [20]), ("Quit", "rank: time\n", [])],
)
def test_a_round_that_is_given_up_keeps_its_score_but_no_time(
    pocketbug, tmp_path, row, about, kept
):
    board = pocketbug(make_game(tmp_path, COUNTER, "title: Probe\n" + about))
    board.press("A", "A", "START")
    choose(board, row)
    board.reset()
    assert [score for _, score in scores(board)] == kept
    assert "probe/times/play" not in saved(board)


def test_a_link_that_is_too_long_leaves_the_old_one(pocketbug):
    memory = memory_with({"nametag/value/texts": b"sAda\n\nold.example"})

    def write_file(drive):
        (drive / "nametag.txt").write_text("Eve\nhttps://" + "x" * 200)

    board = pocketbug("nametag", memory=memory, alter_drive=write_file)
    assert "too long" in board.text
    board.reset()
    assert (board.state["name"], board.state["link"]) == ("Eve", "old.example")
    board.press("A", "A", "SELECT")
    retype(board, "é" * 54)
    assert "The old link stays" in board.text and board.state["link"] == "old.example"


@pytest.mark.parametrize("now", [False, True])
def test_nvm_is_written_about_once_a_minute_however_much_changes(pocketbug, tmp_path, now):
    body = f"""
        def setup(self):
            self.every(2500, lambda: save("n", self.time_ms, now={now}))
    """
    board = pocketbug(make_game(tmp_path, body), board="pybadge")
    board.wait(60_000)
    first = erases(board)
    board.wait(180_000)
    assert not board.fault and 1 <= first <= 6 and 3 <= erases(board) - first <= 4


def test_short_rounds_are_written_about_once_a_minute_too(pocketbug, tmp_path):
    board = pocketbug(make_game(tmp_path, COUNTER.replace("+= 10", "= 0")), board="pybadge")
    board.play("tap B\nwait 1000\ntap A\nwait 1000\n" * 60)
    assert erases(board) <= 5 + 2
    board.play("tap B\nwait 5200")
    assert saved(board)["probe/value/count"] == b"i61"


def test_leaving_a_menu_writes_at_once(pocketbug):
    board = pocketbug()
    open_game(board, "Snake")
    choose(board, "Options")
    board.press("RIGHT")
    assert saved(board) == {}
    board.press("B")
    assert len(saved(board)) == 1


def test_play_is_not_stalled_while_buttons_are_pressed(pocketbug, tmp_path):
    board = pocketbug(make_game(tmp_path, COUNTER))
    board.play("tap A\nwait 1000\n" * 20)
    assert board.writes == []


def test_a_write_shows_a_mark_and_stops_the_sound(pocketbug, tmp_path):
    body = """
        def on_press(self, button):
            self.play(tune("C4:40"))
            save("n", 1, now=button == B)
    """
    heard = []
    board = pocketbug(make_game(tmp_path, body))
    board.machine._on_message = lambda kind, value: (
        heard.append(board.audio_running) if kind == "wrote" else board._on_message(kind, value)
    )
    board.press("A")
    plain, sent = board.picture(), board.machine.pixels
    assert board.audio_running
    board.press("B")
    assert heard and not any(heard) and board.picture() == plain
    assert board.machine.pixels - sent >= 2 * 9 * 9  # The disk came, and went again.
    board.frame()
    assert board.audio_running


def test_an_interrupt_keeps_a_change_of_the_last_moment(pocketbug):
    board = pocketbug()
    board.press("SELECT", "RIGHT")
    board.machine._running.send(["interrupt"])
    board.machine._settle(board.machine.now)
    assert saved(board) == {"console/option/Volume": b"3"}


def test_the_window_keeps_what_a_game_saved_as_it_got_stuck(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    nvm = tmp_path / "saves" / "nvm.bin"
    with Player(Start(make_game(tmp_path, COUNTER), saves=nvm.parent)) as player:
        player.do(lambda board: board.tap("SELECT"))
        deadline = time.monotonic() + 60
        while not nvm.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        assert save_images.records(nvm.read_bytes()) == {"probe/value/count": b"i1"}
