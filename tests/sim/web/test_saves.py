import base64

import pytest

from console.levels.own_levels import unpack_level
from console.scores.tables import unpack_scores
from pocketbug.formats import save_images
from pocketbug.web import bundle, page
from tests.sim.web import chromium
from tests.support.helpers import choose, grid, memory_with, open_game, own_levels
from tests.support.save_cases import MERGES, SIZE

PRESSES = "probe/value/presses"
OLD_RECORDS = {PRESSES: b"i7", "ox/tally/easy/Won": b"3"}
OLD = memory_with(OLD_RECORDS)
DAMAGED = OLD[:-1] + b"4"
NEWER = memory_with({PRESSES: b"i9"}, version=2)
REFUSE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
ROOM = "Object.keys(localStorage).find((key) => /rooms.\\{.*saves$/.test(key))"  # The probe's.
COUNT_ASKS = "window.asks = 0; navigator.storage.persist = async () => ++asks"


def encoded(image):
    return base64.b64encode(image).decode()


def as_released(image):
    """Where the first release kept the saves of all of a site's pages."""
    return {"pocketbug/saves": encoded(image)}


def in_room(tab):
    return base64.b64decode(tab.page.evaluate(f"localStorage[{ROOM}] ?? ''"))


def all_stored(tab):
    items = tab.page.evaluate("Object.entries(localStorage)")
    return b"".join(base64.b64decode(text) for key, text in items if key.endswith("/saves"))


def press(tab, count):
    """The probe saves its count of presses."""
    tab.page.bring_to_front()
    tab.page.keyboard.press("ArrowUp")
    tab.hears("release UP")
    tab.until(lambda: f"i{count}".encode() in in_room(tab) or tab.notices)


def downloaded(tab):
    data = tab.download(tab.menu().get_by_role("button", name="Download saves"))[1]
    tab.page.keyboard.press("Escape")
    return data


def records(tab):
    return save_images.records(downloaded(tab))


def set_aside(tab):
    return tab.download(tab.menu().locator("#set-aside").get_by_text("Download"))[1]


def load(tab, data):
    tab.page.set_input_files("#saves-file", {"name": "<b>.bin", "mimeType": "", "buffer": data})


def test_saves_outlast_the_tab_and_open_on_the_desktop(visit, cli, tmp_path):
    tab = visit(stored=as_released(OLD), before=COUNT_ASKS).hears("ready 160 7")
    press(tab, 8)
    assert tab.page.evaluate("asks") == 1
    tab.page.reload()
    (tmp_path / "nvm.bin").write_bytes(downloaded(tab.hears("ready 160 8")))
    shown = cli("saves", "show", "--saves", tmp_path).out
    assert shown == "ox, easy, Won: 3\nprobe, presses = 8\n"


def test_each_kind_of_change_outlasts_a_tab_that_is_closed_on_its_open_screen(visit):
    def reopened(tab, change):
        tab.until(lambda: change in all_stored(tab))
        again = visit(beside=True)
        tab.page.close(run_before_unload=False)
        return again

    tab = visit().hears("ready 160 0")
    for key in ("ArrowUp", "Escape", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight"):
        tab.page.keyboard.press(key)
    tab = reopened(tab, b"option/Volume3").hears("ready 160 1")
    tab.page.keyboard.press("ArrowUp+Backspace")
    tab.page.wait_for_selector("#typing")
    tab.page.keyboard.type("Max")
    saved = records(reopened(tab, b"MAX\5").hears("ready 160 3"))
    assert saved["console/option/Volume"] == b"3"
    assert unpack_scores(saved["probe/scores/report"]) == [("MAX", 5)]


def test_an_editors_draft_outlasts_a_reload(visit, plain_file, pocketbug):
    """The desktop finds the way through the menus, and the page gets the same presses."""
    board = pocketbug()
    open_game(board, "Snake")
    choose(board, "Level editor")
    board.press("A", "A")
    tab = visit(url=plain_file.as_uri())
    tab.until(lambda: tab.page.evaluate(chromium.HAS_PICTURE))
    for verb, _, button in (line.partition(" ") for line in board.recorded()):
        if verb == "tap":
            tab.page.keyboard.press(button if len(button) == 1 else "Arrow" + button.title())
    tab.until(lambda: b"snake/draft/1" in all_stored(tab))
    tab.page.reload()
    tab.until(lambda: tab.page.evaluate(chromium.HAS_PICTURE))
    assert "#" in unpack_level(records(tab)["snake/draft/1"]).decode()


def test_a_value_that_is_saved_just_before_an_endless_loop_is_kept(visit):
    tab = visit().hears("ready 160 0")
    tab.page.keyboard.down("ArrowDown")
    tab.page.keyboard.press("Backspace")
    tab.hears("spinning")
    tab.until(lambda: b"i2" in in_room(tab))
    tab.page.close(run_before_unload=False)
    visit(beside=True).hears("ready 160 2")


def test_loading_sets_the_old_saves_aside_and_refuses_bad_ones(visit):
    tab = visit(stored=as_released(OLD)).hears("ready 160 7")
    for data, cause in ((DAMAGED, "damaged"), (NEWER, "newer"), (b"", "holds no saves")):
        load(tab, data)
        tab.tells(cause)
        assert tab.notices.startswith("<b>.bin was not loaded") and b"i7" in in_room(tab)
    load(tab, memory_with({PRESSES: b"i20"}).ljust(4096, b"\xff"))
    tab.hears("ready 160 20")
    assert save_images.records(set_aside(tab)) == OLD_RECORDS


def test_the_old_boards_last_frame_does_not_overwrite_a_load(visit):
    """The file is chosen just as a frame that saves sets out."""
    race = """{
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            if (!message[1].actions?.length) return post.call(this, message);
            (DROP)([["nvm.bin", FILE]]);
            setTimeout(() => post.call(this, message), 200);
        };
    }"""
    file = list(memory_with({PRESSES: b"i20"}))
    tab = visit(before=race.replace("DROP", chromium.DROP).replace("FILE", str(file)))
    tab.hears("ready 160 0").page.keyboard.down("ArrowUp")
    tab.hears("ready 160 20")
    assert save_images.records(in_room(tab)) == {PRESSES: b"i20"}


def test_two_tabs_merge_what_they_can_and_show_what_is_set_aside(visit):
    first = visit().hears("ready 160 0")
    second = visit(beside=True).hears("ready 160 0")
    load(second, memory_with({"ox/tally/easy/Won": b"3"}))
    second.tells("is loaded")
    first.until(lambda: b"ox/tally" in all_stored(first))
    press(first, 1)
    press(first, 2)
    first.tells("The two are merged")
    assert records(first) == {"ox/tally/easy/Won": b"3", PRESSES: b"i2"}

    second.until(lambda: b"i2" in in_room(second))
    second.page.bring_to_front()
    second.page.keyboard.press("ArrowUp")
    second.tells("not all could be merged")
    assert "The two are merged" not in second.notices and b"i2" in in_room(second)
    assert second.menu().inner_text("#set-aside pre") == (
        "Only in this copy:\nprobe, presses = 1\n\nIn your saves too:\nox, easy, Won: 3"
    )


@pytest.mark.parametrize(
    "refusal",
    [REFUSE, "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })"],
)
@pytest.mark.sampled(1)
def test_with_a_full_or_refused_store_the_saves_can_still_be_downloaded(visit, refusal):
    tab = visit(before=refusal).hears("ready 160 0")
    tab.page.keyboard.press("ArrowUp")
    tab.hears("release UP").tells("Download them from the menu")
    tab.page.locator("#board").select_option("pybadge", force=True)
    tab.hears("ready 128 1")
    assert records(tab) == {PRESSES: b"i1"}


def test_damaged_saves_are_kept_and_newer_ones_are_never_overwritten(visit):
    stored = as_released(DAMAGED) | {"pocketbug/backup": encoded(OLD)}
    tab = visit(stored=stored).hears("ready 160 7")
    tab.tells("damaged, so the last backup is restored")
    assert set_aside(tab).startswith(DAMAGED)
    tab.page.evaluate(f"localStorage[{ROOM}] = 'not base 64'")
    tab.page.reload()
    tab.hears("ready 160 7").tells("damaged, so the last backup is restored")

    tab.page.evaluate(f"text => localStorage[{ROOM}] = text", encoded(NEWER))
    tab.page.reload()
    tab.hears("ready 160 0").tells("newer Pocketbug")
    press(tab, 1)
    assert downloaded(tab).startswith(NEWER) and in_room(tab) == NEWER


def test_each_authors_game_has_a_room_that_survives_a_rebuild(visit, probe_drive, tmp_path):
    def built(name, origin):
        opening = page.Opening("palm", "probe")
        (tmp_path / name).write_bytes(page.build(probe_drive, opening, {"probe": origin}))
        return (tmp_path / name).as_uri()

    tab = visit(url=built("a.html", "one author's")).hears("ready 160 0")
    load(tab, memory_with({PRESSES: b"i5"} | own_levels("snake", [grid(20, {})])))
    tab.hears("ready 160 5")
    tab.page.goto(built("b.html", "another author's"))
    assert not downloaded(tab.hears("ready 160 0")).strip(b"\xff")
    load(tab, memory_with({PRESSES: b"i9", "probe/value/filler": b"y" * 8100}))
    tab.hears("ready 160 9")
    tab.page.goto(built("a.html", "a folder that has moved"))
    tab.hears("ready 160 5")
    tab.page.goto((tmp_path / "a.html").rename(tmp_path / "moved.html").as_uri())
    assert set(records(tab.hears("ready 160 5"))) == {PRESSES, "snake/level/1"}


def test_all_that_the_first_release_stored_is_taken_over(visit, plain_file):
    others = {"other/value/best": b"i3", "other/level/1": b"game: other\n\0.\0\2\0\0"}
    own = OLD_RECORDS | own_levels("snake", [grid(20, {})]) | {"console/initials": b"ZOE"}
    stored = as_released(memory_with(own | others)) | {"pocketbug/muted": "true"}
    stored["pocketbug/aside/1700000000000/replaced"] = encoded(memory_with({PRESSES: b"i2"}))
    tab = visit(stored=stored).hears("ready 160 7")
    assert records(tab) == own
    assert tab.page.get_attribute("#mute", "aria-pressed") == "true"
    assert save_images.records(set_aside(tab)) == {PRESSES: b"i2"}
    load(tab, memory_with({PRESSES: b"i20"}))
    tab.hears("ready 160 20")

    tab.page.goto(plain_file.as_uri())
    tab.until(lambda: tab.page.evaluate(chromium.HAS_PICTURE))
    assert records(tab) == own | others
    assert tab.menu().locator("#own-levels li span").inner_text().startswith("Snake")
    assert tab.page.evaluate("({ ...localStorage })").items() >= stored.items()


def test_the_merge_passes_the_desktops_cases(new_page, npm_packages):
    code = bundle.script(bundle.FOLDER / "saves" / "merge.js", "--global-name=saves")
    merging = f"""cases => {{ {code}
        return cases.map((images) => {{
            const merged = saves.merge(...images.map((each) => Uint8Array.from(each)), {SIZE});
            return [[...merged.image], merged.isComplete];
        }});
    }}"""
    with new_page(chromium.DESKTOP) as tab:
        results = tab.evaluate(merging, [list(map(list, case[:3])) for case in MERGES.values()])
    found = {
        name: (bytes(image), flag) for name, (image, flag) in zip(MERGES, results, strict=True)
    }
    assert found == {name: case[3:] for name, case in MERGES.items()}
