import base64

from console.levels.own_levels import unpack_level
from tests.support.helpers import grid, memory_with, own_levels, write_level

CELLS = {(2, 10): "321"} | {(2, row): "#" * 16 for row in (14, 15, 16)}
DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def shows(tab, board):
    """Its block of walls, since the food falls by chance."""
    band = (40, 118, 120, 130)
    wanted = board.picture().crop(band).tobytes()
    tab.until(lambda: tab.picture().crop(band).tobytes() == wanted)


def test_a_dropped_level_is_played(visit, pocketbug, tmp_path):
    path = write_level(tmp_path, "snake", CELLS, name="Café </b>")
    data = b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n")
    tab = visit().hears("ready 160 0")
    tab.page.evaluate(DROP, ["my 'level' é.TXT", list(data)])
    shows(tab, pocketbug(level=path))


def test_a_bad_level_has_its_fault_named_and_the_game_goes_on(visit):
    tab = visit().hears("ready 160 0")
    faults = {
        b"game: snake\n<i>: 1\n": '<b>.txt, line 2: "<i>" is no key',
        b"": '<b>.txt, line 1: a level needs the line "game: bugs" or "game: snake"',
        b"\x89PNG\xff": "not UTF-8",
        b"." * 100_000: "<b>.txt: the file is over 8 KB",
    }
    for data, fault in faults.items():
        tab.page.set_input_files("#level-file", {"name": "<b>.txt", "mimeType": "", "buffer": data})
        tab.tells(fault)
    tab.page.evaluate("location.hash = 'level=%%'")
    tab.tells("the link is damaged")
    tab.page.keyboard.press("x")
    tab.hears("press A")


def test_a_level_of_the_players_own_is_downloaded_or_shared_as_a_link(visit, pocketbug, tmp_path):
    records = own_levels("snake", [grid(20, CELLS)])
    saves = base64.b64encode(memory_with(records)).decode()
    tab = visit(before=f"localStorage['pocketbug/saves'] = '{saves}'").hears("ready 160 0")
    row = tab.menu().get_by_role("listitem").filter(has_text="Snake: My level 1")
    name, data = tab.download(row.get_by_text("Download"))
    assert (name, data) == ("snake-my-level-1.txt", unpack_level(records["snake/level/1"]))
    row.get_by_text("Copy link").click()
    (tmp_path / name).write_bytes(data)
    shows(visit(url=tab.page.input_value("#link")), pocketbug(level=tmp_path / name))
