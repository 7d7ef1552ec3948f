"""Takes the place of code.py, whose endless loop would never let the collector run."""

import gc
import os
import random
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Collect after this many bytes. A heap that fills up within a frame grows instead.
_COLLECT_AFTER = 256 * 1024


class _Os:
    """This build's `os`, with the one function that the stand-ins need and it lacks."""

    def __getattr__(self, name: str) -> object:
        return getattr(os, name)

    def urandom(self, count: int) -> bytes:
        return bytes([random.getrandbits(8) for _ in range(count)])


sys.modules["os"] = _Os()  # type: ignore[assignment]
_pipe = __import__("_pipe")
_board: "Any" = __import__("_standins")
_scene = __import__("_scene")
_sheets = __import__("_sheets")
_voices = __import__("_voices")
_errors = __import__("_errors")
_tracebacks = __import__("_tracebacks")
_typing = __import__("_typing")
_answer = _board.Engine.answer
_main: "Any" = None
_has_ended = False


def _leave_stack_alone() -> None:
    """This collector runs between frames, when the stack holds nothing stale."""


def _answer_more(engine: object, question: "Any") -> object:
    if question[0] == "desk":
        _, module, function, arguments = question
        return getattr(__import__(module, None, None, (function,)), function)(*arguments)
    if question[0] == "show":
        return _scene.show(_board.engine.display)
    if question[0] == "type":
        return _typing.type_in(question[1])
    return _answer(engine, question)


def _end(error: BaseException) -> None:
    global _has_ended
    _has_ended = True
    _pipe.send("ended", _board.engine.format_exception(error))


def _start_console() -> None:
    global _main, _has_ended
    if _pipe.config["is_desk"]:
        _has_ended = True
        return
    if _pipe.config["hard_reset"]:
        _board.booting = True
        _board.engine.run_file("boot.py")
        _board.booting = False
        _board.engine.forget_modules()
    try:
        _main = __import__("console.system.main", None, None, ("start",))
        _main.start()
    except BaseException as error:
        _end(error)


def frame() -> None:
    """A console that has ended still lets time pass, and so answers questions."""
    try:
        if _has_ended:
            _board.pause(1)
        else:
            _main.run_frame()
            _typing.report()
    except BaseException as error:
        _end(error)


def launch() -> None:
    gc.threshold(_COLLECT_AFTER)  # type: ignore[attr-defined]
    # The stand-ins share one namespace, so these replace them for each other too.
    _board.keep_stack_clean = _leave_stack_alone
    _board.run = _start_console
    _board.Engine.answer = _answer_more
    if not _pipe.config["is_desk"]:  # The desk's code is not linked.
        _board.Engine.format_exception = _tracebacks.format_exception
    _board.call = _errors.call
    _board.readinto = _sheets.readinto
    _scene.install()
    _board.Synthesizer.report = _voices.report
    _board.launch()
