import textwrap
from io import BytesIO

import pytest

from console.editor.draft import Draft
from console.editor.history import History
from console.editor.level_keys import step_key
from console.levels.own_levels import pack_level, unpack_level
from console.levels.reader import parse
from pocketbug import firmware
from pocketbug.formats import level_files
from tests.support.helpers import choose, grid, memory_with, open_game, own_levels, saved
from tests.support.typist import retype


def open_editor(board, title, slot=1):
    open_game(board, title)
    choose(board, "Level editor")
    choose(board, f"My level {slot}")


def tool(board, label):
    board.press("START")
    choose(board, label)


def saved_level(board, game, slot=1):
    file = BytesIO(unpack_level(saved(board)[f"{game}/level/{slot}"]))
    return parse(file, level_files.formats()[game])


def test_a_puzzle_is_painted_tested_saved_reopened_and_deleted(pocketbug, vm):
    board = pocketbug(board="pybadge", vm=vm)
    open_editor(board, "Bug March")
    tool(board, "Test")
    assert "There is no bug." in board.text
    board.press("A", "B", "SELECT", "SELECT", "A", "LEFT", "LEFT", "SELECT", "SELECT", "A")
    tool(board, "Test")
    board.play("tap B\nwait 1200")
    assert (board.screen, board.state["result"]) == ("over", "won")
    board.press("B")
    assert board.screen == "editor"
    tool(board, "Quit")
    assert "Quit without saving" in board.text
    board.press("A")
    choose(board, "Save")
    level = saved_level(board, "bugs")
    assert (level.find(">"), level.find("H"), level.keys["blocks"]) == ([134], [136], "3")
    assert list(saved(board)) == ["bugs/level/1"]

    board.reset()
    open_editor(board, "Bug March")
    board.press("UP", "A")
    tool(board, "Save")
    assert saved_level(board, "bugs").cells == level.cells[:120] + b"#" + level.cells[121:]
    tool(board, "Delete")
    choose(board, "Delete this level")
    assert saved(board) == {} and "My level 1 new" in board.text


def test_the_pen_paints_both_faces_of_a_snake_level(pocketbug):
    board = pocketbug()
    open_editor(board, "Snake", 8)
    board.play("drag 6 6\nwait 20\ndrag 12 6\nwait 20\nlift\npen 135 20\npen 25 60")
    tool(board, "Test")
    assert "The head does not touch" not in board.text and board.state["body"][0] == [3, 9]
    tool(board, "Quit")
    board.press("START", *["DOWN"] * 5, "RIGHT", "RIGHT")
    choose(board, "Edit the other side")
    board.play("pen 150 8\npen 120 120")
    tool(board, "Save")
    level = saved_level(board, "snake", 8)
    assert (level.keys["edges"], level.find("#"), level.find("1")) == (
        "two-sided",
        [0, 1, 799],
        [183],
    )


def test_eight_of_the_largest_levels_fit_the_smallest_memory(pocketbug):
    board = pocketbug(board="picosystem", vm=True)
    open_game(board, "Snake")
    choose(board, "Level editor")
    for _ in range(8):
        board.press("A", "START", *["DOWN"] * 5, "RIGHT", "RIGHT", *["UP"] * 4, "A")
        board.press("START", "DOWN", "DOWN", "A", "DOWN")
    board.wait(6000)
    assert [len(saved_level(board, "snake", slot).cells) for slot in range(1, 9)] == [800] * 8


def test_the_pen_does_what_the_hints_say_and_a_save_is_confirmed(pocketbug):
    board = pocketbug()
    open_editor(board, "Snake")
    for key, walls in (("pen 25 144", [210]), ("pen 110 144", []), ("pen 25 144", [210])):
        board.play(key + "\npen 66 66\npen 110 155")
        choose(board, "Save")
        assert "Saved" in board.text and saved_level(board, "snake").find("#") == walls
    board.wait(1100)
    assert "Saved" not in board.text


def test_a_double_tap_on_save_paints_nothing(pocketbug):
    board = pocketbug()
    open_editor(board, "Snake")
    board.play("pen 110 155\nwait 50\npen 30 40\nwait 150\npen 30 40\nwait 500")
    assert "Saved" in board.text and save(board, "snake").find("#") == []


def test_a_keys_arrows_step_their_own_way_and_its_value_is_explained(pocketbug):
    board = pocketbug()
    open_editor(board, "Snake")
    board.play("tap START\nwait 50\npen 124 110")
    assert "Speed ←80→" in board.text and "A step takes 80 ms" in board.text
    board.play("pen 149 110\npen 149 110")
    assert "Speed ←120→" in board.text


@pytest.mark.parametrize("game", ["bugs", "snake"])
def test_every_choice_of_every_key_is_explained_in_two_lines(game):
    form = level_files.formats()[game]
    notes = [form.explain(key.name, value) for key in form.keys for value in key.choices]
    assert all(note and len(textwrap.wrap(note, 25)) <= 2 for note in notes), notes


def test_a_question_names_the_level_and_no_is_the_first_answer(pocketbug):
    board = pocketbug()
    open_editor(board, "Snake", 3)
    tool(board, "Delete")
    assert board.text.startswith("Delete?\nMy level 3\n") and "▶ No, go back" in board.text
    board.press("A")
    assert "▶ Delete\n" in board.text


def save(board, game):
    tool(board, "Save")
    return saved_level(board, game)


def test_a_quick_drag_leaves_no_gaps_and_is_undone_as_one(pocketbug):
    board = pocketbug()
    open_editor(board, "Snake")
    board.play("pen 120 120\ndrag 6 6\nwait 20\ndrag 60 30\nwait 20\ndrag 158 30\nwait 20\nlift")
    walls = save(board, "snake").find("#")[:-1]
    assert (walls[0], walls[-1], len(walls)) == (0, 99, 24)
    assert all(cell + 1 in walls or cell + 20 in walls for cell in walls[:-1])
    board.play("pen 10 155")
    assert save(board, "snake").find("#") == [399]


def test_a_drag_from_the_panel_paints_nothing(pocketbug):
    board = pocketbug()
    open_editor(board, "Snake")
    board.play("drag 150 8\nwait 20\ndrag 60 30\nwait 20\nlift")
    assert save(board, "snake").find("#") == []


def test_undo_outlasts_a_test_and_brings_a_moved_head_back(pocketbug, vm):
    board = pocketbug(board="pybadge", vm=vm)
    open_editor(board, "Snake")
    board.press("A")
    tool(board, "Test")
    tool(board, "Quit")
    board.press("SELECT", "UP", "A")
    tool(board, "Undo")
    assert "Undone" in board.text
    board.press("START", "A", "START", "A")
    assert "No more undo" in board.text
    assert save(board, "snake").cells == level_files.formats()["snake"].new().cells


def test_select_and_b_undo_and_keep_the_brush(pocketbug):
    board = pocketbug(board="pybadge")
    open_editor(board, "Snake")
    board.play("tap A\ntap RIGHT\ntap A\nhold SELECT\ntap B\nrelease SELECT\ntap UP\ntap A")
    assert save(board, "snake").find("#") == [191, 210]


def test_the_history_forgets_its_oldest_changes():
    history, cells = History(b""), bytearray(b"#" * 500)
    for cell in range(500):
        if cell % 50 == 0:
            history.begin_stroke()
        history.note(cell, ord("."))
    history = History(history.packed())
    assert [history.undo(cells) for _ in range(9)] == [*range(450, 50, -50), -1]
    assert cells == b"#" * 100 + b"." * 400


def test_a_name_shows_in_the_slots_and_the_picker(pocketbug, vm):
    board = pocketbug(vm=vm)
    open_editor(board, "Snake")
    tool(board, "Name this level")
    retype(board, "Là: a//b")
    choose(board, "Save")
    assert saved_level(board, "snake").keys["name"] == "Là: a/b"
    tool(board, "Quit")
    assert "▶ Là: a/b ✓" in board.text
    board.press("B", "DOWN", "A")
    assert "▶ Là: a/b" in board.text


def test_a_copy_keeps_its_par_until_it_is_edited_and_undo_restores_it(pocketbug):
    board, first = pocketbug(), level_files.read(firmware.LEVELS / "bugs/01-turn-right.txt")
    open_editor(board, "Bug March")
    board.press("A")
    tool(board, "Start from a copy")
    choose(board, "Replace with a copy")
    choose(board, "1 Turn right")
    level = save(board, "bugs")
    assert (level.cells, level.keys) == (first.cells, first.keys | {"name": "Turn right copy"})
    board.play("pen 4 4\npen 135 8\npen 4 4")
    assert [save(board, "bugs").keys[key] for key in ("par", "hint")] == ["", ""]
    board.play("pen 10 155\npen 10 155")
    assert save(board, "bugs").keys == level.keys
    tool(board, "Blocks")
    choose(board, "Save")
    assert saved_level(board, "bugs").keys["par"] == ""


@pytest.mark.parametrize("in_editor", [True, False])
def test_a_win_records_par_and_hint_unless_it_took_more(pocketbug, in_editor):
    cells = grid(16, {(5, 7): ">", (6, 9): "H"})
    board = pocketbug(memory=memory_with(own_levels("bugs", [cells], "blocks: 3\n")))
    if in_editor:
        open_editor(board, "Bug March")
    else:
        open_game(board, "Bug March")
        board.press("A", "UP")
    found = []
    for spare_block in ("pen 5 45\n", "", "pen 5 45\n"):
        tool(board, "Test") if in_editor else choose(board, "My level 1")
        board.play(spare_block + "pen 75 75\ntap B\nwait 2500")
        assert board.state["result"] == "won"
        board.press("B")
        level = save(board, "bugs") if in_editor else saved_level(board, "bugs")
        found.append((level.keys["par"], level.keys["hint"]))
    assert found == [("2", "0,4 7,7"), ("1", "7,7"), ("1", "7,7")]


@pytest.mark.parametrize("board_name", ["palm", "pybadge"])
def test_every_brush_shows_its_whole_name(pocketbug, board_name):
    board, names = pocketbug(board=board_name), level_files.formats()["bugs"].cell_names
    open_editor(board, "Bug March")
    for name in (*names[1:], "Eraser"):
        assert f"SELECT brush: {name}\n" in board.text + "\n"
        board.press("SELECT")
    board.play("hold SELECT\ntap LEFT\ntap LEFT\nrelease SELECT")
    assert "brush: Eraser" in board.text


@pytest.mark.parametrize(
    ("value", "step", "wanted"),
    [("110", 1, "120"), ("110", -1, "100"), ("5", 1, "60"), ("999", -1, "200"), ("200", 1, "60")],
)
def test_a_key_steps_to_the_nearest_choice(value, step, wanted):
    form = level_files.formats()["snake"]
    level = form.new()
    level.keys["speed"] = value
    step_key(Draft(""), level, next(key for key in form.keys if key.name == "speed"), step)
    assert level.keys["speed"] == wanted


def test_a_released_level_with_a_smaller_alphabet_opens_whole(pocketbug):
    cells = grid(20, {(2, 3): "321", (9, 9): "##"}).replace("\n", "").encode()
    packed = pack_level("game: snake\nname: My level 1\nspeed: 77\n", 20, b".#123", cells)
    board = pocketbug(memory=memory_with({"snake/level/1": packed}))
    open_editor(board, "Snake")
    level = save(board, "snake")
    assert (level.cells, level.keys["speed"], level.keys["name"]) == (cells, "77", "My level 1")
