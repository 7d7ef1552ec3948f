"""A plain deploy, after the games and programs on the drive have changed where they came from."""

import shutil
from pathlib import Path

from pocketbug.drive.build import layout


def test_what_has_changed_is_refreshed_and_what_is_gone_stays(cli, board, tree, monkeypatch):
    cli("new", "dodge")
    layout.write({"maze/code.py": b"# one\n", "elsewhere/a": b""}, Path())
    cli("deploy", board, "--game", "dodge", "--program", "maze")
    home = Path.cwd()
    monkeypatch.chdir("elsewhere")

    (board / "programs/maze/code.py").write_bytes(b"# edited on the drive\n")
    (home / "dodge/test_notes.py").write_text("# This never goes on a board.\n")
    assert cli("deploy", board).out == f"{board} is up to date.\n"

    layout.write({"dodge/levels/new.txt": b"new", "maze/code.py": b"# two\n"}, home)
    assert cli("deploy", board).out.count("Refreshing") == 2
    assert (board / "levels/dodge/new.txt").read_bytes() == b"new"
    assert (board / "programs/maze/code.py").read_bytes() == b"# two\n"
    kept = layout.read_folder(board / "pocketbug-backup/later/1")
    assert kept == {"programs/maze/code.py": b"# edited on the drive\n"}

    shutil.rmtree(home / "dodge")
    shutil.rmtree(board / "programs/maze")
    (home / "maze/code.py").write_bytes(b"# three\n")
    game = tree(board / "games/dodge")
    outcome = cli("deploy", board)
    assert outcome.status == 0 and "games/dodge stays as it is" in outcome.out
    assert tree(board / "games/dodge") == game and not (board / "programs/maze").exists()
