import pytest

from pocketbug.drive.link import bytecode, cache, compiler, mpy
from pocketbug.errors import UserError

SOURCE = b"x = 1\n"
FILES = {
    "code.py": SOURCE,
    "console/api.py": SOURCE,
    "console/boards/palm.py": SOURCE,
    "games/a/game.py": b"# It does not await anything.\n",
    "games/a/slow.py": b"async def f():\n    await g()\n",
    "games/a/about.txt": b"title: A\n",
    "lib/thing.py": SOURCE,
}


def test_modules_are_compiled_and_their_source_comes_back():
    drive = bytecode.compiled(FILES)
    compiled = {"console/api.mpy", "games/a/game.mpy", "lib/thing.mpy"}
    assert drive.keys() - FILES.keys() == compiled | {"source.zip"}
    assert set(map(bytecode.compiled_name, FILES.keys() - drive.keys())) == compiled
    assert {drive[name][:2] for name in compiled} == {b"C\x06"}
    assert b"games/a/game.py" in drive["games/a/game.mpy"]
    assert bytecode.as_source(drive) == FILES | {"source.zip": drive["source.zip"]}


def test_the_drive_has_the_last_word_over_its_archive():
    drive = bytecode.compiled(FILES) | {"console/api.py": b"# edited\n"}
    del drive["games/a/game.mpy"]
    source = bytecode.as_source(drive)
    assert source["console/api.py"] == b"# edited\n"
    assert "games/a/game.py" not in source


def test_micropython_takes_what_a_board_takes():
    files = {"ours.mpy": b"C\x06", "foreign.mpy": b"M\x06", "text.txt": b"C"}
    swapped = {"ours.mpy": b"M\x06", "foreign.mpy": b"C\x06", "text.txt": b"C"}
    assert bytecode.for_micropython(files) == swapped


def test_a_syntax_error_is_named_or_left_for_the_board():
    files = {"games/a/game.py": b"x = 1\r\n\r\nmatch x:\r\n    case 1: pass\r\n"}
    with pytest.raises(bytecode.BadSource, match="games/a/game.py:3: SyntaxError"):
        bytecode.compiled(files)
    assert files.items() <= bytecode.compiled(files, strict=False).items()


def test_the_cache_is_used_but_not_trusted(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    code = bytecode.compile_file("a.py", SOURCE)
    (cached,) = tmp_path.iterdir()
    cached.write_bytes(cached.read_bytes()[:-1])
    assert bytecode.compile_file("a.py", SOURCE) == code
    assert bytecode.compile_file("b.py", SOURCE) != code
    monkeypatch.delattr(compiler, "run_compiler")
    assert bytecode.compile_file("a.py", SOURCE) == code


def test_a_damaged_archive_is_named():
    drive = bytecode.compiled(FILES)
    with pytest.raises(UserError, match="source.zip: it is damaged"):
        bytecode.as_source(drive | {"source.zip": drive["source.zip"][:-60]})


def test_no_module_points_past_its_table_of_names():
    sources = [b"".join(b"n%d = 0\n" % n for n in range(count)) for count in range(118, 134)]
    plain = [compiler.run_compiler("a.py", source) for source in sources]
    assert sum(map(mpy.points_past_its_table, plain)) == 4
    assert sum(mpy.points_past_its_table(code, 8) for code in plain) == 4
    padded = [bytecode.compile_file("a.py", source) for source in sources]
    assert not any(map(mpy.points_past_its_table, padded))
    assert not any(mpy.points_past_its_table(code, 8) for code in padded)
    with_constant = [compiler.run_compiler("a.py", source + b"x = b'.'") for source in sources]
    assert not any(map(mpy.points_past_its_table, with_constant))
