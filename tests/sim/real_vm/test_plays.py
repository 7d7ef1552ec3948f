import re

import pytest

from pocketbug import firmware
from pocketbug.bench import scripts
from pocketbug.real_vm import made_up, plays
from pocketbug.virtual_board import VirtualBoard
from tests.helpers import saved


def test_every_recording_is_played_on_palm():
    names = [play.name for game in firmware.game_ids() for play in plays.recordings(game, "palm")]
    assert set(names) >= {path.name for path in scripts.RECORDINGS.glob("*.txt")}


def test_the_large_game_is_as_large_as_is_promised():
    source = made_up.large()["large"]
    assert source.count("\n") >= 900 and len(source) >= 30 * 1024


def test_the_many_games_share_no_names_of_their_own():
    names = [set(re.findall(r"\b[b-df-hj-np-z]{11}\b", s)) for s in made_up.many().values()]
    assert len(names) == 24 and min(map(len, names)) > 100
    assert len(set().union(*names)) == sum(map(len, names))


def test_the_presses_noted_for_made_up_games_play_each_of_them(tmp_path):
    games = dict(list(made_up.many().items())[:2])
    play, played = plays.in_a_row("two", games, "pybadge", tmp_path), set()
    with VirtualBoard(play.start) as board:

        def wait(ms):
            board.wait(ms)
            played.add((board.game, board.screen))

        board.play(play.script, wait)
        assert board.failure() == ""
    assert {(game, "play") for game in games} <= played


@pytest.mark.parametrize(("game", "solved"), [("bugs", 70), ("snake", 24)])
def test_a_campaign_still_solves_every_level(pocketbug, game, solved):
    """A change of rules can derail one. `make recordings` mends it."""
    (play,) = plays.campaigns([game, "ox"], "pybadge")
    board = pocketbug(board="pybadge", seed=play.start.seed, vm=True)
    board.play(play.script)
    assert (len(saved(board)[game + "/progress"]) // 4, board.fault) == (solved, "")
