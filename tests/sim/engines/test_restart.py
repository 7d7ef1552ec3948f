"""The console restarts its VM when room is short. A script must not be able to tell."""

from pocketbug.drive.build import layout

# A console of the smallest kind: it lists its presses, and A restarts it if RESTARTS.
CONSOLE = """
import time, alarm, board, supervisor, keypad
from adafruit_ticks import ticks_ms
keys = keypad.Keys((board.BUTTON_A, board.BUTTON_B), value_when_pressed=False)
event = keypad.Event()
memory = alarm.sleep_memory
print("memory", "kept" if memory[0:4] == b"kept" else len(set(memory[0:64])) > 32)
while True:
    while keys.events.get_into(event):
        print("key", "AB"[event.key_number], event.pressed, event.timestamp, ticks_ms())
        if RESTARTS and event.key_number == 0 and event.pressed:
            memory[0:4] = b"kept"
            supervisor.reload()
    board.DISPLAY.refresh()
    time.sleep(0.01)
"""


def console(folder, restarts):
    files = {name: data for name, data in layout.files().items() if name.startswith("lib/")}
    files["code.py"] = b"import console\n"
    files["console/__init__.py"] = f"RESTARTS = {restarts}{CONSOLE}".encode()
    layout.write(files, folder / str(restarts))
    return folder / str(restarts)


def lines(board, start):
    return [line for line in board.serial.splitlines() if line.startswith(start)]


def test_a_restart_takes_no_time_and_loses_no_press(pocketbug, vm, tmp_path):
    plain, restarting = (pocketbug(drive=console(tmp_path, r), vm=vm) for r in (False, True))
    for board in (plain, restarting):
        board.play("wait 25\ntap A\nhold B\nwait 100\nrelease B\nwait 3")
        board.press("A", "B")
    assert len(lines(plain, "key")) == 8
    assert lines(restarting, "key") == lines(plain, "key")
    assert restarting.picture().getbbox()
    assert restarting.recorded() == plain.recorded()
    assert lines(restarting, "memory") == ["memory True", "memory kept", "memory kept"]
    restarting.reset()
    assert lines(restarting, "memory")[-1] == "memory True"
