"""The backups, the PicoSystem's appending, and a cut at every step of each."""

import shutil
from dataclasses import replace
from functools import partial

import pytest

from console.saves import image
from pocketbug.drive.build import layout
from pocketbug.engines.pipe import Stopped
from pocketbug.formats import save_images
from tests.support.helpers import choose, make_game, memory_with, saved

COUNTER = """
    def on_press(self, button):
        save("n", load("n", 0) + 1)
        if button == B:
            erase("probe")
        elif button == SELECT:
            erase("")
        else:
            self.finish("Done")
"""
BULK = {"gone/level/1": bytes(range(256))}


@pytest.fixture
def counter(pocketbug, tmp_path):
    game = make_game(tmp_path, COUNTER, imports="from console.backup.erasing import erase")
    return lambda **options: pocketbug(game, **{"board": "pybadge"} | options)


def count(board):
    return int(saved(board).get("probe/value/n", b"i0")[1:])


def play_round(board, ms=600):
    """It ends one round, and starts the next."""
    board.press("A")
    board.wait(ms)
    board.press("A")


def spoil(board, *backups):
    """As a cut in a write leaves them, and then switch on again."""
    board.machine.power_off()
    board.machine.memory.path.write_bytes(b"\xff" * board.machine.memory.size)
    for name in backups:
        (board.machine.drive / "saves" / name).write_bytes(b"\xff" * 4096)
    board.reset()


def test_on_battery_a_round_starts_with_a_backup_at_most_once_in_two_minutes(counter):
    board = counter(usb=False)
    play_round(board)
    assert "/saves/backup-a.bin" in board.writes and board.machine.ask("drive")
    board.writes.clear()
    play_round(board, 110_000)
    assert not any("backup" in step for step in board.writes)
    play_round(board, 11_000)
    board.press("A")
    assert count(board) == 4
    spoil(board)
    assert count(board) == 3 and not board.fault


def test_the_backup_is_refreshed_beside_the_largest_game_and_full_saves(pocketbug):
    memory = memory_with({"gone/data": b"x" * 8000})
    board = pocketbug("bugs", mode="puzzle", board="pybadge", vm=True, usb=False, memory=memory)
    board.press("SELECT", "START")
    choose(board, "Restart")
    spoil(board)
    assert not board.fault and saved(board)["bugs/option/Speed"] == b"Fast"


def test_while_a_computer_holds_the_drive_it_is_left_alone(counter):
    board = counter(usb=True)
    play_round(board)
    assert set(board.writes) == {"nvm erase", "nvm page"} and not board.fault


@pytest.mark.parametrize("name", ["pybadge", "picosystem"])
def test_a_cut_in_a_save_or_a_backup_costs_the_last_round_at_most(counter, name):
    board = counter(board=name, usb=False, memory=memory_with(BULK))
    machine, outcomes, stage = board.machine, [], 0
    for _ in range(2):
        board.press("A")
        board.reset()
    memory, backups = machine.memory.read(), layout.read_folder(machine.drive / "saves")

    def switch_on(cut_after):
        machine.rig = replace(machine.rig, cut_after=cut_after)
        board.reset()

    while True:
        # The 13 pages that are skipped hold nothing.
        stage += 13 if board.writes[-3:] == ["nvm erase", "nvm page", "nvm page"] else 1
        machine.power_off()
        machine.memory.path.write_bytes(memory)
        shutil.rmtree(machine.drive / "saves")
        layout.write(backups, machine.drive / "saves")
        switch_on(stage)
        try:
            play_round(board)
            break
        except Stopped:
            steps = board.writes[:]
        switch_on(0)
        assert saved(board).items() >= BULK.items() and machine.ask("drive")
        outcomes.append((steps[-1], count(board)))
        board.writes[:] = steps
    assert {number for _, number in outcomes} == {2, 3}
    assert {number for step, number in outcomes if "backup" in step} == {3}


def test_a_cut_that_takes_both_backups_with_their_sector_is_made_good(counter):
    board = counter()
    for _ in range(2):
        board.press("A")
        board.reset()
    board.machine.power_off()
    for path in (board.machine.drive / "saves").iterdir():
        path.write_bytes(b"\xff" * 8192)
    board.reset()
    spoil(board)
    assert count(board) == 2


def test_a_picosystem_erases_only_when_its_nvm_is_used_up(counter):
    board = counter(board="picosystem", memory=memory_with({"gone/data": b"x" * 3700}))
    for _ in range(16):
        play_round(board, 5200)
    assert (count(board), board.writes.count("nvm erase")) == (16, 1)
    board.reset()
    board.press("A")
    assert count(board) == 17
    spoil(board)
    assert count(board) == 16


def test_what_a_picosystem_appended_opens_on_any_board(pocketbug, tmp_path, vm):
    # Without the import of `erase` the game keeps to the API, and so needs no drive linked for it.
    counter = partial(pocketbug, make_game(tmp_path, COUNTER), board="pybadge")
    with counter(board="picosystem", memory=memory_with(BULK), vm=vm) as board:
        play_round(board)
        memory = board.machine.memory.read()
    assert memory.startswith(memory_with(BULK))
    board = counter(memory=memory, vm=vm)
    board.press("A")
    flat = memory_with(BULK | {"probe/value/n": b"i2"})
    assert board.machine.memory.read() == flat.ljust(8192, b"\xff")


def test_an_entry_does_not_count_for_an_image_that_an_older_release_wrote_over_its_own(counter):
    with counter(board="picosystem", memory=memory_with({"a": b"1"})) as board:
        play_round(board)
        memory = board.machine.memory.read()
    later = memory_with({"a": b"2"})
    assert save_images.records(later + memory[len(later) :]) == {"a": b"2"}


@pytest.mark.parametrize("written", [b"\x07", b"\xff" * 8192], ids=["scribbled", "erased"])
def test_fresh_saves_never_take_the_place_of_a_whole_backup(counter, written):
    board = counter()
    board.press("A")
    board.reset()
    with board.machine.memory.path.open("r+b") as nvm:
        nvm.write(written)
    board.machine.reload()
    board.press("A")
    assert "Press reset to mend saves" in board.text
    for _ in range(3):
        board.reset()
        board.press("A")
    assert count(board) == 4


@pytest.mark.parametrize("usb", [True, False])
@pytest.mark.parametrize(("button", "left"), [("B", {"probe2/value/n": b"i1"}), ("SELECT", {})])
def test_erased_saves_do_not_come_back(counter, usb, button, left):
    setting = {"console/option/Brightness": b"1"}
    records = setting | {"probe/value/n": b"i5", "probe2/value/n": b"i1"}
    board = counter(memory=memory_with(records), usb=usb)
    board.press(button)
    if usb:
        board.reset()
    spoil(board)
    assert saved(board) == setting | left
    assert image.header(board.machine.memory.read())
