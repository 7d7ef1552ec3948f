import pytest

from pocketbug.real_vm.times import Stopwatch
from pocketbug.real_vm.vm import Frame


def frame(screen, ms=0, game="ox", **fields):
    game = "-" if screen == "launcher" else game
    blank = Frame(game, screen, screen.title(), *[0] * 10)
    return blank._replace(instructions=ms, **fields)


def change(screen, ms=0, **fields):
    return frame(screen, ms, **{"new_screen": 1, "presses": 1} | fields)


def timed(*frames, most=None):
    stopwatch = Stopwatch(ms_per_instruction=1)
    stopwatch.add("a play", list(frames))
    figures = [*stopwatch.changes(most), *stopwatch.frames_of_play()]
    return {figure.name: (figure.value, figure.verdict) for figure in figures}


@pytest.mark.parametrize(
    ("before", "after", "name", "budget"),
    [
        ("play", change("over"), "ox play > over", 300),
        ("play", change("play"), "ox play > play", 300),
        ("play", frame("play", files=1, presses=1), "ox play > play", 300),
        ("menu", change("play"), "ox Menu > play", 500),
        ("menu", change("launcher"), "ox Menu > Launcher", 500),
        ("menu", change("launcher", restarts=1), "ox restart > Launcher", 800),
        ("paused", change("menu", restarts=1), "ox restart > Menu", 500),
        ("menu", change("launcher")._replace(scene="Demo"), "ox Menu > Demo", 1000),
    ],
)
def test_each_change_has_its_budget(before, after, name, budget):
    for ms, verdict in ((budget, "ok"), (budget + 1, "BROKEN")):
        found = timed(change("launcher"), change(before), after._replace(instructions=ms))
        assert found[name] == (ms, verdict)


def test_power_on_counts_its_pixels_and_its_sleeps():
    found = timed(frame("-", 400, game="-", pixels=30_000), frame("launcher", 100, time=300))
    assert found == {"power-on > Launcher": (821, "BROKEN")}


def test_a_change_that_is_spread_over_frames_is_one_wait():
    found = timed(change("launcher"), change("menu", 300), frame("menu", 300, files=2, time=17))
    assert found["ox Launcher > Menu"] == (617, "BROKEN")


def test_a_short_list_hides_nothing_that_is_broken():
    changes = [change("menu", ms, scene=f"S{ms}") for ms in (100, 700, 600, 200)]
    found = timed(change("launcher"), *changes, most=1)
    assert [value for value, _ in found.values()] == [0, 700, 600]


def test_frames_of_play_leave_out_the_changes():
    playing = [frame("play", 5)] * 99 + [frame("play", 40, allocated=32)]
    found = timed(change("launcher"), change("play", 400, allocated=9000), *playing)
    assert found["ox: play, 99% of frames"] == (5, "reported")
    assert found["ox: play, most garbage"] == (32, "reported")
