"""The page's main paths, once more in Firefox."""

import base64

import pytest

from pocketbug.bench.scripts import RECORDINGS
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import from_settings
from tests.sim.web import chromium
from tests.support.helpers import write_level

UP, ESCAPE = "\ue013", "\ue00c"  # As WebDriver spells them.
PIXELS = """Array.from(
    document.getElementById("screen").getContext("2d").getImageData(0, 0, 160, 160).data,
).filter((_, at) => at % 4 < 3)"""


@pytest.fixture
def tab(firefox_tab):
    yield firefox_tab
    assert firefox_tab.evaluate("errors") == []


def test_keys_the_pen_the_pause_and_saves_that_outlast_a_reload(tab, page_file):
    tab.open(page_file).hears("ready 160 0")
    tab.press(UP, "x", "b")
    tab.hears("press UP", "release UP", "press A", "press B")
    tab.click("[data-button=LEFT]")
    tab.hears("press LEFT")
    tab.click("#screen")
    tab.until("printed.some((line) => line.startsWith('pen '))")
    tab.press(ESCAPE)
    tab.hears("paused")
    tab.driver.refresh()
    tab.hears("ready 160 4")
    tab.evaluate("pocketbug.run('game probe\\nmode spin\\ntap A')")
    cause = tab.evaluate("document.getElementById('cause').innerText")
    assert cause.startswith("games/probe/game.py, line")


def test_a_linked_level_is_kept_and_a_recording_ends_as_on_the_desktop(tab, plain_file, tmp_path):
    level = write_level(tmp_path, "snake", {(2, 10): "321"}, name="Fox").read_bytes()
    tab.open(plain_file, "#level=" + base64.urlsafe_b64encode(level).decode())
    tab.until("document.querySelector('.notice button')?.innerText == 'Keep it'")
    tab.click(".notice button")
    tab.until(f"!location.hash && ({chromium.HAS_PICTURE})()")
    tab.click("#open-menu")
    tab.until("document.getElementById('own-levels').innerText.includes('Snake: Fox')")

    require_micropython()
    text = (RECORDINGS / "snake-surfaces.txt").read_text("utf-8")
    source = script.parse(text)
    with VirtualBoard(from_settings(source.settings), Rig(vm=True, memory=source.memory)) as board:
        board.play(source)
        outcome = {"game": board.game, "screen": board.screen, "state": dict(board.state)}
        assert tab.evaluate("pocketbug.run(arguments[0])", text) == outcome
        assert bytes(tab.evaluate(PIXELS)) == board.picture().tobytes()
