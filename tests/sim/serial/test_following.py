"""`monitor` and `deploy --watch`, which go on running."""

import json
from pathlib import Path

from pocketbug.drive.build import layout
from pocketbug.drive.deploy import install, ledger
from pocketbug.pytest_plugin import require_micropython
from tests.sim.drive.drives import make_drive as empty_drive
from tests.sim.serial.games import PROBE, STARTS_PROBE
from tests.sim.serial.rig import Plug, Running


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_monitor_turns_tracebacks_back_and_outlasts_the_board(make_drive):
    require_micropython()
    game = b"from console.api import BaseGame\nimport usb_cdc\nclass Game(BaseGame):\n"
    game += b" def draw(self):\n  if usb_cdc.console.connected: self.start(self.score)\n"
    drive = make_drive(more=STARTS_PROBE | {"games/probe/game.py": game})
    with Plug(drive, "--vm") as plug, Running("monitor", "--port", plug.port) as monitor:
        report = monitor.until("TypeError")
        assert 'File "console/engine/scene.py", line ' in report and ", in start\n" in report
        assert 'games/probe/game.py", line 5, in draw' in report and ".mpy" not in report
        plug.stop()
        monitor.until("The board has gone")
        (drive / "code.py").write_text("import time\nwhile True: print('é\\a'); time.sleep(.1)\n")
        with Plug(drive):
            assert monitor.until("é").endswith(f"[The board is back on {plug.port}.]\né\n")


def test_watch_runs_each_saved_change(tmp_path):
    layout.write(PROBE, tmp_path / "probe")
    game, drive = tmp_path / "probe/game.py", empty_drive(tmp_path / "drive")
    words = "deploy", drive, "--watch", "--game", game.parent, "--port"
    with Plug(drive) as plug, Running(*words, plug.port) as watch:
        assert "Copying: " in watch.until("word one")

        edit(game, "word one", "word two")  # The game is open, and auto-reload is off.
        seen = watch.until("word two")
        assert "KeyboardInterrupt" not in seen and ">>>" not in seen and "\x1b" not in seen

        edit(game, "def tick(self):", "def tick(self)")
        assert watch.until("SyntaxError").startswith(f"{game}:14: ")

        edit(game, "def tick(self)", "def tick(self):\n        1 // 0")
        assert 'games/probe/game.py", line 15, in tick' in watch.until("ZeroDivisionError")

        plug.stop()
        watch.until("The board has gone")
        edit(game, "word two", "word three")
        with Plug(drive):
            watch.until("word three")


def test_a_one_word_edit_writes_under_40_kb(cli, tmp_path, monkeypatch):
    for name in ("sync", "fsync"):
        monkeypatch.setattr(ledger.os, name, lambda *_: None)
    drive = empty_drive(tmp_path / "drive")
    cli("new", "hopper", "--template", "platformer")
    cli("deploy", drive, "--game", "hopper")
    sizes, put = [], ledger.put
    for module in (install, ledger):
        monkeypatch.setattr(module, "put", lambda *a: (sizes.append(len(a[2])), put(*a)))
    edit(Path("hopper/game.py"), "self.finish(", "self.finish(*(), ")
    assert cli("deploy", drive).status == 0
    assert 1024 < sum(sizes) < 40 * 1024
    assert json.loads(cli("run", "hopper", "--drive", drive, "--json").out)["screen"] == "play"


def test_watch_needs_a_game_and_a_board_before_it_writes(cli, tmp_path, tree, probe):
    drive = empty_drive(tmp_path / "drive")
    assert "--game" in cli("deploy", drive, "--watch").complaint(2)
    assert "no CircuitPython board" in cli("deploy", drive, "--watch", "--game", probe).complaint()
    assert "--watch" in cli("deploy", drive, "--port", "auto").complaint(2)
    assert list(tree(drive)) == ["boot_out.txt"]
