import zipfile
from pathlib import Path

import pytest

from pocketbug.drive.build import layout, packs

SOURCE = b"from console.api import BaseGame\nclass Game(BaseGame): pass\n"
GAME = {"game.py": SOURCE, "about.txt": b"title: G\n"}


def zip_of(files, name="shared.zip"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for entry, data in files.items():
            archive.writestr(entry, data)
    return Path(name)


def within(prefix):
    return {prefix + name: data for name, data in GAME.items()}


def test_a_packed_game_is_its_folder_whatever_the_file_is_called(cli):
    cli("new", "dodge")
    for _ in range(2):
        assert cli("pack", "dodge", "--out", "dodge/my game (1).zip").status == 0
    packed = Path("dodge/my game (1).zip").rename("my game (1).zip")
    assert layout.read_folder(packs.game_folder(packed)) == layout.read_folder(Path("dodge"))
    assert cli("bundle", "a", "--game", "dodge").status == 0
    assert cli("bundle", "b", "--game", packed).status == 0
    assert layout.read_folder(Path("a")) == layout.read_folder(Path("b"))


OTHER_TOOLS = [
    (GAME, "shared"),
    (within("hop/") | {"hop/": b"", "__MACOSX/hop/._game.py": b"\0"}, "hop"),
    (within("hop\\"), "hop"),
    (within("./project-main/hop/") | {"project-main/LICENSE": b""}, "hop"),
]


@pytest.mark.parametrize(
    ("files", "name"),
    OTHER_TOOLS,
)
def test_a_zip_that_another_tool_made_is_taken(cli, files, name):
    assert layout.game_files(zip_of(files)) == within(f"games/{name}/")


BAD_ZIPS = [
    ({"hop/../../out.txt": b""}, "leaves the game's folder"),
    ({"..\\out.txt": b""}, "leaves the game's folder"),
    ({"/pocketbug-test/out.txt": b""}, "leaves the game's folder"),
    ({"C:out.txt": b""}, "leaves the game's folder"),
    ({"hop/big.bin": bytes(9 << 20)}, "9.0 MB, and a packed game may unpack to 8 MB"),
    ({f"hop/{n}": b"" for n in range(1999)}, "2001 files, and a packed game may hold 2000"),
    ({"hop/game.py/x": b""}, "cannot be unpacked"),
    (within("skip/"), "several games"),
]


@pytest.mark.parametrize(
    ("extra", "cause"),
    BAD_ZIPS,
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused(cli, tree, extra, cause):
    zip_of(within("hop/") | extra)
    complaint = cli("bundle", "out", "--game", "shared.zip").complaint()
    assert complaint.startswith("shared.zip: ") and cause in complaint
    assert list(tree(".")) == ["shared.zip"]


def test_a_link_a_damaged_zip_and_a_zip_of_no_game_are_refused(cli):
    link = zipfile.ZipInfo("hop/art")
    link.external_attr = 0o120777 << 16
    zip_of(within("hop/") | {link: b".."}, "link.zip")
    Path("cut.zip").write_bytes(zip_of(GAME).read_bytes()[:-9])
    zip_of({"notes.txt": b""}, "notes.zip")
    causes = {"link": "is a link", "cut": "as a zip", "notes": "no game.py", "none": "no such file"}
    for name, cause in causes.items():
        assert cause in cli("bundle", "out", "--game", name + ".zip").complaint()


def test_a_zip_that_understates_its_size_is_refused(cli):
    data = bytearray(zip_of({"big.bin": bytes(9 << 20)} | GAME).read_bytes())
    size_at = data.index(b"PK\1\2") + 24
    data[size_at : size_at + 4] = (100).to_bytes(4, "little")
    Path("shared.zip").write_bytes(data)
    assert "cannot be read as a zip" in cli("bundle", "out", "--game", "shared.zip").complaint()


def test_pack_refuses_a_broken_game_and_overwrites_nothing_else(cli, tree):
    layout.write(within("hop/") | within("bad/") | {"bad/game.py": b"def"}, Path())
    zip_of({"mine.txt": b""}, "hop.zip")
    before = tree(".")
    assert "hop.zip: this would be overwritten" in cli("pack", "hop").complaint()
    assert "must end in .zip" in cli("pack", "hop", "--out", "hop/game.py").complaint(2)
    assert cli("pack", "bad").complaint().startswith("bad/game.py:1: SyntaxError")
    assert "built-in" in cli("pack", "snake").complaint()
    assert tree(".") == before
