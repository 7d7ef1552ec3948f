import os
import threading

import pytest

from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode, cache, inputs, linker
from pocketbug.errors import UserError
from tests.sim.drive.link.programs import drive
from tests.support.helpers import make_game

FILES = drive(main="import shapes\ndef start(): pass") | {"lib/shapes.py": b""}


def test_a_second_build_links_nothing_and_a_fresh_one_gives_the_same(own_cache, monkeypatch):
    first = bytecode.compiled(FILES)
    with monkeypatch.context() as patch:
        patch.delattr(linker, "link")
        assert bytecode.compiled(FILES) == first
    for path in own_cache.iterdir():
        path.write_bytes(path.read_bytes()[:-1])
    assert bytecode.compiled(FILES) == first


@pytest.mark.parametrize(
    "path", ["console/system/main.py", "console/boards/mine.py", "lib/shapes.py", "code.py"]
)
def test_all_that_decides_a_name_is_in_the_key(path):
    changed = FILES | {path: FILES.get(path, b"") + b"\n#"}
    assert inputs.gather(changed).digest() != inputs.gather(FILES).digest()


def test_an_authors_game_changes_only_its_own_files(tmp_path):
    plain = bytecode.compiled(layout.files())
    with_game = bytecode.compiled(layout.files([make_game(tmp_path, "tasks = Hitbox")]))
    changed = {name for name, data in with_game.items() if plain.get(name) != data}
    assert {name for name in changed if not name.startswith("games/probe/")} <= {"source.zip"}
    assert "games/probe/game.mpy" in changed


def test_those_who_want_the_same_thing_wait_for_the_first(own_cache):
    made, results, all_started = [], [], threading.Barrier(4)

    def make():
        made.append(threading.Event().wait(0.05))
        return b"thing"

    def want():
        all_started.wait()
        results.append(cache.remembered(b"key", make, is_slow=True))

    threads = [threading.Thread(target=want) for _ in range(4)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert (len(made), results) == (1, [b"thing"] * 4)


def test_old_entries_go_and_a_cache_that_cannot_be_written_does_no_harm(own_cache, monkeypatch):
    own_cache.write_text("A file is in the folder's place.")
    assert cache.remembered(b"old", lambda: b"1", is_slow=True) == b"1"
    own_cache.unlink()
    cache.remembered(b"old", lambda: b"1")
    (old,) = own_cache.iterdir()
    os.utime(old, (0, 0))
    monkeypatch.setattr(cache, "MAX_BYTES", 10)
    cache.remembered(b"new", lambda: b"2", is_slow=True)
    assert not old.exists()


def test_a_linked_drive_gives_its_source_back():
    built = bytecode.compiled(FILES)
    assert bytecode.as_source(built) == FILES | {"source.zip": built["source.zip"]}
    assert bytecode.as_source(built | {"console/__init__.py": b"#"}) == bytecode.as_source(built)
    with pytest.raises(UserError, match="link.json is damaged"):
        bytecode.as_source(built | {"source.zip": bytecode.archive({"link.json": b"[]"})})
