"""The most that the manual allows, within a board's heap."""

import pytest

from pocketbug.drive.build.layout import files, write
from pocketbug.drive.link import bytecode
from tests.support.helpers import (
    choose,
    grid,
    memory_with,
    open_game,
    own_levels,
    saved,
    write_level,
)

pytestmark = pytest.mark.parametrize("layout", ["palm", "pybadge"])

TWO_SIDED = grid(20, {(2, 10): "321"}) + grid(20, {})
SWARM = {(0, 0): "v" * 16, (0, 1): "v" * 16, (0, 15): "H" * 16} | {
    (0, row): "*" * 16 for row in range(2, 15)
}


def full_saves(layout):
    """The palm has 4 KB for them, and the PyBadge 8."""
    records = own_levels("snake", [TWO_SIDED] * 8, "edges: two-sided\n")
    records |= own_levels("bugs", [grid(16, SWARM)] * (1 if layout == "palm" else 8), "blocks: 8\n")
    return records | ({} if layout == "palm" else {"gone/data": b"x" * 2500})


@pytest.mark.parametrize(
    "filling",
    ["// a note on how it was made\r\n" * 230, "//" + "é" * 3500 + "\r", "\n" * 7000],
    ids=["notes", "one long line", "blank lines"],
)
def test_a_file_of_nearly_8_kb(pocketbug, tmp_path, layout, filling):
    path = write_level(tmp_path, "snake", {(3, 7): "321"}, name="Large")
    path.write_bytes(filling.encode() + path.read_bytes())
    board = pocketbug(board=layout, levels=tmp_path, vm=True)
    open_game(board, "Snake")
    board.press("A", "UP")
    assert "▶ Large" in board.text
    board.press("A")
    assert (board.screen, board.state["body"][0]) == ("play", [5, 7])


def test_a_line_of_nearly_8_kb_is_a_bad_level(pocketbug, tmp_path, layout):
    (tmp_path / "wide.txt").write_text("game: snake\nname: " + "x" * 8000)
    board = pocketbug(board=layout, levels=tmp_path, vm=True)
    open_game(board, "Snake")
    board.press("A", "UP", "A")
    assert "wide.txt, line 2\nthe line is over 1 KB" in board.text


def test_a_two_sided_level_is_played_reopened_and_deleted_from_full_saves(pocketbug, layout):
    board = pocketbug(board=layout, memory=memory_with(full_saves(layout)), vm=True)
    open_game(board, "Snake")
    board.press("A", "UP")
    assert "▶ My level 8" in board.text
    board.press("A", "A")
    board.wait(2000)
    assert board.state["face"] == 1
    board.press("START", "DOWN", "DOWN", "A", "B")
    choose(board, "Level editor")
    board.press("A", "UP", "A", "START")
    choose(board, "Save")
    assert "Saved" in board.text, board.serial
    assert saved(board)["snake/level/1"] != full_saves(layout)["snake/level/1"]
    board.press("START")
    choose(board, "Delete")
    choose(board, "Delete this level")
    assert set(full_saves(layout)) - set(saved(board)) == {"snake/level/1"}


def test_32_bugs_are_tested_paused_and_brought_home(pocketbug, layout):
    board = pocketbug(board=layout, memory=memory_with(full_saves(layout)), vm=True)
    open_game(board, "Bug March")
    choose(board, "Level editor")
    board.press("A", "START", "A", "B", "START")
    assert board.screen == "paused"
    board.press("DOWN", "A", "B")
    board.wait(4000)
    assert (board.screen, board.state["result"]) == ("over", "won")
    board.press("B")
    assert board.screen == "editor"


def test_a_field_full_of_blocks(pocketbug, tmp_path, layout):
    level = write_level(tmp_path, "bugs", {(0, 0): ">H"}, blocks=256)
    board = pocketbug(board=layout, level=level, vm=True)
    board.press(*["UP", "LEFT"] * 7)
    for row in range(16):
        board.press(*["A", "LEFT" if row % 2 else "RIGHT"] * 16, "DOWN")
    board.play("tap B\nwait 500")
    assert (board.screen, len(board.state["blocks"])) == ("over", 254)


@pytest.mark.parametrize("step", [3, pytest.param(1, marks=pytest.mark.soak)])
@pytest.mark.sampled(1)
def test_no_layout_of_the_heap_keeps_the_launcher_beside_the_largest_game(
    pocketbug, tmp_path, layout, step
):
    """Which stale words the collector finds on the stack depends on where things lie."""
    used = []
    write(bytecode.compiled(files()), linked := tmp_path / "drive")
    for padding in range(0, 18, step):

        def pad(drive, padding=padding):
            code = drive / "code.py"
            code.write_text("import pad\n" + code.read_text())
            (drive / "pad.py").write_text(f"pad = [bytes(9) for _ in range({padding})]")

        with pocketbug(board=layout, drive=linked, vm=True, alter_drive=pad) as board:
            board.press("LEFT", "LEFT", "A", "A", "START")
            assert (board.game, board.screen) == ("starfall", "paused")
            used.append(board.machine.ask("heap"))
    assert max(used) - min(used) < 3072
