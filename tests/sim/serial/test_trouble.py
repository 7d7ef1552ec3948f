"""No board, two boards, a port that cannot be opened, a pulled cable, noise, and no reader."""

import errno
import json
import os
import random
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from pocketbug.board.plug.terminal import PseudoTerminal
from pocketbug.board.serial import connection, looks, ports
from pocketbug.board.serial.connection import Connection
from pocketbug.board.serial.real import RealBoard
from pocketbug.drive.build import layout
from pocketbug.errors import UserError
from pocketbug.start import Start
from tests.sim.serial.games import STARTS_PROBE
from tests.sim.serial.rig import Cable, Plug, Terminal, eventually, in_step

COMMANDS = [("monitor",), ("screenshot", "s.png"), ("run", "--port", "auto")]


def usb(device, uid="AB"):
    return SimpleNamespace(device=device, serial_number=uid, product="PyBadge")


@pytest.mark.parametrize("words", COMMANDS)
def test_no_board_and_two_boards(cli, usb_ports, words):
    assert "no CircuitPython board was found" in cli(*words).complaint()
    usb_ports += [usb("port-b"), usb("port-a")]
    assert "name one's port: port-a (PyBadge), port-b (PyBadge)" in cli(*words).complaint()


def test_a_drives_own_board_is_chosen_and_no_other(usb_ports):
    usb_ports += [usb("port-a", "0A"), usb("port-b", "0b")]
    assert ports.find(None, "0B") == "port-b"
    with pytest.raises(UserError, match="no CircuitPython board"):
        ports.find(None, "0C")


def test_the_only_board_is_found_and_photographed(cli, usb_ports, plug):
    usb_ports.append(usb(plug.port))
    assert cli("screenshot", "s.png").status == 0
    picture = Image.open("s.png")
    assert picture.size == (160, 128) and len(picture.getcolors()) > 4
    Path("mine.png").write_text("not a picture")
    assert "mine.png" in cli("screenshot", "mine.png").complaint()


def test_a_port_that_cannot_be_opened_says_why(cli, plug, monkeypatch):
    def complaint(port):
        return cli("screenshot", "s.png", "--port", port).complaint()

    assert complaint("nothing").startswith("nothing: there is no such port")
    Path("notes.txt").write_text("mine")
    assert "no serial port" in complaint("notes.txt") and Path("notes.txt").read_text() == "mine"
    with Connection(plug.port):
        assert "another program has this port open" in complaint(plug.port)

    def forbidden(path, *_):  # Whoever runs the tests may be root, whom no mode keeps out.
        raise PermissionError(errno.EACCES, "Permission denied", path)

    monkeypatch.setattr(os, "open", forbidden)
    assert f"sudo usermod -aG {Path(plug.port).group()} $USER" in complaint(plug.port)


def test_a_port_with_nothing_behind_it(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE_S", 0.1)
    monkeypatch.setattr(connection, "FIRST_PATIENCE_S", 0.1)
    silent = PseudoTerminal(tmp_path / "port")
    assert "does not answer" in cli("screenshot", "s.png", "--port", silent.link).complaint()
    assert "is this the board's port?" in cli("run", "--port", silent.link).complaint()
    silent.close()


def test_a_board_without_pocketbug(cli, tmp_path):
    (tmp_path / "drive").mkdir()
    (tmp_path / "drive/code.py").write_text("import missing\n")
    with Plug(tmp_path / "drive") as plug:
        assert "not running" in cli("screenshot", "s.png", "--port", plug.port).complaint()
        complaint = cli("run", "--port", plug.port).complaint()
        assert "no module named 'missing'); run pocketbug deploy" in complaint


@pytest.mark.parametrize(("words", "at"), [(("screenshot", "s.png"), b" 20 "), (("run",), b"[0")])
def test_a_cable_pulled_in_the_middle(cli, plug, tmp_path, words, at):
    def pulling(data):
        if at in data:
            cable.pull()
        return data.partition(at)[0]

    with Cable(plug.port, tmp_path / "cable", to_computer=pulling) as cable:
        assert "was unplugged" in cli(*words, "--port", cable.port).complaint()
    assert not Path("s.png").exists()
    assert json.loads(cli("run", "--port", plug.port, "--json").out)["screen"] == "launcher"


def test_noise_in_both_directions_changes_nothing(pocketbug, plug, probe, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "_RESEND_S", 0.03)
    spoilt = []

    def noisy(every):
        chance, passed = random.Random(every), 0

        def spoil(data):
            nonlocal passed
            data, first = bytearray(data), -passed % every
            passed += len(data)
            for at in range(first, len(data), every):
                data[at] = chance.choice([byte for byte in range(5, 256) if byte != data[at]])
                spoilt.append(every)
            return data

        return spoil

    virtual = pocketbug(probe, board="pybadge")
    with (
        Cable(plug.port, tmp_path / "cable", noisy(211), noisy(1499)) as cable,
        Connection(cable.port) as port,
        RealBoard(port, Start(probe)) as real,
    ):
        for board in (real, virtual):
            for _ in range(12):
                board.press("A")
        assert real.state == virtual.state and real.state["gold"] == 12
        assert real.picture().tobytes() == virtual.picture().tobytes()
    assert spoilt.count(211) > 4 and spoilt.count(1499) > 4


def test_typing_and_echoes_get_no_answer(plug):
    with Terminal(plug.port) as terminal:
        terminal.write(
            b'\xff\xfe hello\r\n#pb=000000\r\n##pb?000000[1,"take",[]]\r\n' + b"x" * 3000
        )
    lines = []
    with Connection(plug.port, lines.append) as port:
        assert port.ask("place") == [None, "launcher"]
    assert not [line for line in lines if "remote" in line or "Error" in line]


def test_a_serial_side_that_cannot_load_ends_no_game(tmp_path, monkeypatch):
    full = {"console/remote/listener.py": b"print('no room')\nraise MemoryError\n"}
    layout.write(layout.files() | full, tmp_path / "drive")
    with in_step(tmp_path / "drive", monkeypatch) as (board, port):
        lines = []
        port.on_output = lines.append
        while lines.count("no room\n") < 2:
            with pytest.raises(connection.NoAnswer, match="short of memory"):
                port.ask("place", patience_s=0.05)
        assert (board.screen, board.fault) == ("launcher", "")


@pytest.mark.parametrize("rotation", [90, 180])
def test_a_display_that_is_turned_gives_an_upright_picture(pocketbug, tmp_path, rotation):
    code = f"import board\nboard.DISPLAY.rotation = {rotation}\n" + TURNED
    layout.write({"code.py": code.encode()}, tmp_path / "drive")
    board = pocketbug(drive=tmp_path / "drive")
    board.wait(1000)
    port = SimpleNamespace(ask=lambda verb: board.serial.split())
    picture = looks.picture(port, SimpleNamespace(size=(160, 160), rotation=rotation))
    assert picture.getbbox() == (3, 20, 8, 22) != board.picture().getbbox()


TURNED = """
import binascii, displayio, time
display, palette = board.DISPLAY, displayio.Palette(1)
palette[0] = 0xFFFFFF
display.root_group = displayio.Group()
mark = displayio.TileGrid(displayio.Bitmap(5, 2, 1), pixel_shader=palette, x=3, y=20)
display.root_group.append(mark)
for y in range(160):
    print(binascii.b2a_base64(display.fill_row(y, bytearray(320))).decode())
time.sleep(9)
"""
CHATTERBOX = b"""
import microcontroller, sys, usb_cdc
from console.api import BaseGame

class Game(BaseGame):
    def draw(self):
        if usb_cdc.console.connected and self.score < 30:
            self.score += "console.remote.listener" not in sys.modules  # Nobody has spoken.
            print("chatter" * 2000)  # Together, far more than a computer keeps for a port.
            microcontroller.nvm[-1] = self.score
"""


def test_a_port_that_is_open_and_unread_freezes_no_game(make_drive):
    drive = make_drive(more=STARTS_PROBE | {"games/probe/game.py": CHATTERBOX})
    with Plug(drive) as plug, Connection(plug.port) as port:
        nvm = plug.saves / "nvm.bin"
        eventually(lambda: nvm.exists() and nvm.read_bytes()[-1] == 30)
        assert port.ask("place") == ["probe", "play"]
