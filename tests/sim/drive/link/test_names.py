"""Which names stay, which are hidden, and which make the build fail."""

import ast

import pytest

from pocketbug.drive.build import layout
from pocketbug.drive.link import firmware_code, inputs, program, stars
from pocketbug.drive.link.names import inherited, stubs
from tests.sim.drive.link.programs import drive, linked
from tests.support.helpers import make_game

SCENE = "class Scene:\n def __init__(self): self.secret = 1\n"


@pytest.mark.parametrize(
    ("use", "message"),
    [
        ("getattr(s, 'secret')", "main.py:3: secret is used by string"),
        ("loader.load('m', 'secret')", "main.py:3: secret is used by string"),
        ("getattr(s, 'on_' + word)", "main.py:3: the linker may rename what 'on_' \\+ word names"),
        ("setattr(s, word, 1)", "main.py:3: the linker may rename what word names"),
        ("s.__dict__['n']", "main.py:3: __dict__"),
        ("globals()['n']", "main.py:3: globals"),
    ],
)
def test_a_name_that_is_used_by_string_is_never_renamed_in_silence(use, message):
    with pytest.raises(program.BadSource, match=message):
        linked(drive(main=SCENE + use))


def test_a_name_stays_if_somebody_else_knows_it():
    known = {"on_press": "the API", "tile_width": "CircuitPython", "popleft": "Python"}
    known |= {"get_shape": "a library", "spoken": "a string", "from_boot": "a script"}
    methods = "".join(f" def {name}(self): pass\n" for name in (*known, "our_own", "_theirs"))
    files = drive(main=f"import shapes\nword = 'spoken'\nclass A:\n{methods}")
    files["lib/shapes.py"] = b"def draw(thing): thing.get_shape(thing._theirs)"
    files["lib/unused.py"] = b"def draw(thing): thing.our_own()"
    files["boot.py"] = b"from console.system.main import A\nA().from_boot()"
    tree = ast.parse(linked(files).texts["console/system/main.py"])
    names = [node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    assert names[:-2] == list(known) and not {"our_own", "_theirs"} & set(names)


@pytest.fixture(scope="module")
def ours():
    return inputs.gather(layout.files())


def test_all_that_a_subclass_inherits_is_in_the_api_or_hidden(ours):
    """If this fails, CircuitPython or the API has that name too. Give the member another."""
    hidden = set(firmware_code.hidden_names(ours))
    private = inherited.private_members(program.read(ours.linked))
    assert {"tasks", "_session"} <= private["BaseGame"] & hidden
    for name, stub in inherited.api_classes().items():
        made_by_games = not stub.name.startswith("_") and name != "Level"
        constructors = [node for node in stub.body if getattr(node, "name", "") == "__init__"]
        arguments = {argument for node in constructors for argument in stubs.keywords(node)}
        exposed = sorted(private[name] - hidden - arguments) if made_by_games else []
        assert not exposed, name


def test_a_game_may_use_every_name_that_the_console_does(ours, pocketbug, tmp_path, vm):
    body = f"""
        def setup(self):
            self.label = self.add(Text(0, 0, "before"))
            self.box = self.add(Box(0, 20, 4, 4, 0xFF0000))
            self.timer = self.every(100, self.count)
            for name in {firmware_code.hidden_names(ours)}:
                for thing in (self, self.label, self.box, self.timer):
                    setattr(thing, name, None)
        def count(self):
            self.score += 1
            self.label.show("after")
            self.box.resize(8, 8)
        def on_press(self, button):
            self.finish("Done")
    """
    board = pocketbug(make_game(tmp_path, body), vm=vm)
    board.wait(350)
    assert (board.state["score"], board.text) == (3, "after")
    board.press("A")
    assert (board.screen, board.failure()) == ("over", "")


def test_a_star_becomes_the_names_that_the_game_uses():
    game = {
        "game.py": b"from .common import *\nHitbox(A)\nself.music = 1\nsay()\n",
        "common.py": b"'console.api import *'\r\nfrom console.api import*  # All\r\ndef say(): ...",
    }
    common = game["common.py"].replace(b"import*", b"import A, Hitbox")
    assert stars.expanded(game) == game | {"common.py": common}
    assert stars.expanded(stars.expanded(game)) == stars.expanded(game)
