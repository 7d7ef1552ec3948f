"""What the desktop engine does for a game's author: warnings, and pdb."""

import io
import re
import time

from pocketbug.circuitpython import portability
from tests.support.helpers import make_game

CARELESS = """
    def setup(self):
        self.count = self.add(Text(0, 0, "", columns=2))
        self.add(Text(0, 10, "too long", columns=4))
        self.add(Text(130, 20, "past the edge"))
        self.add(Text(100, 30, "just fits!", columns=20))
        self.moved = self.add(Text(150, 40, "moved back"))
        self.moved.move(0, 40)
        self.add(Text(-50, 50, "waits"))
        self.add(Text(0, 60, "large letters!", scale=2))
    def draw(self):
        self.count.show_number(self.time_ms)
"""


def test_cut_texts_are_warned_of_once_and_fail_nothing(cli, tmp_path):
    (tmp_path / "s.txt").write_text("wait 300\ntap START\nwait 100")
    outcome = cli("run", make_game(tmp_path, CARELESS), "--script", "s.txt")
    found = re.findall(r"games/probe/game.py:(\d+): warning: (.*)", outcome.err)
    expected = {7: "4 columns", 8: "edge", 13: "edge", 15: "2 columns"}
    assert (outcome.status, outcome.err.count("\n")) == (0, len(expected))
    assert {int(line): expected[int(line)] in text for line, text in found} == dict.fromkeys(
        expected, True
    )


def test_a_breakpoint_opens_pdb_and_the_watchdog_waits(pocketbug, tmp_path, monkeypatch, capsys):
    class SlowTypist(io.StringIO):
        def readline(self):
            time.sleep(0.2)
            return super().readline()

    body = """
        def on_press(self, button):
            points = 6 * 7
            breakpoint()
            self.score = points
            self.score += 1
    """
    game = make_game(tmp_path, body)
    board = pocketbug(game, hang_s=0.8)
    monkeypatch.setattr(
        "sys.stdin", SlowTypist("p points\nprint('hi')\nn\n!self.score = 9\nw\nc\n")
    )
    board.press("A")
    said = capsys.readouterr().err
    assert "games/probe/game.py(8)on_press()\n-> self.score = points\n(Pdb) 42\n(Pdb) hi\n" in said
    assert "console/engine/loop.py" in said and "pocketbug" not in said
    assert (board.failure(), board.state["score"]) == ("", 10)
    board.press("A")  # The input has ended, so it goes on.
    assert (board.failure(), board.state["score"]) == ("", 43)
    assert portability.problems(game / "game.py")[0].endswith(":7: CircuitPython has no breakpoint")
