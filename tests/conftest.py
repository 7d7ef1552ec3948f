from collections import defaultdict

import pytest

from pocketbug.engines.micropython.program import find_micropython


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(
        "pocketbug.board.saved_memory.default_folder", lambda: tmp_path / "data" / "pocketbug"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Leave to `make soak` the further cases of a check, so that `make test` is quick."""
    cases = defaultdict(list)
    for item in items:
        if sampled := item.get_closest_marker("sampled"):
            cases[item.path, item.originalname, sampled.args[0]].append(item)
        elif _is_desktop_twin(item):
            item.add_marker("soak")
    for (_, _, count), found in cases.items():
        found = [item for item in found if not item.get_closest_marker("soak")] or found
        sample = {found[-1 - at * len(found) // count] for at in range(count)}
        for item in set(found).difference(sample):
            item.add_marker("soak")
    items.sort(key=lambda item: "test_budgets" not in item.nodeid)  # It takes longest.


def _is_desktop_twin(item):
    """The same test on MicroPython plays the linked firmware, and asserts the same."""
    is_on_desktop = getattr(item, "callspec", None) and item.callspec.params.get("vm") is False
    return is_on_desktop and item.nodeid.startswith("tests/firmware/") and find_micropython()
