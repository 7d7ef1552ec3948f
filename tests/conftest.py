import pytest


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(
        "pocketbug.board.saved_memory.default_folder", lambda: tmp_path / "data" / "pocketbug"
    )


def pytest_collection_modifyitems(items):
    """The bench takes longest, so it starts first."""
    items.sort(key=lambda item: "test_budgets" not in item.nodeid)
