import base64

from console.levels.own_levels import unpack_level
from tests.support.helpers import grid, memory_with, own_levels, write_level

CELLS = {(2, 10): "321"} | {(2, row): "#" * 16 for row in (14, 15, 16)}
READY = "ready 160 0"


def shows(tab, board):
    """Its block of walls, since the food falls by chance."""
    band = (40, 118, 120, 130)
    wanted = board.picture().crop(band).tobytes()
    tab.until(lambda: tab.picture().crop(band).tobytes() == wanted)


def storing(records):
    return {"pocketbug/saves": base64.b64encode(memory_with(records)).decode()}


def test_each_of_several_dropped_files_is_used_or_has_its_answer(visit, pocketbug, tmp_path):
    path = write_level(tmp_path, "snake", CELLS, name="Café </b>")
    tab = visit().hears(READY)
    files = {
        "hero.png": b"\x89PNG\r\n\x1a\n\xff",
        "my 'level' é.TXT": b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"),
        "nvm.bin": memory_with({"probe/value/presses": b"i4"}),
        "two.txt": path.read_bytes(),
    }
    tab.drop(files)
    tab.tells("two.txt is a level too")
    assert "hero.png is a picture. The page takes level files" in tab.notices
    assert "nvm.bin is loaded" in tab.notices and "UTF-8" not in tab.notices
    shows(tab, pocketbug(level=path))


def test_a_bad_level_or_link_has_its_fault_named_and_the_game_goes_on(visit, tmp_path):
    tab = visit().hears(READY)
    tab.drop(
        {
            "<b>.txt": b"game: snake\n<i>: 1\n",
            "empty.txt": b"",
            "latin.txt": b"name: Caf\xe9",
            "long.txt": b"." * 100_000,
        }
    )
    tab.tells("long.txt: the file is over 8 KB")
    assert '<b>.txt, line 2: "<i>" is no key' in tab.notices
    assert 'empty.txt, line 1: a level needs the line "game: bugs" or "game: snake"' in tab.notices
    assert "latin.txt, line 1: the file is not UTF-8" in tab.notices
    level = write_level(tmp_path, "snake", CELLS).read_bytes()
    whole, less_a_row = (base64.urlsafe_b64encode(each).decode() for each in (level, level[:-21]))
    for cut in (whole[:5], whole[:202], less_a_row):
        tab.page.evaluate("location.hash = 'level=%%'")
        tab.tells("The link is damaged")
        tab.page.evaluate("text => location.hash = 'level=' + text", cut)
        tab.tells("The link is cut short")
    tab.page.keyboard.press("x")
    tab.hears("press A")


def test_a_level_is_listed_by_name_shared_and_kept_by_a_friend(visit, pocketbug, tmp_path):
    records = own_levels("snake", [grid(20, CELLS), grid(20, {})])
    records["snake/level/1"] = records["snake/level/1"].replace(b"My level 1", b"<b>Maze")
    tab = visit(stored=storing(records)).hears(READY)
    rows = tab.menu().get_by_role("listitem")
    good, unplayable = rows.filter(has_text="Snake: <b>Maze"), rows.nth(1)
    assert "cannot be played yet" in unplayable.inner_text()
    assert unplayable.get_by_role("button").all_inner_texts() == ["Download"]
    name, data = tab.download(good.get_by_text("Download"))
    assert (name, data) == ("snake-my-level-1.txt", unpack_level(records["snake/level/1"]))
    good.get_by_text("Copy link").click()
    link = tab.page.input_value("#link")
    tab.page.close()

    (tmp_path / name).write_bytes(data)
    board = pocketbug(level=tmp_path / name)
    friend = visit(url=link, stored=storing(own_levels("snake", [grid(20, {(2, 3): "321"})])))
    shows(friend, board)
    friend.page.get_by_role("button", name="Keep it").click()
    friend.tells("The level is kept")
    friend.until(lambda: "#" not in friend.page.url)
    shows(friend, board)
    friend.page.reload()
    kept = friend.hears(READY).menu().get_by_role("listitem").filter(has_text="<b>Maze")
    assert friend.download(kept.get_by_text("Download")) == ("snake-my-level-2.txt", data)
