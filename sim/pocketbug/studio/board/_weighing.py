"""Plays as web/board/_browser.py does, and takes a census of the heap whenever that has grown.

This build collects only between two calls from JavaScript, so each look takes two frames. What it
finds is printed behind a mark, for js/ui/meter.js.
"""

import gc
import json

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MARK = "\x1eheap "
_FRAMES_A_LOOK = 15
_GROWTH = 1024  # Bytes. A census takes longer than a frame.
_PLAIN_KEYS = ("_bits", "_layers", "_tiles", "bitmap", "pixel_shader")

_open, _gc, _vm = open, gc, micropython  # type: Any, Any, Any
_page: "Any" = __import__("_page")
_board = __import__("_standins")
_gauge: "Any" = __import__("_gauge")
_start_console = _page._start_console
_frames = 0


class _Census(_gauge.Census):  # type: ignore[misc]
    def _measure(self, thing: object, part: str, waiting: "list[Any]") -> int:
        """Less what web/board/_scene.py keeps in each layer, and its bits, a long integer here."""
        size: int = super()._measure(thing, part, waiting)
        if not isinstance(thing, _board._Layer):
            return size
        members = thing.__dict__
        waiting[-1] = [members[key] for key in members if key != "_described"], waiting[-1][1]
        added = 8 * len([key for key in members if key not in _PLAIN_KEYS])
        self.surplus -= added + 32 + 96 * ("_described" in members)
        return size - added


class _Gauge(_gauge.Gauge):  # type: ignore[misc]
    """Only its census is used, so it needs no reserve."""

    def __init__(self) -> None:
        self._loaded: set[str] = set()
        self._used = 0

    def weigh(self, used: int) -> None:
        if used > self._used + _GROWTH:
            self._used = used
            _print_figures()
            self._send_census()


def _send(kind: str, value: object = None) -> None:
    print(_MARK + json.dumps([kind, value]))


def _print_figures() -> None:
    _send("weighing")
    _vm.qstr_info()
    _vm.mem_info()


_gauge.Census, _gauge.send = _Census, _send
_scales = _Gauge()


def launch() -> None:
    """The console waits for the first frame, by when the stand-ins' garbage is gone."""
    _page._start_console = gc.collect
    _page.launch()


def frame() -> None:
    global _frames
    used = _gc.mem_alloc()
    _frames += 1
    if _frames == 1:
        _print_figures()
        _send("standins", [used, _gauge.BLOCK_HERE])
        _start_console()
        return
    if _frames % _FRAMES_A_LOOK == 1 and _board.where()[1] == "play" and not _page._has_ended:
        _scales.weigh(used)
    _page.frame()
    if _frames == _FRAMES_A_LOOK - 1:
        with _open("/.sim/names.txt") as file:
            for name in file.read().split("\n"):
                hasattr(None, name)  # That interns it, as an earlier screen would have.
    if _frames % _FRAMES_A_LOOK == 0:
        gc.collect()
