"""The drive that the studio downloads, and the game that it sends to one."""

import base64
import json

from pocketbug.drive.build import dragging, layout, templates
from pocketbug.drive.build.contents import build
from pocketbug.drive.deploy.ledger import Ledger
from pocketbug.drive.link import bytecode
from pocketbug.pytest_plugin import require_micropython
from tests.sim.drive.drives import BOOT_OUT
from tests.sim.studio.tabs import as_text, game, unzipped

# Chromium's picker cannot be clicked by a test, so this drive is a Map behind the same methods.
PICKER = """
window.disk = new Map();
const lost = () => Promise.reject(new DOMException("", "NotFoundError"));
const inside = (path) => [...disk.keys()].filter((name) => name.startsWith(path));
const file = (path) => ({
    kind: "file",
    getFile: async () => new Blob([Uint8Array.fromBase64(disk.get(path))]),
    createWritable: async () => ({
        write: (data) => disk.set(path, window.isFaulty ? "" : data.toBase64()),
        close() {},
    }),
});
const folder = (path) => ({
    kind: "directory",
    getDirectoryHandle: async (name, { create }) =>
        create || inside(`${path}${name}/`).length ? folder(`${path}${name}/`) : lost(),
    getFileHandle: async (name, how) =>
        how?.create || disk.has(path + name) ? file(path + name) : lost(),
    removeEntry: (name) => disk.delete(path + name),
    entries: () => [...new Set(inside(path).map((name) => name.slice(path.length).split("/")[0]))]
        .map((name) => [name, disk.has(path + name) ? file(path + name) : folder()]),
});
window.showDirectoryPicker = async () => folder("");
"""
REPORT = {"boot_out.txt": BOOT_OUT.format("10.1.4").encode()}


def played_on_the_vm(cli, drive, script):
    drive.with_name("play.txt").write_text(script)
    return json.loads(cli("run", "--drive", drive, "--vm", "--script", "play.txt", "--json").out)


def test_the_downloaded_drive_is_the_desktops_and_its_bytecode_plays_on_the_vm(tab, cli, tmp_path):
    require_micropython()
    files = templates.named(templates.FOLDER / "puzzle", "probe")
    tab.open(files)
    tab.click("To a board")
    drive = unzipped(tab.download("Download the drive"))
    layout.write(files, tmp_path / "probe")
    wanted = dragging.slimmed(build([tmp_path / "probe"]))
    assert drive.keys() == wanted.keys()
    differing = {name for name in drive if drive[name] != wanted[name]}
    assert all(name.startswith("games/probe/") for name in differing)
    assert bytecode.sources_in(drive) == bytecode.sources_in(wanted)

    script = "board pybadge\ntap RIGHT\nwait 900\ntap DOWN\nwait 900\n"
    states = []
    for name, each in (("ours", drive), ("desktops", wanted)):
        start = {"settings.toml": b'POCKETBUG_GAME = "probe"\n' + each["settings.toml"]}
        layout.write(each | start, tmp_path / name)
        states.append(played_on_the_vm(cli, tmp_path / name, script))
    assert states[0] == states[1] and states[0]["screen"] == "play"
    assert drive["games/probe/levels.bin"][:8] == wanted["games/probe/levels.bin"][:8]


def test_sending_checks_the_drive_keeps_what_is_not_ours_and_reads_back(tab, cli, tmp_path):
    tab.page.add_script_tag(content=PICKER)
    tab.open(game("def state(self): return {'sent': 1}"))
    tab.click("To a board")

    def send(drive, words):
        files = [[name, as_text(data)] for name, data in drive.items()]
        tab.page.evaluate("files => void (disk = new Map(files))", files)
        tab.click("Send to board")
        tab.shows("#board-status", words)
        return {name: base64.b64decode(text) for name, text in tab.page.evaluate("[...disk]")}

    console = {"console/system/main.mpy": b"C"}
    old = {"boot_out.txt": BOOT_OUT.format("8.2.10").encode()}
    refused = {"no boot_out.txt": console, "needs 9": console | old, "no Pocketbug": REPORT}
    for words, drive in refused.items():
        assert send(drive, words) == drive

    theirs = {"games/probe/game.py": b"# Changed on the drive", "games/probe/mine.txt": b"Mine"}
    before = dragging.slimmed(build()) | REPORT | theirs
    after = send(before, "Probe is on")
    assert after["pocketbug-backup/later/1/games/probe/game.py"] == theirs["games/probe/game.py"]
    assert {name for name in before if after.get(name) != before[name]} == {"games/probe/game.py"}
    assert send(after, "as it is already") == after
    tab.page.evaluate("isFaulty = true")
    send(console | REPORT, "did not read back")

    layout.write(after | {"settings.toml": b'POCKETBUG_GAME = "probe"\n'}, tmp_path / "drive")
    assert Ledger(tmp_path / "drive").owns("games/probe/game.mpy")
    assert json.loads(cli("run", "--drive", "drive", "--json").out)["state"] == {"sent": 1}
