"""For each budget of play, a small game that breaks it is caught, and the cause is named."""

from functools import partial

import pytest

from pocketbug.bench import play
from pocketbug.bench.replay import Replay, replay
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.circuitpython.estimate import MS_PER_LINE
from pocketbug.drive.build import layout
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import Start
from tests.support.helpers import make_game

MOVING, EVENTS = "Garbage a frame, only moving", "Garbage a frame, events"
RESTART = "tap START\nwait 50\ntap DOWN\nwait 50\ntap A\nwait 50"
THIRTY = "title: Probe\nfps: 30\n"


def broken(figures):
    return {name: figure.cause for name, figure in figures.items() if figure.verdict == "BROKEN"}


def busy(ms):
    """A statement that is estimated to take this long in play, and a little more in a change."""
    return f"for _ in range({round(ms / MS_PER_LINE)}): pass"


# Garbage


@pytest.mark.parametrize(
    ("body", "site"),
    [
        ("def setup(self):\n    self.every(100, lambda: bytearray(40))", "6 in <lambda>"),
        ("def setup(self): self.every(8, self.go)\ndef go(self):\n    x = [self] * 9", "7 in go"),
        ("def draw(self):\n    self.x = [self.held(A), self.held(B)]", "6 in draw"),
        (
            "def draw(self):\n    self.big([1])\ndef big(self, a):\n    b = c = d = e = f = g = a"
            "\n    return max(b, c, d, e, f, g, b, c, d, e, f, g) and None",
            "6 in draw",
        ),
        ("def draw(self): self.think()\ndef think(self):\n    self.x = [self]", "7 in think"),
    ],
    ids=["lambda", "twice in a frame", "after a call", "beside a borrowed frame", "thinking"],
)
@pytest.mark.sampled(2)
def test_garbage_is_put_on_its_own_line_once_and_in_full(bench, body, site):
    figures = bench(body, "wait 150", vm=True)
    assert list(broken(figures)) == [MOVING]
    assert figures[MOVING].cause.endswith(f"games/probe/game.py:{site} ({figures[MOVING].value} B)")


@pytest.mark.parametrize("event", ["self.score += 1", "self.start(x for x in ())", "self.redraw()"])
def test_an_event_that_allocates_too_much(bench, event):
    body = f"def on_press(self, button):\n    {event}\n    self.x = bytearray(600)"
    found = broken(bench(body, "tap A\nwait 50", vm=True))
    assert list(found) == [EVENTS]
    assert "games/probe/game.py:7 in on_press" in found[EVENTS]


def test_making_all_drawings_anew_is_a_change_of_screen(bench):
    body = "def on_press(self, button):\n    self.clear()\n    self.x = bytearray(600)"
    figures = bench(body, "tap A\nwait 50", vm=True)
    assert not broken(figures) and figures["Within a game"].value > 60


def test_a_score_that_changes_in_every_frame_is_one_event(bench):
    found = broken(bench("def draw(self):\n    self.score += 1\n    self.x = [1]", vm=True))
    assert "events in a row" in found[EVENTS]


def test_a_frame_with_no_reading_is_an_error(tmp_path):
    require_micropython()
    played = replay(Start(make_game(tmp_path, "pass"), "pybadge"), script.parse("wait 100"))
    assert [figure.verdict for figure in play.garbage_figures([played])] == ["ok", "ok"]
    played.frames[3].garbage = None
    found = [(f.value, f.verdict, f.vital) for f in play.garbage_figures([played])]
    assert found == [("missing", "BROKEN", True)] * 2


def test_a_game_that_micropython_cannot_run_has_no_readings(bench):
    found = broken(bench("def setup(self):\n    '7'.zfill(3)", vm=True))
    cause = found.pop("Same on MicroPython")
    assert "games/probe/game.py:6: AttributeError" in cause and "zfill" in cause
    assert list(found) == [MOVING, EVENTS]


def test_a_game_that_is_never_played_has_no_frame_time(bench):
    figures = bench("def setup(self):\n    self.finish('Over')")
    assert broken(figures) == {"Frame, worst": "no frame was play"}


def test_without_micropython_garbage_is_not_measured(bench):
    figures = bench("pass", "wait 50")
    unmeasured = [name for name, figure in figures.items() if figure.verdict == "not measured"]
    assert unmeasured == ["Same on MicroPython", MOVING, EVENTS]
    assert not broken(figures)


# Frames


def test_a_game_that_sends_what_has_not_changed(bench):
    body = """
        def setup(self):
            self.back = self.add(Box(0, 0, 160, 128, colors.RED))
        def draw(self):
            self.back.layer[0].hidden = False
        """
    found = broken(bench(body, "wait 50"))
    assert "160x128 at 0,0" in found.pop("Pixels when nothing changed")
    assert list(found) == ["Pixels sent to changed", "Frame, 99%", "Frame, worst"]


def test_a_game_that_changes_its_screen_in_every_other_frame(bench):
    body = "def setup(self):\n    self.every(33, self.redraw)"
    assert "160x128 at 0,0" in broken(bench(body, "wait 200"))["Frame, worst"]


def test_a_game_that_computes_too_much_in_every_frame(bench):
    assert list(broken(bench(f"def draw(self):\n    {busy(20)}", "wait 50"))) == ["Frame, 99%"]


def test_a_game_that_computes_too_much_once(bench):
    found = broken(bench(f"def on_press(self, button):\n    {busy(34)}", "tap A\nwait 2000"))
    assert list(found) == ["Frame, worst"]
    assert "games/probe/game.py:on_press 4" in found["Frame, worst"]


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("[open('/code.py').close() for _ in range(9)]", "9 files"),
        ("[gc.collect() for _ in range(12)]", "12 collections"),
        ("import adafruit_display_text.bitmap_label", "KB of bytecode"),
        ("time.sleep(0.1)", "83 ms asleep"),
    ],
    ids=["files", "collections", "bytecode", "sleep"],
)
def test_more_than_lines_and_pixels_count(bench, statement, cause):
    body = f"def on_press(self, button):\n    {statement}"
    assert (
        cause in broken(bench(body, "tap A\nwait 200", imports="import gc, time"))["Frame, worst"]
    )


def test_a_sounding_voice_counts(bench):
    body = f"""
        def on_press(self, button):
            self.play(tune("C4" if button == A else "-", 500))
        def draw(self):
            {busy(15)}
        """
    silent, sounding = (
        bench(body, f"{tap}wait 200")["Frame, 99%"] for tap in ("tap B\n", "tap A\n")
    )
    assert "1 voices" in sounding.cause and "voices" not in silent.cause
    assert sounding.value > silent.value + 0.1


@pytest.mark.parametrize(("ms", "faults"), [(24, []), (34, ["Frame, 99%", "Frame, worst"])])
def test_at_30_frames_a_second_two_frames_share_33_ms(bench, ms, faults):
    body = f"def setup(self):\n    self.every(34, self.go)\ndef go(self):\n    {busy(ms)}"
    assert list(broken(bench(body, about=THIRTY))) == faults


def test_at_30_frames_a_second_the_undrawn_frame_counts(bench):
    body = f"def setup(self):\n    self.every(1, self.go)\ndef go(self):\n    {busy(1.1)}"
    assert "Frame, worst" in broken(bench(body, "wait 100", about=THIRTY))


def test_a_menu_that_is_slow_to_answer(bench):
    body = """
        def on_press(self, button):
            loop.push(Slow())
        """
    slow = f"class Slow(Scene):\n    def on_press(self, button):\n        {busy(101)}"
    # The linker would see an import statement, and link the drive anew.
    imports = "loop = __import__('console.engine.loop', None, None, ('push',))\n" + slow
    found = broken(bench(body, "wait 50\ntap A\nwait 50\ntap A\nwait 50", imports=imports))
    assert list(found) == ["Press in a menu"]


def test_a_game_that_recurses(bench):
    found = broken(bench("def draw(self, n=18):\n    return n and self.draw(n - 1)", "wait 50"))
    assert found["Call depth"].endswith("games/probe/game.py:draw")


SLIDING = """
    def setup(self):
        sheet = Sheet("/games/starfall/tiles-5.bmp", 5)
        self.well = self.add(Grid(sheet, 0, 0, 20, {rows}, 1, (20, 1)))
        self.start(self.fall())
    def fall(self):
        for step in range(1, {frames}):
            for row in range({rows}):
                self.well.shift_row(row, step % 2)
            yield 0
    """


@pytest.mark.parametrize(
    ("rows", "frames", "faults"),
    [(12, 9, set()), (22, 9, {"Frame, slide"}), (12, 40, {"Frame, 99%"})],
    ids=["short", "too many rows", "endless"],
)
def test_a_slide_is_found_by_its_moving_rows(bench, rows, frames, faults):
    figures = bench(SLIDING.format(rows=rows, frames=frames), "wait 700")
    assert figures["Frame, slide"].value > 16.7
    assert {name for name in broken(figures) if name.startswith("Frame")} == faults


# Changes of screen


def test_a_round_that_is_slow_to_start_again(bench):
    found = broken(bench(f"def setup(self):\n    {busy(130)}", RESTART))
    assert list(found) == ["Within a game"]
    assert "games/probe/game.py:setup" in found["Within a game"]


def test_a_change_that_is_spread_over_frames_is_one_wait(bench):
    body = f"""
        def on_press(self, button):
            self.start(self.load())
        def load(self):
            for _ in range(3):
                {busy(50)}
                self.redraw()
                yield 0
        """
    assert list(broken(bench(body, "tap A\nwait 200"))) == ["Within a game"]


def test_a_game_that_is_slow_to_load_at_power_on(bench):
    found = broken(bench("pass", "wait 50", imports=busy(1000)))
    assert list(found) == ["Power-on to a game"]
    assert "games/probe/game.py:<module>" in found["Power-on to a game"]


def test_a_restart_is_a_power_on_with_the_frame_that_asked_for_it(bench):
    body = f"def on_press(self, button):\n    {busy(1000)}\n    supervisor.reload()"
    found = broken(bench(body, "wait 50\ntap A\nwait 50", imports="import supervisor"))
    assert list(found) == ["Power-on to a game"]
    assert "games/probe/game.py:on_press" in found["Power-on to a game"]


def test_games_that_slow_the_launcher_down():
    games = {f"games/g{n}/{file}": b"" for n in range(200) for file in ("game.py", "about.txt")}
    rig = Rig(meter=True, alter_drive=partial(layout.write, games))
    played = Replay(Start(board="pybadge"), script.Script(), rig)
    with VirtualBoard(played.start, rig, played.listen()) as board:
        played.complete_frames(board.machine.drive)
    figures = {figure.name: figure for figure in play.figures([played], "pybadge")}
    assert " look-ups" in broken(figures)["Power-on (estimate)"]


# What is the console's never fails an author's game


def test_saving_in_play_is_no_frame_of_play(bench):
    body = "def on_press(self, button):\n    save('name', 'x' * 300, now=True)"
    figures = bench(
        body, "wait 50\ntap A\nwait 50", vm=True, imports="from console.api import save"
    )
    assert not broken(figures) and figures["Frame that saves"].value > figures["Frame, worst"].value


def test_only_the_games_own_calls_count_for_its_depth(bench):
    body = """
        def draw(self, n=9):
            return self.draw(n - 1) if n else self.add(Text(0, 0, "deep"))
        """
    own, whole = (bench(body, "", is_own=is_own)["Call depth"] for is_own in (True, False))
    assert own.cause.endswith("games/probe/game.py:draw") and own.value < whole.value
