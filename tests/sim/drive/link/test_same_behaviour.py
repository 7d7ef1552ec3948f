"""A linked program does what its source does."""

import pytest

from pocketbug.engines.micropython.program import find_micropython
from tests.sim.drive.link.generated import generate
from tests.sim.drive.link.programs import drive, linked, run_bytecode, run_linked, run_source


def results(output):
    """Modules that do not import each other may load in another order, but each just once."""
    lines = output.splitlines()
    loading = [line for line in lines if line.startswith("loading")]
    return sorted(loading), [line for line in lines if line not in loading]


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.sampled(8)
def test_a_random_program(seed, tmp_path):
    files = generate(seed)
    expected = run_source(files, tmp_path)
    assert "Traceback" not in expected
    assert results(run_linked(files, tmp_path)) == results(expected)
    if find_micropython() and seed % 3 == 0:
        assert results(run_bytecode(files, tmp_path)) == results(expected)


def test_the_random_programs_are_copied_merged_folded_and_renamed():
    result = linked(generate(6))
    sources = [name for file in result.map["files"].values() for name in file["sources"]]
    assert sources.count("console/left/tools1.py") > 1
    text = "".join(result.texts.values())
    assert max(len(file["sources"]) for file in result.map["files"].values()) > 1
    assert "const" not in text and "def visit" not in text


CASES = {
    "the core loads in the order of its source": dict(
        main="print(1)\nfrom console import a\nprint(4)\nfrom console import b\nstart = list",
        a="print(2)\nfrom console import b\nprint(3)",
        b="print('b')",
    ),
    "an imported name keeps the value that it had": dict(
        main="from console.a import n, step\ndef start():\n step()\n print(n)",
        a="n = 1\ndef step():\n global n\n n += 1",
    ),
    "a module is passed around": dict(
        main="from console import a\ndef start():\n for m in [a]:\n  m.LIMIT += 1\n print(a.get())",
        a="LIMIT = 4\ndef get(): return LIMIT",
    ),
    "a module is passed on": dict(
        main="from console.a import b\nfrom console import a\ndef start(): print(b.x, a.b.x)",
        a="from console import b",
        b="x = []",
    ),
    "a module knows its name": dict(
        main="from console.deep import a\ndef start(): print(a.name)", deep__a="name = __name__"
    ),
    "a class's body reads the global that it hides": dict(
        main="wide = [1]\nclass A:\n wide = wide * 2\n both = [n for n in wide]\n"
        "def start(): print(A.both, wide)"
    ),
    "two modules hide different built-ins": dict(
        main="from console.a import f\nmax = 'm'\ndef start(): print(f(), max, min(1, 2))",
        a="min = 'n'\ndef f(): return min, max(1, 2)",
    ),
    "an import may fail": dict(
        main="try:\n from console import a\nexcept ImportError:\n a = None\n"
        "def start(): print(a and a.thing)",
        a="thing = [2]",
    ),
    "names are reached by strings": dict(
        main="""
        from collections import namedtuple
        Pair = namedtuple("Pair", "west east")
        class A:
            def __init__(self, **named):
                self.west = self.amount = named["amount"]
        def start():
            a = A(amount=2)
            print(getattr(a, "amount"), Pair(1, east=2).west, "{east}".format(east=a.west))
            print(dict(amount=1), (lambda far, near: far - near)(**{"near": 1, "far": 5}))
        """
    ),
    "a module is loaded by a string": dict(
        main="def start(): print(__import__('console.a.b', None, None, ('X',)).X, 'X')",
        a__b="X = 5",
    ),
    "a folder is named by a string": dict(
        main="import sys\ndef start():\n from console.a.b import X\n"
        " print([name for name in sys.modules if name.startswith('console.a.')])",
        a__b="X = []",
    ),
    "a constant is negative, or is set twice": dict(
        main="N = -2\nM = 1\nif N:\n M = 2\nP, R = range(2)\ndef start(): print(N ** 2, M, P, R)"
    ),
    "an error has its name, and a walrus its place": dict(
        main="class Bad(ValueError): pass\ndef start():\n [last := n for n in (1, 2)]\n"
        " print(type(Bad()).__name__, last)"
    ),
    "a subclass passes keywords on": dict(
        main="class A:\n def __init__(self, far=0): self.far = far\nclass B(A):\n"
        " def __init__(self): super().__init__(far=3)\ndef start(): print(B().far)"
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_hard_case(case, tmp_path):
    files = drive(**CASES[case])
    expected = run_source(files, tmp_path)
    assert expected and "Traceback" not in expected
    assert run_linked(files, tmp_path) == expected


def test_a_built_in_game_has_the_kit_in_its_own_file(tmp_path):
    files = drive(
        main="from console import api\ndef start():\n import sys\n"
        " from console.loader import load\n load('games.ox.game', 'Game')()\n"
        " print(api.save(5))",
        loader="def load(module, name): return getattr(__import__(module, 0, 0, (name,)), name)\n"
        "def first(): load('game', 'Game')",
        api="from console.loader import load as _load\n_KIT = {'save': 'console.kit.values'}\n"
        "def __getattr__(name):\n if name not in _KIT: raise AttributeError\n"
        " return _load(_KIT[name], name)",
        kit__values="kept = []\ndef save(n):\n kept.append(n)\n return kept",
    )
    files["games/ox/game.py"] = b"from console.api import save\nfrom .b import f\nGame = f\nsave(1)"
    files["games/ox/b.py"] = b"from console.api import save\ndef f(): print(save(2))"
    sources = linked(files).map["files"]["games/ox/game.mpy"]["sources"]
    assert sources == ["games/ox/game.py", "games/ox/b.py", "console/kit/values.py"]
    assert run_linked(files, tmp_path) == "[1, 2]\n[5]\n"  # The API still has the original.


def test_a_script_gets_its_modules_without_the_core(tmp_path):
    files = drive(
        main="from console import saves\nprint('core')\nstart = list",
        saves="from console.image import SIZE\nprint('saves')\ndef read(at): return SIZE + at",
        image="SIZE = 8",
    )
    script = b"from console import saves\nprint(saves.read(at=1))\nimport console.system.main\n"
    assert run_linked(files | {"code.py": script}, tmp_path).split() == ["saves", "9", "core"]
