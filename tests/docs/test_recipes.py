import re
import shutil

import pytest

from pocketbug import firmware
from pocketbug.drive.build import layout

PAGE = (firmware.ROOT / "docs" / "recipes.md").read_text("utf-8")
BLOCKS = dict(re.findall(r"```\w+ (\S+)\n(.*?)```", PAGE, re.S))
PLAYS = {
    "scroll.py": ("hold RIGHT\nwait 1000", {"score": 2}),
    "shots.py": ("tap A\nwait 50\n" * 4 + "wait 700", {"score": 3}),
    "lean.py": ("wait 1\ntilt -100 0\nwait 500\ntilt 0 0\nwait 300", {"x": 26}),
    "count.py": ("tap A\ntap B\nwait 300\ntap START", {"score": 0}),
}


@pytest.mark.parametrize("name", [name for name in BLOCKS if name.endswith(".py")])
def test_a_recipe_does_what_it_says(pocketbug, tmp_path, name, vm):
    folder = tmp_path / "recipe"
    shutil.copytree(firmware.ROOT / "sim/pocketbug/templates/platformer", folder)
    layout.write(
        {"game.py": BLOCKS[name].encode(), "cave.txt": BLOCKS["cave.txt"].encode()}, folder
    )
    board = pocketbug(folder, board="pybadge", vm=vm)
    presses, state = PLAYS[name]
    board.play(presses)
    assert (board.fault, board.warnings, board.state) == ("", [], state)
    if name == "count.py":
        assert {"C5", "E5", "C4"} <= set(board.music)
        board.reset()
        assert board.text.strip() == "2"
