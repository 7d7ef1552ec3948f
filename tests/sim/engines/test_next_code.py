"""One program starts another, and what a board shows when a program is over."""

import pytest

from pocketbug.board.next_code import NextCode

MENU = """
    import board, keypad, os, supervisor
    print("menu", os.getcwd(), (supervisor.get_previous_traceback() or "-").split()[-1])
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
        key_count=8, value_when_pressed=True,
    )
    event = keypad.Event()
    while not keys.events.get_into(event):
        pass
    name = ("/apps/crashes.py", "/apps/ends.py")[event.key_number]
    supervisor.set_next_code_file(name, reload_on_success=True, reload_on_error=True)
    supervisor.reload()
"""
APPS = {
    "apps/ends.py": "import os\nos.chdir('apps')\nimport part\n"
    "print(__name__, os.getcwd(), open('a.txt').read(), len(os.listdir()))",
    "apps/crashes.py": "raise ValueError('oops')",
    "apps/part.py": "",
    "apps/a.txt": "text",
}


def test_a_program_starts_another_and_gets_its_traceback(program, vm):
    board = program(MENU, APPS, vm=vm)
    board.play("tap A\nwait 400")
    assert board.serial.splitlines() == ["menu / -", "__main__ /apps text 4", "menu / -"]
    assert board.failure() == ""
    board.play("tap B\nwait 400")
    assert board.serial.endswith("menu / oops\n")
    assert board.failure() == "apps/crashes.py:1: ValueError: oops"
    board.reset()
    assert board.serial.endswith("menu / -\n")


@pytest.mark.parametrize(
    ("option", "outcome", "reloads", "stays"),
    [
        ("reload_on_success", "success", True, False),
        ("reload_on_success", "error", False, False),
        ("reload_on_success", "exit", False, False),
        ("reload_on_error", "exit", False, False),
        ("sticky_on_error", "error", False, True),
        ("sticky_on_reload", "reload", True, True),
        ("sticky_on_success", "reload", True, False),
    ],
)
def test_the_options_are_for_the_end_of_the_next_run(option, outcome, reloads, stays):
    next_code = NextCode()
    next_code.set({"filename": "a.py", option: True})
    assert not next_code.finish("success")
    assert next_code.start() == ["a.py", "/"]
    assert (next_code.finish(outcome), bool(next_code.start())) == (reloads, stays)


def test_a_crash_shows_on_the_screen_whatever_the_program_showed(program, vm):
    code = """
        import board, displayio
        print("before")
        board.DISPLAY.auto_refresh = False
        board.DISPLAY.root_group = displayio.Group()
        raise ValueError("shown")
    """
    board = program(code, ends=True, vm=vm)
    lines = board.text.splitlines()
    assert (lines[0], lines[-2:]) == ("before", ["ValueError: shown", "Code done running."])
    assert board.picture().getbbox()[3] > 7 * 12


def test_what_a_running_program_prints_shows_until_it_takes_the_display(program):
    assert program("print('Old files')", vm=True).text == "Old files"
