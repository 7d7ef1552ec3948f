"""code.py as a reload unwinds it. The simulator stops a program without that, on a write."""

import runpy
import sys
from types import SimpleNamespace

import pytest

from pocketbug.firmware import FIRMWARE


class Reload(BaseException):
    pass


class Runtime:
    """As in CircuitPython, where switching auto-reload on forgets a reload that is waiting."""

    def __init__(self, is_on):
        self._is_on = self.is_reload_waiting = is_on

    @property
    def autoreload(self):
        return self._is_on

    @autoreload.setter
    def autoreload(self, is_on):
        self._is_on = is_on
        self.is_reload_waiting &= not is_on


@pytest.mark.parametrize("was_on", [True, False])
def test_a_reload_leaves_auto_reload_on_and_is_not_cancelled(monkeypatch, was_on):
    def start():
        raise Reload

    runtime = Runtime(was_on)
    monkeypatch.setitem(sys.modules, "board", SimpleNamespace())
    monkeypatch.setitem(sys.modules, "supervisor", SimpleNamespace(runtime=runtime))
    system = SimpleNamespace(main=SimpleNamespace(start=start))
    monkeypatch.setitem(sys.modules, "console.system", system)
    with pytest.raises(Reload):
        runpy.run_path(str(FIRMWARE / "code.py"))
    assert runtime.autoreload
    assert runtime.is_reload_waiting == was_on
