from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pytest

from pocketbug.cli import main
from pocketbug.web import packages
from tests.sim.web import chromium
from tests.support.needs import need


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def complaint(self, status=1):
        """The one line that a mistake gets."""
        assert (self.status, self.err.count("\n")) == (status, 1), self
        return self.err.strip().replace("\\", "/")


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def tree():
    """All that a folder holds: each file's bytes, and None for each folder."""

    def read(folder):
        return {
            path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
            for path in Path(folder).rglob("*")
        }

    return read


@pytest.fixture(scope="session")
def npm_packages():
    need(packages.find_npm() or packages.cache_folder().exists(), "npm was not found")
    return packages.installed()


@pytest.fixture(scope="session")
def browser():
    need(find_spec("playwright"), "Playwright was not found: pip install playwright")
    need(chromium.find(), chromium.HOW_TO_GET_IT)
    with chromium.launched() as launched:
        yield launched
