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
_frames = _most = 0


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


def _report(kind: str, value: object) -> None:
    _vm.qstr_info()
    print(_MARK + json.dumps([kind, value]))


def launch() -> None:
    """The console waits for the first frame, by when the stand-ins' garbage is gone."""
    _page._start_console = gc.collect
    _page.launch()


def frame() -> None:
    global _frames, _most
    used = _gc.mem_alloc()
    _frames += 1
    if _frames == 1:
        _report("standins", [used, _gauge.BLOCK_HERE])
        _start_console()
        return
    if _frames % _FRAMES_A_LOOK == 1 and used > _most + _GROWTH and not _page._has_ended:
        game_id, screen, game, _ = _board.where()
        if screen == "play":
            modules = {name: module.__dict__ for name, module in _board.engine.modules.items()}
            _most, census = used, _Census(modules, game)
            files = [members.get("__file__", "") for members in modules.values()]
            counts = census.surplus, census.parts, census.largest, census.texts
            _report("census", [_board.now, [game_id, screen], files, used, counts])
    _page.frame()
    if _frames == _FRAMES_A_LOOK - 1:
        with _open("/.sim/names.txt") as file:
            for name in file.read().split("\n"):
                hasattr(None, name)  # That interns it, as an earlier screen would have.
    if _frames % _FRAMES_A_LOOK == 0:
        gc.collect()
