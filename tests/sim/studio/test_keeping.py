"""No work is lost, whatever becomes of the tab or of the browser's storage."""

import json

from tests.sim.studio.tabs import as_text, game, link, unzipped

FILES = game("pass")
# As the first studio stored a project. Every later one must open it.
STORED = {"version": 1, "name": "old", "hasStubs": True, "time": 1, "edits": {"1-2": 3}}
STORED["files"] = {name: as_text(data) for name, data in FILES.items()}
# Once deaf, a tab hears nothing of the other's changes, as if both came in the same instant.
DEAF = "addEventListener('storage', (event) => window.isDeaf && event.stopImmediatePropagation())"
REFUSING = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError"); } })"""


def stored_code(tab):
    records = map(json.loads, tab.page.evaluate("Object.values(localStorage)"))
    return sorted(record["files"]["game.py"] for record in records)


def ending(*texts):
    return sorted(as_text(FILES["game.py"] + text.encode()) for text in texts)


def test_a_stored_project_opens_in_two_tabs_and_changes_at_once_are_both_kept(tab, visit):
    tab.open(FILES)
    key = "pocketbug/studio/project/" + tab.page.evaluate("history.state")
    stored = STORED | {
        "edits": json.loads(tab.page.evaluate("key => localStorage[key]", key))["edits"]
    }
    tab.page.evaluate(
        "([key, it]) => (localStorage.clear(), localStorage[key] = it)", [key, json.dumps(stored)]
    )
    second = visit(beside=tab, before=DEAF)
    second.shows("#title", "Probe")
    second.append("# 1")
    tab.shows(".cm-content", "# 1")
    tab.append("2")
    second.shows(".cm-content", "# 12")
    assert stored_code(tab) == ending("# 12")

    second.page.evaluate("isDeaf = true")
    tab.append("3")
    second.until(lambda: stored_code(second) == ending("# 123"))
    second.append("4")
    second.shows("#notices", "Both are kept")
    assert stored_code(second) == ending("# 123", "# 124")
    assert second.files().keys() > {*FILES, "typings/console/api.pyi"}


def test_a_link_never_replaces_a_project_and_a_full_storage_is_told_of(tab):
    tab.page.evaluate("localStorage.clear()")
    tab.open(FILES)
    tab.page.goto(tab.page.url + link(FILES | {"game.py": FILES["game.py"] + b"# theirs"}))
    tab.click("Look inside")
    tab.shows(".cm-content", "# theirs")
    assert stored_code(tab) == ending("", "# theirs") and "#" not in tab.page.url

    tab.page.goto(tab.page.url + link(FILES)[:-40])
    tab.shows("#notices", "This link cannot be opened")
    tab.open_zip(b"PK not a zip")
    tab.shows("#notices", "probe.zip cannot be opened")

    tab.page.evaluate("""() => {
        for (let size = 1 << 22; size; size >>= 1) {
            try { localStorage.setItem(size, "x".repeat(size)); } catch {}
        }
    }""")
    tab.append("# and a line that there is no room for" * 3)
    tab.shows("#kept", "Not saved")
    assert b"no room" in unzipped(tab.download("Download"))["probe/game.py"]
    tab.page.evaluate("localStorage.clear()")
    tab.append("!")
    tab.until(lambda: tab.text("#kept") == "Saved")


def test_with_no_storage_the_studio_works_and_says_so(visit):
    tab = visit(before=REFUSING).open(FILES)
    tab.shows("#notices", "not being saved")
    tab.append("# new")
    assert unzipped(tab.download("Download"))["probe/game.py"].endswith(b"# new")
