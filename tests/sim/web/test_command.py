import os
import subprocess

import pytest

from pocketbug.errors import UserError
from pocketbug.web import endless_loops, packages, page
from tests.support.helpers import make_game


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty one, and an npm that is found but never run."""
    monkeypatch.setattr(packages.platformdirs, "user_cache_path", lambda name: tmp_path / name)
    monkeypatch.setattr(packages.shutil, "which", lambda name, path=None: name)
    return packages.cache_folder()


def npm_does(monkeypatch, complaint=b""):
    """Like the real one, it may have unpacked something before it fails."""
    runs = []

    def run(command, cwd, **options):
        runs.append(command)
        assert (cwd / "package-lock.json").exists()
        (cwd / "node_modules/@esbuild/any/bin").mkdir(parents=True)
        (cwd / "node_modules/@esbuild/any/bin/esbuild").touch()
        return subprocess.CompletedProcess(command, bool(complaint), b"", complaint)

    monkeypatch.setattr(packages, "subprocess", type("Npm", (), vars(subprocess) | {"run": run}))
    return runs


def test_it_writes_one_small_file_and_the_same_each_time(cli, npm_packages, tmp_path):
    assert cli("web", "a.html").status == 0
    first = (tmp_path / "a.html").read_bytes()
    assert cli("web", "a.html").status == 0
    assert (tmp_path / "a.html").read_bytes() == first and len(first) <= 1_500_000
    assert cli("web", "a.html", "--game", "Snake", "--start").status == 0
    assert b"<title>Snake" in (tmp_path / "a.html").read_bytes()


def test_mistakes_write_nothing(cli, tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html>My home page")
    assert "is not a page that Pocketbug wrote" in cli("web", "index.html").complaint()
    assert "exactly one --game" in cli("web", "a.html", "--start").complaint(2)
    assert "neither a game" in cli("web", "a.html", "--game", "chess").complaint(2)
    broken = make_game(tmp_path, "def setup(self:")
    assert "game.py:" in cli("web", "a.html", "--game", broken).complaint()
    assert not (tmp_path / "a.html").exists()


def test_a_page_past_the_limit_is_refused(cli, npm_packages, tmp_path):
    game = make_game(tmp_path, "pass")
    (game / "noise.bin").write_bytes(os.urandom(page.MAX_BYTES * 2 // 3))
    assert (
        "largest file is games/probe/noise.bin" in cli("web", "a.html", "--game", game).complaint()
    )


def test_a_module_that_the_page_lacks_gets_a_warning(cli, npm_packages, tmp_path):
    game = make_game(tmp_path, "pass", imports="import vectorio")
    warning = cli("web", "a.html", "--game", game).complaint(0)
    assert "game.py:2: warning: the page has no vectorio" in warning


def test_with_no_npm_or_no_network_it_says_what_is_needed(cache, monkeypatch):
    npm_does(monkeypatch, b"npm error code ENOTFOUND\nand more")
    with pytest.raises(UserError, match=r"\(npm error code ENOTFOUND\), so check the network"):
        packages.installed()
    monkeypatch.setattr(packages.shutil, "which", lambda name, path=None: None)
    with pytest.raises(UserError, match="install Node.js"):
        packages.installed()
    assert list(cache.parent.iterdir()) == []


def test_the_packages_are_fetched_once_and_again_if_esbuild_is_gone(cache, monkeypatch):
    runs = npm_does(monkeypatch)
    assert packages.esbuild() == packages.esbuild() and len(runs) == 1
    packages.esbuild().unlink()
    assert packages.esbuild().exists() and len(runs) == 2


def test_only_a_constant_condition_is_changed_and_no_line_moves():
    source = b"while True: pass\r\nwhile 0: pass\nwhile(1):x = 'while True'\nwhile x: pass\n"
    assert endless_loops.with_look_ups(source) == (
        b"while (__name__): pass\r\nwhile 0: pass\n"
        b"while((__name__)):x = 'while True'\nwhile x: pass\n"
    )
