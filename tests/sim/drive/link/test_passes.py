"""Each pass by itself."""

import ast

import pytest

from pocketbug.drive.link import program, scopes
from pocketbug.drive.link.passes import copy, fold, group, merge, rename, write
from tests.sim.drive.link.programs import qualified, stripped, text

MAIN = "console.system.main"
SPARE = ["m0", "m1", "m2", "m3"]


def test_scopes_tell_whose_a_name_is():
    tree = ast.parse("x = 1\nclass A:\n x = x\n def f(y):\n  return x, y, [x for x in y]")
    found = [type(use.holder.node).__name__ for use in scopes.uses(tree) if use.name == "x"]
    assert found == ["Module", "Module", "ClassDef", "Module", "ListComp", "ListComp"]


def test_strip_leaves_only_what_runs():
    source = '''
        """Words."""
        from __future__ import annotations
        from console import TYPE_CHECKING, a
        from ..a import x, y as z
        if TYPE_CHECKING:
            from typing import *
        else:
            n: int = 1
        m: int
        def f(p: int) -> int:
            return p
    '''
    assert text(stripped(main=source, a="")[MAIN]).splitlines() == [
        "from console import a as a",
        "from a import x as x",
        "from a import y as z",
        "n = 1",
        "def f(p):",
        "    return p",
    ]


def test_qualify_gives_a_global_one_name_everywhere():
    found, symbols = qualified(
        main="from console import a\ndef f(n): a.n = n + len(a.k)", a="n = 1\nk = ''"
    )
    assert text(found[MAIN]).endswith("main:a.a:n = n + len(main:a.a:k)")
    assert "console.a:k" in symbols.settled and "console.a:n" not in symbols.settled


def test_fold_crosses_modules_and_keeps_what_is_exported():
    found, symbols = qualified(
        main="from console.a import B, W\nC = B * 2\nprint(C, W, (B, C))",
        a="A, B = range(2, 4)\nW = const('w')",
    )
    fold.fold(found, symbols, {"console.a:W"})
    assert text(found[MAIN]) == "print(6, 'w', (3, 6))"
    assert text(found["console.a"]) == "a:W = 'w'"


def test_fold_still_loads_a_module_that_does_something():
    found, symbols = qualified(main="from console.a import B\nprint(B)", a="B = 1\nprint()")
    fold.fold(found, symbols, set())
    assert text(found[MAIN]) == "from console import a as main:<unused>\nprint(1)"


def test_group_joins_what_is_always_loaded_together():
    found = stripped(
        main="from console import core, saves\ndef f():\n from console.play import one, two",
        core="",
        saves="from console import image",
        image="",
        play__one="from console.play import own, shared\nfrom console import core",
        play__two="from console.play import shared",
        play__own="",
        play__shared="",
    )
    chunks = group.group(found, MAIN, {"console.saves"}, set(), set(), SPARE)
    joined = {c.name: {m.split(".")[-1] for m in c.modules} for c in chunks}
    assert {name: joined[name] for name in joined if name not in found or name[-1] in "ns"} == {
        MAIN: {"main", "core"},
        "console.saves": {"saves", "image"},
        "console.m0": {"one", "own"},
        "console.m2": {"two"},
        "console.m1": {"shared"},
    }


def test_group_leaves_a_module_with_the_entry_that_always_loads_it_first():
    found = stripped(
        main="def f():\n from console import game",
        game="from console import rules\ndef f():\n from console import twists",
        twists="from console import rules",
        rules="",
    )
    chunks = group.group(found, MAIN, set(), set(), set(), SPARE)
    assert ["console.game", "console.rules"] in [chunk.modules for chunk in chunks]


def copies(found):
    return sorted(module.path for name, module in found.items() if ".copy" in name)


@pytest.mark.parametrize(
    ("shared", "elsewhere", "is_copied"),
    [
        ("SIZES = (1, 2)\nclass A:\n wide = 3\n def f(self, n=0): self.n = [n]", "", True),
        ("seen = []", "", False),
        ("thing = object()", "", False),
        ("print()", "", False),
        ("n = 0\ndef f():\n global n", "", False),
        ("def f(seen={}): pass", "", False),
        ("class A:\n seen = []", "", False),
        ("class A:\n @classmethod\n def f(cls): cls.n = 1", "", False),
        ("n = 0", "from console import shared as s\ns.n = 1", False),
        ("class A: pass", "from console.shared import A as B\nB.n = 1", False),
        ("class A: pass", "from console import shared\nisinstance(1, (int, shared.A))", False),
        ("class A(Exception): pass", "from console.shared import A\ntry: 1\nexcept A: 2", False),
    ],
)
def test_copy_takes_only_what_nobody_could_tell_from_the_original(shared, elsewhere, is_copied):
    third = "from console import shared"
    screen = third + "\nONE_FILE = True"
    found = stripped(main="", screen=screen, shared=shared, other=elsewhere, third=third)
    copy.copy(found, MAIN, set(), set())
    assert copies(found) == ["console/shared.py"] * is_copied
    assert ("shared" in text(found["console.screen"]).split(" as ")[0]) != is_copied


def test_copy_leaves_the_core_and_the_api_alone():
    screen = "from console import core, level\nONE_FILE = True"
    found = stripped(main="from console import core", screen=screen, core="", level="")
    copy.copy(found, MAIN, {"console.level"}, set())
    assert copies(found) == []


def test_merge_drops_imports_within_a_chunk_and_points_the_others_at_theirs():
    found, symbols = qualified(
        main="import os\nfrom console import a\ndef f():\n a.n = os\n from console.b.c import g",
        a="import os\nn = os",
        b__c="from console.a import n as g",
    )
    merged = merge.merge(
        found, group.group(found, MAIN, set(), set(), set(), SPARE), symbols, set()
    )
    assert sorted(merged) == ["console", "console.m0", "console.system", MAIN]
    assert text(merged[MAIN]).splitlines() == [
        "import os as main:os",
        "a:n = main:os",
        "def main:f():",
        "    global a:n",
        "    a:n = main:os",
        "    from m0 import b.c:g as g",
    ]
    assert text(merged["console.m0"]) == "from main import a:n as b.c:g"


def test_rename_uses_each_spare_name_for_several_kinds():
    source = "class Thing:\n def grow(self, by): self.size = self.draw(by.real, self.secret)"
    found, _ = qualified(main=source)
    spare = [f"n{number}" for number in range(20)]
    rules = rename.Rules({"self"}, {"secret": "_hidden"}, set(), set(), set(), set(), spare)
    rename.rename(found, rules)
    assert text(found[MAIN]).splitlines() == [
        "class n14:",
        "    def n13(self, n0):",
        "        self.n12 = self.draw(n0.real, self._hidden)",
    ]


def test_write_knows_each_line_and_makes_no_garbage_of_a_swap():
    source = "\n\nclass A:\n\n  def f(a, b):\n    a, b = (\n      b, a)\n    return f'{a!r:>{b}}{{'"
    written, origins = write.write(program.parse("m.py", source.encode()).tree)
    assert written.splitlines()[2:] == [
        "        a, b = b, a",
        "        return '{!r:>{}}{{'.format(a, b)",
    ]
    assert [at[1:] for at in origins] == [(3, "<module>"), (5, "A"), (6, "f"), (8, "f")]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("from console.a import *", "main.py:1: the linker needs a name"),
        ("import console.a", "main.py:1: the linker needs a name"),
        ("x = 1\nasync def f(): pass", "main.py:2: the linker does not take AsyncFunctionDef"),
        ("from console import a\nprint(a.lost)", "main.py:2: console.a has no lost"),
        ("from ..... import a", "main.py:1: attempted relative import"),
        ("from console import b", "main.py:1: console.b and console.system.main need each other"),
        ("x = (", "main.py:1: SyntaxError"),
    ],
)
def test_what_cannot_be_linked_is_named(source, message):
    with pytest.raises(program.BadSource, match=message):
        found, _ = qualified(main=source, a="", b="from console.system import main")
        group.group(found, MAIN, set(), set(), set(), SPARE)
