import json
import subprocess

from pocketbug import firmware
from pocketbug.drive.link import bytecode, tracebacks
from pocketbug.engines.micropython.program import find_micropython
from pocketbug.pytest_plugin import require_micropython
from tests.sim.drive.link.programs import drive, run_bytecode
from tests.support.helpers import make_game

FILES = drive(
    main="from console.a import Counter\n\n\ndef start():\n\n    Counter().count_up()",
    a="""
        class Counter:
            def count_up(self):
                '''Words.'''
                if self:
                    return [self.never_set for _ in (1, 2)]
                self.never_set = 1
    """,
)
EXPECTED = """Traceback (most recent call last):
  File "code.py", line 2, in <module>
  File "console/system/main.py", line 6, in start
  File "console/a.py", line 5, in count_up
  File "console/a.py", line 5, in <listcomp>
"""


def test_a_traceback_gets_its_files_lines_and_names_back(tmp_path):
    require_micropython()
    report = run_bytecode(FILES, tmp_path)
    assert "main.mpy" in report and "count_up" not in report and "never_set" not in report
    link_map = bytecode.link_map(bytecode.compiled(FILES)["source.zip"])
    restored = tracebacks.restore(report, link_map)
    assert restored.startswith(EXPECTED) and restored.endswith("no attribute 'never_set'\n")

    restorer, lines = tracebacks.Restorer(link_map), report.replace("\n", "\r\n").splitlines(True)
    assert "".join(map(restorer.restore, lines)) == restored.replace("\n", "\r\n")

    (tmp_path / "__future__.py").write_text("annotations = 0")
    (tmp_path / "tracebacks.py").write_bytes(open(tracebacks.__file__, "rb").read())  # noqa: SIM115
    call = f"import json, tracebacks; print(tracebacks.restore({report!r}, json.loads(input())))"
    call = call.replace("input()", repr(json.dumps(link_map)))
    on_page = subprocess.check_output([find_micropython(), "-c", call], cwd=tmp_path, text=True)
    assert on_page == restored + "\n"


def test_other_text_is_left_alone():
    link_map = bytecode.link_map(bytecode.compiled(FILES)["source.zip"])
    new = next(iter(link_map["members"][""]))
    text = f"""  File "console/system/main.mpy", line 999, in f
  File "console/system/main.mpy", line x
  File "games/mine/game.py", line 3, in setup
AttributeError: 'Game' object has no attribute '{new}'
"""
    assert tracebacks.restore(text, link_map) == text


def test_both_engines_report_a_crash_in_the_console_alike(pocketbug, tmp_path, vm):
    board = pocketbug(make_game(tmp_path, "def on_press(self, button):\n    self.post(-1)"), vm=vm)
    board.press("A")
    source = (firmware.FIRMWARE / "console/engine/scene.py").read_text("utf-8")
    line = source[: source.index("an event's id")].count("\n") + 1
    assert f'File "console/engine/scene.py", line {line}, in post\n' in board.serial
    assert ", in deliver_press\n" in board.serial and ".mpy" not in board.serial
    assert "games/probe/game.py, line 6" in " ".join(board.text.split())
