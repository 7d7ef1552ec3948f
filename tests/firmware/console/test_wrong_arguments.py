"""Every parameter of every name in the stubs gets each of a dozen wrong values.

A call either raises, which is "Game crashed" at the author's line, or works: then the frames
after it must run. A fault in those would name no line, or would take the console down.
"""

import ast

from pocketbug.drive.build import layout
from tests.support import tiled
from tests.tools.reference import STUBS

WRONG = """(None, -7, 0, 10**9, 10**30, 1.5, "x", "", "console.engine.loop", b"x", [], [1, 2],
    [b""], song("C4"), object())"""
GOOD_BY_NAME = {
    "sheet": "self.tiles",
    "path": "self.folder + '/tiles.png'",
    "source": "['#: 0', '##']",
    "notes": "'C4>C5 ~C4'",
    "piece": "'C4 ~C4'",
    "steps": "(wait for wait in [0, 1])",
    "drawing": "Box(0, 0, 2, 2, 0)",
    "chunk": "(2, 2)",
    "index": "0",
    "layer": "0",
    "span": "(8, 99)",
    "keys": "None",
    "width": "8",
    "height": "8",
}
GOOD_BY_TYPE = {
    "Callable": "lambda *_: None",
    "Hitbox": "Hitbox(0, 0, 4, 4)",
    "_Drawing": "Box(0, 0, 2, 2, 0)",
    "Iterable": "[0, 1]",
    "Sequence": "[0, 1]",
    "bool": "True",
    "int": "1",
    "object": "'Hi'",
    "str": "'tiles.png'",
    "_V": "1",
    "_Saved": "1",
}
OWNERS = {
    "Scene": "self",
    "BaseGame": "self",
    "_Random": "self.random",
    "_Drawing": "self.show(Box(0, 0, 2, 2, 0))",
    "Pool": "self.pool()",
    "Grid": "self.show(Grid(self.tiles, 0, 0, 2, 2, chunk=(2, 1)))",
}
GAME = """
from console.api import *

CALLS = [{calls}]
WRONG = {wrong}
SLOW = "finish ask_text fade shake say choose".split()  # Each changes the screen.
HEARD = "play tune music".split()  # Each takes the place of the last.
FEW = (None, 10**30, "x", [1, 2])
CASES = (
    (call, wrong) for call in CALLS for wrong in (FEW if call[0].split()[-2] in SLOW else WRONG)
)


class Game(BaseGame):
    def setup(self):
        self.tiles = self.sheet("tiles.png", 8)
        self.every_frame(self.go_on)
        self.made = []

    def show(self, made):
        if hasattr(made, "set_visible"):
            self.made.append(self.add(made))
        return made

    def pool(self):
        pool = self.show(Pool(self.tiles, 2))
        pool.spawn(1, 1)
        return pool

    def go_on(self):
        while self.made:
            self.remove(self.made.pop())
        for call, wrong in CASES:
            try:
                call[1](self, wrong)
            except Exception:
                continue
            print("worked:", call[0], repr(wrong)[:20])
            if call[0].split()[-2] in SLOW + HEARD or len(self.made) > 20:
                return  # To the frames in which it could fail.
        print("all tried")
"""


def good(parameter):
    kind = ast.unparse(parameter.annotation).partition("[")[0].partition(" |")[0]
    return GOOD_BY_NAME.get(parameter.arg) or GOOD_BY_TYPE[kind]


def parameters(function):
    given = function.args
    leading = [each for each in given.posonlyargs + given.args if each.arg != "self"]
    named = [(each, each.arg + "=") for each in given.kwonlyargs]
    return [(each, "") for each in leading + [given.vararg] if each] + named


def arguments(function, wrong=None):
    words = [key + ("wrong" if each is wrong else good(each)) for each, key in parameters(function)]
    return ", ".join(words)


def calls():
    tree = ast.parse((STUBS / "api.pyi").read_text("utf-8"))
    for owner in [tree, *(node for node in tree.body if isinstance(node, ast.ClassDef))]:
        functions = {node.name: node for node in owner.body if isinstance(node, ast.FunctionDef)}
        name = getattr(owner, "name", "")
        for function in functions.values():
            for parameter, _ in parameters(function):
                words = arguments(function, parameter)
                if owner is tree:
                    call = f"{function.name}({words})"
                    call = f"self.play({call})" if function.name == "tune" else call
                elif function.name == "__init__":
                    call = f"self.show({name}({words}))"
                else:
                    made = (
                        OWNERS.get(name) or f"self.show({name}({arguments(functions['__init__'])}))"
                    )
                    call = f"{made}.{function.name}({words})"
                yield f"('{name} {function.name} {parameter.arg}', lambda self, wrong: {call})"


def test_no_argument_fails_later_than_its_call(pocketbug, tmp_path, vm):
    source = GAME.format(calls=",\n".join(calls()), wrong=WRONG)
    layout.write({"game.py": source.encode(), "about.txt": b"title: Wrong"}, tmp_path / "wrong")
    tiled.sheet().save(tmp_path / "wrong" / "tiles.png")
    board = pocketbug(tmp_path / "wrong", board="pybadge", vm=vm, heap=4 << 20, hang_s=120)
    while "all tried" not in board.serial:
        board.tap("START" if board.screen == "paused" else "A")
        board.wait(600)
        last = board.serial.rpartition("worked:")[2]
        assert not board.fault and board.screen != "error", last
        assert board.now < 400_000, last
    assert board.serial.count("worked:") > 500


def test_a_tune_that_is_a_song_crashes_only_the_game(pocketbug, tmp_path, vm):
    source = "from console.api import *\nclass Game(BaseGame):\n  def on_press(self, button):\n"
    source += '    self.play("C5 G5" if button == A else song("C5 | G5"))\n'
    layout.write({"game.py": source.encode(), "about.txt": b"title: Wrong"}, tmp_path / "wrong")
    board = pocketbug(tmp_path / "wrong", vm=vm)
    board.play("tap A\nwait 200\ntap B\nwait 200")
    assert board.notes == ["C5", "G5"] and "Game crashed" in board.text
    assert board.fault.startswith("games/wrong/game.py:4: TypeError: play needs a tune")
    board.play("tap A\nwait 500")
    assert board.screen == "launcher"
