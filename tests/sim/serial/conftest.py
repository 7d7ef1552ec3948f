import os
import signal

import psutil
import pytest
from adafruit_board_toolkit import circuitpython_serial

from pocketbug.board.serial import connection
from pocketbug.drive.build import layout
from pocketbug.drive.build.contents import build
from tests.sim.drive.drives import BOOT_OUT
from tests.sim.serial.games import PROBE
from tests.sim.serial.rig import PATIENCE_S, Plug

UID = "0123ABCD" * 4
collect_ignore_glob = [] if hasattr(os, "openpty") else ["test_*"]


@pytest.fixture(autouse=True)
def usb_ports(monkeypatch):
    """No test may find a board that is really plugged in, nor take a busy machine for silence."""
    ports = []
    monkeypatch.setattr(circuitpython_serial, "repl_comports", lambda: ports)
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: [])
    monkeypatch.setattr(connection, "PATIENCE_S", PATIENCE_S)
    monkeypatch.setattr(connection, "FIRST_PATIENCE_S", PATIENCE_S)
    return ports


@pytest.fixture(scope="session")
def probe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games") / "probe"
    layout.write(PROBE, folder)
    return folder


@pytest.fixture(scope="session")
def make_drive(tmp_path_factory, probe):
    files = build([probe])

    def make(board_id="pybadge", more=None):
        drive = tmp_path_factory.mktemp("board") / "CIRCUITPY"
        report = BOOT_OUT.format("10.0.0") + f"Board ID:{board_id}\r\nUID:{UID}\r\n"
        layout.write(files | {"boot_out.txt": report.encode()} | (more or {}), drive)
        return drive

    return make


@pytest.fixture(scope="session")
def _sleeping_plug(make_drive):
    with Plug(make_drive()) as plugged:
        yield plugged
        plugged.process.send_signal(signal.SIGCONT)


@pytest.fixture
def plug(_sleeping_plug):
    """A PyBadge with the probe, in its launcher. Between tests it takes no processor time."""
    _sleeping_plug.process.send_signal(signal.SIGCONT)
    yield _sleeping_plug
    _sleeping_plug.process.send_signal(signal.SIGSTOP)
