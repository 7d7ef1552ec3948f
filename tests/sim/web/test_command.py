import os
import subprocess

import pytest

from pocketbug.web import page, runtime
from tests.support.helpers import make_game


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty one, and an npm that is found but never run."""
    monkeypatch.setattr(runtime, "cached_path", lambda: tmp_path / "cache" / "runtime.tgz")
    monkeypatch.setattr(runtime.shutil, "which", lambda name: name)
    return runtime.cached_path()


def npm_gives(monkeypatch, archive, complaint=b""):
    def run(command, cwd, **options):
        if archive:
            with open(os.path.join(cwd, "package.tgz"), "wb") as file:
                file.write(archive)
        return subprocess.CompletedProcess(command, 0, b"", complaint)

    monkeypatch.setattr(runtime, "subprocess", type("Npm", (), vars(subprocess) | {"run": run}))


def test_it_writes_one_small_file_and_the_same_each_time(cli, micropython, tmp_path):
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


def test_a_page_past_the_limit_is_refused(cli, micropython, tmp_path):
    game = make_game(tmp_path, "pass")
    (game / "noise.bin").write_bytes(os.urandom(page.MAX_BYTES * 2 // 3))
    assert (
        "largest file is games/probe/noise.bin" in cli("web", "a.html", "--game", game).complaint()
    )


def test_a_module_that_the_page_lacks_gets_a_warning(cli, micropython, tmp_path):
    game = make_game(tmp_path, "pass", imports="import vectorio")
    warning = cli("web", "a.html", "--game", game).complaint(0)
    assert "game.py:2: warning: the page has no vectorio" in warning


def test_with_no_npm_or_no_network_it_says_what_is_needed(cache, monkeypatch):
    npm_gives(monkeypatch, b"", b"npm error code ENOTFOUND\nand more")
    with pytest.raises(
        runtime.UserError, match=r"\(npm error code ENOTFOUND\), so check the network"
    ):
        runtime.load()
    npm_gives(monkeypatch, b"another package")
    with pytest.raises(runtime.UserError, match="wrong checksum"):
        runtime.load()
    monkeypatch.setattr(runtime.shutil, "which", lambda name: None)
    with pytest.raises(runtime.UserError, match="install Node.js"):
        runtime.load()
    assert not cache.exists()


def test_the_runtime_is_fetched_once_and_again_if_the_cache_is_damaged(
    micropython, request, monkeypatch
):
    archive = runtime.cached_path().read_bytes()
    cache = request.getfixturevalue("cache")
    cache.parent.mkdir()
    cache.write_bytes(archive[:-1])
    npm_gives(monkeypatch, archive)
    assert runtime.load() == micropython
    npm_gives(monkeypatch, b"")
    assert runtime.load() == micropython
