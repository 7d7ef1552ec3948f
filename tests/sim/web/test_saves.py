import base64

import pytest

from console.scores.tables import pack_scores
from pocketbug.formats import save_images, save_merge
from pocketbug.web import linker
from tests.support.helpers import memory_with

KEY = "pocketbug/saves"
OLD = memory_with({"probe/value/presses": b"i7", "gone/tally/easy/Won": b"3"})
DAMAGED = OLD[:-1] + b"4"
NEWER = memory_with({"probe/value/presses": b"i9"}, version=2)
REFUSE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def encoded(image):
    return base64.b64encode(image).decode()


def storing(image, key=KEY):
    return f"localStorage[{key!r}] ??= {encoded(image)!r};"


def stored(tab):
    return base64.b64decode(tab.page.evaluate(f"localStorage[{KEY!r}] ?? ''"))


def press_and_save(tab):
    tab.page.bring_to_front()
    tab.page.keyboard.press("ArrowUp")
    tab.page.keyboard.press("Enter")
    tab.hears("paused")


def downloaded(tab):
    return tab.download(tab.menu().get_by_role("button", name="Download saves"))


def set_aside(tab):
    return tab.download(tab.menu().locator("#set-aside").get_by_text("Download"))[1]


def load(tab, data):
    tab.page.set_input_files("#saves-file", {"name": "<b>.bin", "mimeType": "", "buffer": data})


def test_saves_outlast_the_tab_and_open_on_the_desktop(visit, cli, tmp_path):
    tab = visit(before=storing(OLD)).hears("ready 160 7")
    press_and_save(tab)
    tab.until(lambda: stored(tab) != OLD)
    tab.page.reload()
    name, data = downloaded(tab.hears("ready 160 8"))
    (tmp_path / name).write_bytes(data)
    shown = cli("saves", "show", "--saves", tmp_path).out
    assert shown == "gone, easy, Won: 3\nprobe, presses = 8\n"


def test_loading_sets_the_old_saves_aside_and_refuses_bad_ones(visit):
    tab = visit(before=storing(OLD)).hears("ready 160 7")
    for data, cause in ((DAMAGED, "damaged"), (NEWER, "newer"), (b"", "holds no saves")):
        load(tab, data)
        tab.tells(cause)
        assert tab.notices.startswith("<b>.bin was not loaded") and stored(tab) == OLD
    load(tab, memory_with({"probe/value/presses": b"i20"}).ljust(4096, b"\xff"))
    tab.hears("ready 160 20")
    assert set_aside(tab).startswith(OLD)


def test_two_tabs_keep_what_each_has_saved(visit):
    first = visit().hears("ready 160 0")
    second = visit(beside=first).hears("ready 160 0")
    load(second, memory_with({"gone/tally/easy/Won": b"3"}))
    first.until(lambda: stored(first))
    press_and_save(first)
    first.tells("Another tab has saved too. Both are kept")
    assert save_images.records(stored(first)) == {
        "gone/tally/easy/Won": b"3",
        "probe/value/presses": b"i1",
    }


def test_what_cannot_be_merged_is_set_aside(visit):
    tab = visit().hears("ready 160 0")
    tab.page.evaluate(storing(NEWER))
    press_and_save(tab)
    tab.tells("not all could be merged")
    assert stored(tab) == NEWER
    assert save_images.records(set_aside(tab)) == {"probe/value/presses": b"i1"}


@pytest.mark.parametrize(
    "refusal",
    [REFUSE, "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })"],
)
def test_with_a_full_or_refused_store_the_saves_can_still_be_downloaded(visit, refusal):
    tab = visit(before=refusal).hears("ready 160 0")
    press_and_save(tab)
    tab.tells("Download them from the menu")
    tab.page.locator("#board").select_option("pybadge", force=True)
    tab.hears("ready 128 1")
    assert save_images.records(downloaded(tab)[1]) == {"probe/value/presses": b"i1"}


def test_damaged_saves_are_kept_and_the_backup_is_restored(visit):
    tab = visit(before=storing(DAMAGED) + storing(OLD, "pocketbug/backup")).hears("ready 160 7")
    tab.tells("damaged, so the last backup is restored")
    assert set_aside(tab).startswith(DAMAGED)


def test_newer_saves_are_never_overwritten(visit):
    tab = visit(before=storing(NEWER)).hears("ready 160 0")
    tab.tells("newer Pocketbug")
    tab.page.keyboard.press("ArrowUp")
    tab.page.keyboard.press("Enter")
    tab.hears("release UP")
    assert downloaded(tab)[1].startswith(NEWER) and stored(tab) == NEWER


def table(*scores):
    return pack_scores([("ABC", score) for score in scores])


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("g/scores/m", (table(9, 5), table(70_000, 9, 5, 5), table(300, 10, 9, 5))),
        ("g/times/m", (table(5), table(5, 10), table(2, 5))),
        ("g/tally/m/Won", (b"2", b"3", b"3")),
        ("g/progress", (b"abc\1", b"abc\2\xff\n\0\1", b"abc\1xyz\2")),
        ("g/value/é", (b"i1", b"", b"i3")),
        ("console/initials", (b"", b"AAA", b"BBB")),
        ("g/level/1", (b"", b"ours", b"theirs")),
        ("g/level/2", (b"", b"x" * 8170, b"")),
    ],
)
def test_the_merge_is_the_desktops(runner, key, values):
    images = [memory_with({key: value} if value else {}) for value in values]
    merging = f"""images => {{ {linker.link("saves/merge.js")}
        const {{ merge }} = modules["saves/merge.js"];
        const {{ image, isComplete }} = merge(...images.map(i => Uint8Array.from(i)));
        return [[...image], isComplete];
    }}"""
    image, is_complete = runner.page.evaluate(merging, list(map(list, images)))
    assert (bytes(image), is_complete) == save_merge.merge(*images, 8192)
