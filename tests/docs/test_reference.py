"""The reference is made from the stubs, the stubs match the firmware, and every example runs."""

import ast
import re
import shutil

import pytest

from pocketbug import firmware
from pocketbug.drive.build import layout
from tests.tools import reference

PAGES = {path.name: path.read_text("utf-8") for path in reference.PAGES.glob("*.md")}
EXAMPLES = dict(re.findall(r"```python (\S+)\n(.*?)```", "".join(PAGES.values()), re.S))
# The presses, and what must be true afterwards.
PLAYS = {
    "taps.py": ("tap A\ntap B\nwait 3100", lambda board: "2 taps" in board.text),
    "lean.py": ("tilt 60 0\nwait 150", lambda board: board.picture().getbbox()[0] > 90),
    "start.py": ("wait 800", lambda board: board.text == "Steady"),
    "walk.py": ("wait 50", lambda board: len(board.picture().getcolors()) > 5),
    "riddle.py": ("wait 500\ntap A\ntap A\nwait 99", lambda board: "You may pass" in board.text),
    "shots.py": ("tap A\nwait 600", lambda board: board.state == {"score": 1}),
    "explore.py": ("hold RIGHT\nwait 2100", lambda board: board.state == {"score": 1}),
    "bang.py": ("tap A\nwait 400\ntap B\nwait 400", lambda board: board.text == "Night"),
    "band.py": ("tap B\nwait 400", lambda board: board.notes[-1] == "noise" in board.music),
    "visits.py": ("wait 20", lambda board: board.text == "Visit number 1"),
}


@pytest.mark.parametrize("name", sorted(EXAMPLES.keys() - {"levels.py"}))
def test_an_example_does_what_it_says(pocketbug, tmp_path, name):
    folder = tmp_path / "example"
    shutil.copytree(firmware.ROOT / "sim/pocketbug/templates/adventure", folder)
    (folder / "game.py").write_text(EXAMPLES[name], encoding="utf-8")
    board = pocketbug(folder, board="pybadge")
    presses, has_worked = PLAYS[name]
    board.play(presses)
    assert (board.fault, board.warnings, has_worked(board)) == ("", [], True), board.text


def test_the_levels_example_checks_a_level(pocketbug, tmp_path):
    files = {
        "levels.py": EXAMPLES["levels.py"],
        "game.py": EXAMPLES["start.py"],
        "about.txt": "title: Maze",
    }
    files["levels/01-a.txt"] = "game: maze\n" + "P...\n" + "####\n" * 3
    layout.write({name: text.encode() for name, text in files.items()}, tmp_path / "maze")
    assert pocketbug(tmp_path / "maze").screen == "play"


def test_the_lists_are_not_stale():
    """To renew them: make reference"""
    assert [name for name, text in PAGES.items() if reference.filled(text) != text] == []


def test_every_public_name_has_a_docstring_and_a_place_in_the_reference():
    known = reference.entries(*(path.name for path in reference.STUBS.glob("*.pyi")))
    assert [name for name, (_, text) in known.items() if not text] == []
    everything = "".join(PAGES.values())
    lists = " ".join(reference.LIST.findall(everything))
    unlisted = known.keys() - set(reference.named(lists, known))
    words = set(re.findall(r"\w+", everything))
    assert [name for name in unlisted if name.rpartition(".")[2] not in words] == []
    assert {name.partition(".")[0] for name in unlisted if "." in name} <= {
        "_Option", "_Place", "_Random", "_Shown", "_Sounds", "_Tilt"
    }  # fmt: skip
    assert set(re.findall(r"\(([\w-]+\.md)\)", PAGES["README.md"])) == PAGES.keys() - {"README.md"}


def parameters(paths):
    """Those of each function, with their defaults, by class and name."""
    found = {}
    for tree in (ast.parse(path.read_text("utf-8")) for path in paths):
        for owner in [tree, *(node for node in tree.body if isinstance(node, ast.ClassDef))]:
            for node in owner.body:
                if isinstance(node, ast.FunctionDef):
                    found[getattr(owner, "name", ""), node.name] = reference.signature("", node)
    return found


def test_the_stubs_have_the_whole_api_with_the_firmwares_own_parameters():
    console = firmware.FIRMWARE / "console"
    sources = [*console.glob("engine/*.py"), *console.glob("kit/*.py"), console / "level.py"]
    real = parameters([*sources, console / "pages/keyboard.py", console / "typography.py"])
    bases = {"TileMap": "Terrain", "Text": "Inked", "Box": "Inked", "_Drawing": "Drawing"}
    for (owner, name), stub in parameters(reference.STUBS.glob("*.pyi")).items():
        if owner in bases or not owner.startswith("_"):
            assert stub == real.get((owner, name), real.get((bases.get(owner), name))), name
    offered = re.search(r"__all__ = (\(.*?\))", (console / "api.py").read_text("utf-8"), re.S)[1]
    in_stub = {name for name in reference.entries("api.pyi") if "." not in name}
    assert set(ast.literal_eval(offered)) == in_stub | {"colors"}
