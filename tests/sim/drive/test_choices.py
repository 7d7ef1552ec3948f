"""`--start` and `--without`, and the twins that macOS leaves."""

from pathlib import Path

import pytest
import tomlkit

from pocketbug.drive.build import layout
from pocketbug.drive.deploy import ledger


def settings(drive):
    return tomlkit.parse((drive / "settings.toml").read_text()).unwrap()


@pytest.mark.parametrize("theirs", [None, b'WIFI = "home"\r\n[table]\r\nA = 1\r\n'])
def test_the_board_starts_into_a_game_until_told_otherwise(cli, board, tree, pocketbug, theirs):
    layout.write({"settings.toml": theirs} if theirs else {}, board)
    before = tree(board)
    cli("new", "games/Dodge")
    assert cli("deploy", board, "--game", "games/Dodge", "--start", "games/Dodge/").status == 0
    assert cli("deploy", board).out == f"{board} is up to date.\n"
    assert pocketbug(drive=board).game == "Dodge"
    cli("deploy", board, "--start", "Launcher")
    assert "POCKETBUG_GAME" not in settings(board)
    cli("deploy", board, "--start", "dodge")
    assert settings(board)["POCKETBUG_GAME"] == "Dodge"
    cli("deploy", board, "--undo")
    assert tree(board) == before


def test_another_games_mode_goes_with_it(cli, board):
    (board / "settings.toml").write_text('POCKETBUG_GAME = "ox"\nPOCKETBUG_MODE = "learn"\n')
    cli("deploy", board, "--start", "ox")
    assert settings(board)["POCKETBUG_MODE"] == "learn"
    cli("deploy", board, "--start", "snake")
    assert settings(board) == {"CIRCUITPY_PYSTACK_SIZE": 3072, "POCKETBUG_GAME": "snake"}


@pytest.mark.parametrize(
    "words", [("--start", "pong"), ("--start", "ox", "--without", "ox"), ("--without", "pong")]
)
def test_a_game_that_will_not_be_there_is_refused(cli, board, tree, words):
    assert "starfall" in cli("deploy", board, *words).complaint(2)
    assert list(tree(board)) == ["boot_out.txt"]


def test_games_are_left_off_with_their_levels(cli, board, pocketbug):
    cli("deploy", board, "--start", "bugs")
    whole = layout.read_folder(board)
    outcome = cli("deploy", board, "--without", "Bugs", "--without", "nametag")
    assert "now starts with the launcher" in outcome.out
    gone = whole.keys() - layout.read_folder(board).keys()
    assert gone >= {
        n for n in whole if n.startswith(("games/bugs/", "levels/bugs/", "games/nametag/"))
    }
    assert not [name for name in gone if "snake" in name or "display_text" in name]
    virtual, seen = pocketbug(drive=board), ""
    for _ in range(5):
        virtual.press("RIGHT")
        virtual.wait(300)
        seen += virtual.text.lower()
    assert "snake" in seen and "bug" not in seen.replace("pocketbug", "") and not virtual.fault
    cli("deploy", board)
    assert layout.read_folder(board).keys() == whole.keys()


def test_a_bundle_keeps_a_library_that_another_game_needs(cli):
    cli("new", "dodge")
    with Path("dodge/about.txt").open("a") as about:
        about.write("requires: adafruit_display_text\n")
    assert cli("bundle", "out", "--without", "nametag", "--game", "dodge").status == 0
    assert Path("out/lib/adafruit_display_text").is_dir() and not Path("out/games/nametag").exists()


def test_no_twin_of_ours_is_left(cli, board, tree, monkeypatch):
    layout.write({"._code.py": b"left by a drag", "._photo.jpg": b"the user's"}, board)
    replace, most = Path.replace, 0

    def as_on_macos(path, target):
        nonlocal most
        replace(path, target)
        for made in (target, *target.parents[: len(target.relative_to(board).parts) - 1]):
            made.with_name("._" + made.name).write_bytes(b"attributes")
        most = max(most, len(list(target.parent.glob("._*"))))

    monkeypatch.setattr(Path, "replace", as_on_macos)
    assert cli("deploy", board).status == 0
    assert [name for name in tree(board) if "._" in name] == ["._photo.jpg"] and most <= 3
    layout.write({"games/._ox": b"", "games/ox/._about.txt": b""}, board)
    assert ledger.twins(board, ["games/ox/about.txt"])
    cli("deploy", board, "--undo")
    assert sorted(tree(board)) == ["._photo.jpg", "boot_out.txt"]
