"""The store, its writer and a game's values, over a stand-in for nvm and with no board."""

import importlib.util
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import console
from console.saves import image, spans, writer
from pocketbug.formats.save_images import records
from tests.support.helpers import make_game, memory_with, saved

keys = st.sampled_from("abcdeé")
values = st.integers(0, 150).flatmap(lambda size: st.binary(min_size=size, max_size=size))


class Nvm(bytearray):
    writes = 0

    def __setitem__(self, index, value):
        self.writes += 1
        super().__setitem__(index, value)


def fresh(name):
    spec = importlib.util.find_spec("console." + name)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.fixture
def switch_on(monkeypatch):
    """A new store and its nvm."""

    def switch_on(data, size=8192):
        nvm = Nvm(data.ljust(size, b"\xff"))
        monkeypatch.setitem(sys.modules, "microcontroller", SimpleNamespace(nvm=nvm))
        monkeypatch.setitem(sys.modules, "micropython", SimpleNamespace(const=int))
        monkeypatch.setattr(console, "files", SimpleNamespace(exists=lambda _: False), False)
        monkeypatch.setitem(sys.modules, "console.saves.store", module := fresh("saves.store"))
        return module.store, nvm

    return switch_on


@pytest.fixture
def values_of(monkeypatch):
    """The module with `save` and `load`, as a game gets it from the last store."""

    def values_of(game_id):
        keeper = SimpleNamespace(keeper=SimpleNamespace(is_instant=False))
        monkeypatch.setitem(sys.modules, "console.saves.keeper", keeper)
        monkeypatch.setattr("console.engine.host.game_id", game_id)
        return fresh("kit.values")

    return values_of


def commit(store):
    """Return the store's complaint."""
    store.gather()
    fresh("saves.committing").commit(store)
    return store.complaint()


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.dictionaries(keys, values.filter(bool)),
    st.dictionaries(keys, st.tuples(st.booleans(), values)),
    st.integers(16, 200),
)
def test_records_move_up_and_down_in_place_through_any_buffer(old, changes, buffer_size):
    """A change replaces a value, or adds to what is in nvm."""
    data = memory_with(old)
    nvm, wanted, pending = Nvm(data.ljust(2048, b"\xff")), dict(old), {}
    stored = {key: [(nvm, start, end)] for key, start, end in image.records(nvm, len(data))}
    for key, (adds, value) in changes.items():
        pending[key] = (stored.get(key, []) if adds else []) + spans.of(value)
        wanted[key] = (old.get(key, b"") if adds else b"") + value
    writer.write(nvm, writer.changed_image(nvm, len(data), pending), bytearray(buffer_size))
    assert records(bytes(nvm)) == {key: value for key, value in wanted.items() if value}


@pytest.mark.parametrize(
    ("size", "key", "value", "writes"),
    [
        (1400, "first", b"longer", 1),
        (8000, "first", b"new", 1),
        (8000, "last", b"longer", 2),
        (8000, "first", b"longer", 4),
        (8000, "first", b"old", 0),
    ],
)
def test_only_what_differs_is_written(switch_on, size, key, value, writes):
    old = {"first": b"old", "bulk": bytes(range(200)) * (size // 200), "last": b"old"}
    store, nvm = switch_on(memory_with(old))
    store.put(key, b"meanwhile")
    store.put(key, value)
    assert (commit(store), nvm.writes) == ("", writes)
    assert records(bytes(nvm)) == old | {key: value}


def test_the_changes_that_fit_are_saved_to_the_last_byte(switch_on):
    store, nvm = switch_on(memory_with({"a": b"1234", "b": bytes(60)}), size=100)
    for key, value in (("level", bytes(30)), ("a", b""), ("c", bytes(16))):
        store.put(key, value)
    assert commit(store) == "Save memory is full"
    assert records(bytes(nvm)) == {"b": bytes(60), "c": bytes(16)}
    assert (image.header(nvm)[1], commit(store)) == (100, "")


def test_a_save_that_a_reload_cut_short_is_left_for_the_next_boot(switch_on):
    store, nvm = switch_on(memory_with({"a": bytes(60)})[:50])
    store.put("b", b"1")
    assert (commit(store), nvm.writes) == ("Press reset to mend saves", 0)


def test_too_long_a_key_is_refused_at_once(switch_on):
    store, _ = switch_on(b"")
    with pytest.raises(ValueError, match="too long a name"):
        store.put("é" * 128, b"1")
    assert commit(store) == ""


@pytest.mark.parametrize("value", [0, -7, 10**15, True, False, "", "Zoë", b"", b"\0\xff"])
def test_a_games_value_comes_back_with_its_type(switch_on, values_of, value):
    store, nvm = switch_on(b"")
    kept = values_of("g")
    kept.save("a/b", 1)
    kept.save("a/b", value)
    kept.save("made", lambda: value)
    assert nvm.writes == 0
    commit(store)
    switch_on(bytes(nvm))
    assert [repr(values_of("g").load(name, 1)) for name in ("a/b", "made")] == [repr(value)] * 2
    assert values_of("other").load("a/b", 1) == 1


def test_none_deletes_a_value_and_frees_its_share(switch_on, values_of):
    store, nvm = switch_on(memory_with({"g/value/old": b"y" + bytes(496), "g/value/new": b"?"}))
    kept = values_of("g")
    kept.save("n", 1)
    kept.save("n", 999_999_999)
    with pytest.raises(ValueError, match='saving "m" makes 525 bytes; a game may save 512'):
        kept.save("m", True)
    assert kept.load("m", None) is None
    kept.save("old", None)
    kept.save("m", True)
    commit(store)
    assert records(bytes(nvm)) == {
        "g/value/n": b"i999999999",
        "g/value/m": b"b1",
        "g/value/new": b"?",
    }


@pytest.mark.parametrize(
    ("name", "value", "error", "cause"),
    [
        ("n", 1.5, TypeError, "an int, a bool, a str or bytes, not float"),
        ("n", [1], TypeError, "not list"),
        (3, 1, ValueError, "name must be a str"),
        ("", 1, ValueError, "name must be a str of 1 to 64 bytes"),
        ("n", "é" * 256, ValueError, "513 bytes"),
    ],
)
def test_what_cannot_be_saved_is_refused_at_once(switch_on, values_of, name, value, error, cause):
    switch_on(memory_with({"g/value/n": b"i1"}))
    with pytest.raises(error, match=cause):
        values_of("g").save(name, value)


def test_a_demo_neither_sees_nor_changes_the_values(switch_on, values_of):
    store, nvm = switch_on(memory_with({"g/value/n": b"i1"}))
    store.sandboxed = True
    kept = values_of("g")
    assert kept.load("n", 0) == 0
    kept.save("n", 2)
    store.sandboxed = False
    commit(store)
    assert (values_of("g").load("n", 0), nvm.writes) == (1, 0)


def test_saving_a_number_again_makes_no_garbage(pocketbug, tmp_path):
    body = """
        def on_press(self, button):
            save("count", 0)
            save("flag", True)
            before = gc.mem_alloc()
            for _ in range(200):
                save("count", load("count", 0) + 1)
                save("flag", not load("flag", False))
                load("missing", 0)
            print(gc.mem_alloc() - before)
            self.finish("Done")
    """
    game = make_game(tmp_path, body, imports="import gc\nfrom console.api import load, save")
    board = pocketbug(game, vm=True)
    board.press("A")
    assert board.serial.split() == ["0"]
    assert saved(board) == {"probe/value/count": b"i200", "probe/value/flag": b"b1"}
