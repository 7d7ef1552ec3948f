"""No work is lost, whatever becomes of the tab or of the browser's storage."""

import json

from tests.sim.studio.tabs import as_text, game, link, unzipped

FILES = game("pass")
# As the first studio stored a project. Every later one must open it.
STORED = {"version": 1, "name": "old", "hasStubs": True, "time": 1, "edits": {"1-2": 3}}
STORED["files"] = {name: as_text(data) for name, data in FILES.items()}
# This tab hears nothing of the other's changes, as if both came in the same instant.
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
REFUSING = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError"); } })"""


def stored_code(tab):
    records = map(json.loads, tab.page.evaluate("Object.values(localStorage)"))
    return sorted(record["files"]["game.py"] for record in records)


def ending(*texts):
    return sorted(as_text(FILES["game.py"] + text.encode()) for text in texts)


def test_a_second_tab_follows_and_changes_at_once_are_both_kept(visit):
    first = visit().open(FILES)
    first.append("# 1")
    second = visit(beside=first)
    second.shows(".cm-content", "# 1")
    second.append("2")
    first.shows(".cm-content", "# 12")
    assert stored_code(first) == ending("# 12")
    second.page.close()

    third = visit(beside=first, before=DEAF)
    third.shows(".cm-content", "# 12")
    first.append("3")
    third.until(lambda: stored_code(third) == ending("# 123"))
    third.append("4")
    third.shows("#notices", "Both are kept")
    assert stored_code(third) == ending("# 123", "# 124")


def test_a_stored_project_opens_and_a_link_never_replaces_it(visit):
    tab = visit()
    tab.page.evaluate("it => localStorage['pocketbug/studio/project/1-1'] = it", json.dumps(STORED))
    tab.page.reload()
    tab.shows("#title", "Probe")
    assert tab.files().keys() > {*FILES, "typings/console/api.pyi"}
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
    tab.page.evaluate("localStorage.removeItem(1 << 22)")
    tab.append("!")
    tab.until(lambda: tab.text("#kept") == "Saved")


def test_with_no_storage_the_studio_works_and_says_so(visit):
    tab = visit(before=REFUSING).open(FILES)
    tab.shows("#notices", "not being saved")
    tab.append("# new")
    assert unzipped(tab.download("Download"))["probe/game.py"].endswith(b"# new")
