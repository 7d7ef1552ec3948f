"""What was written against release 85e0bf9 ends as it did there. That release made states.json,
and its `new` made dodge/, whose own tests run with these.
"""

import json
from pathlib import Path

import pytest

from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.engines.micropython import program
from pocketbug.formats import script
from pocketbug.start import from_settings

HERE = Path(__file__).parent
STATES = json.loads((HERE / "states.json").read_text("utf-8"))


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("scripts/*.txt")))
def test_a_released_script_ends_in_the_same_state(name):
    source = script.read(HERE / "scripts" / name)
    quickest = Rig(vm=bool(program.find_micropython()))
    with VirtualBoard(from_settings(source.settings), quickest) as board:
        board.play(source)
        assert {"game": board.game, "screen": board.screen, "state": board.state} == STATES[name]
