"""`plug`, as a terminal program sees it."""

import os

from pocketbug.drive.build import layout
from tests.sim.serial.rig import Plug, Running, Terminal, eventually

LOOP = "import time\nwhile True:\n    print({!r})\n    time.sleep(0.05)\n"


def test_it_stops_reloads_and_reports_as_circuitpython_does(tmp_path, cli):
    drive = tmp_path / "drive"
    boot = b"import storage\nstorage.remount('/')\nopen('/log.txt', 'w').write('booted')\n"
    layout.write({"boot.py": boot}, drive)
    with Plug(drive) as plug, Terminal(plug.port) as terminal:
        assert "Board ID:pybadge" in (drive / "boot_out.txt").read_text()
        eventually(lambda: layout.read_folder(drive).get("log.txt") == b"booted")
        assert "plugged in already" in cli("plug", drive, "--headless").complaint()
        (drive / "code.py").write_text(LOOP.format("one"))
        assert "\x1b[2K\x1b[0Gcode.py output:\r\n\x1b]0;🐍code.py | 10" in terminal.until("one\r\n")

        (drive / "code.py").write_text(LOOP.format("two"))
        terminal.until("\r\nCode stopped by auto-reload. Reloading soon.\r\n")
        assert "one" not in terminal.until("two\r\n").replace("Done", "")

        terminal.write(b"\x03")
        stopped = terminal.until("Press any key to enter the REPL. Use CTRL-D to reload.\r\n")
        assert 'File "code.py"' in stopped and "KeyboardInterrupt" in stopped
        assert "Code done running." in stopped and "Auto-reload is on." in stopped
        terminal.write(b"\x04")
        assert "soft reboot" in terminal.until("two\r\n")

        terminal.write(b"\x03")
        terminal.until("reload.\r\n")
        terminal.write(b" ")
        assert "Adafruit CircuitPython 10" in terminal.until(">>> ")
        (drive / "code.py").write_text("print('three')\n")
        terminal.write(b"1 + 1\r\x04")
        assert "runs no code" in terminal.until("three\r\n")
    assert not os.path.lexists(plug.port)


def test_with_a_window_it_has_its_port_too(make_drive, monkeypatch, cli):
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(driver, "dummy")
    with Running("plug", make_drive()) as plug:
        label, port = plug.until("\n").split()
        assert label == "port:" and cli("screenshot", "s.png", "--port", port).status == 0


def test_mistakes(cli, tmp_path):
    assert "no such folder" in cli("plug", "nowhere", "--headless").complaint()
    assert "--headless" in cli("plug", tmp_path, "--vm").complaint(2)
