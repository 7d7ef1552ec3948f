"""Play a script with no window."""

import argparse
import json
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from pocketbug.board.interface import Board
from pocketbug.board.machine import Rig
from pocketbug.board.serial import ports
from pocketbug.board.serial.connection import Connection
from pocketbug.board.serial.real import RealBoard
from pocketbug.board.virtual import VirtualBoard, echo_serial
from pocketbug.commands._options import add_start_options
from pocketbug.errors import UsageError, UserError, in_file
from pocketbug.formats import outputs, script
from pocketbug.formats.pictures import Film, save_png
from pocketbug.start import BadChoice, Start, from_options


def film(board: Board, source: script.Script) -> Film:
    if source.duration > Film.MAX_MS:
        raise in_file(source.name, 0, f"a GIF can be at most {Film.MAX_MS // 60_000} minutes long")
    result = Film()

    def shoot() -> None:
        result.add(board.now, board.picture())

    def wait(ms: int) -> None:
        end = board.now + ms
        while board.now < end:
            board.wait(min(end - board.now, Film.STEP_MS - board.now % Film.STEP_MS))
            if board.now % Film.STEP_MS == 0:
                shoot()

    shoot()
    board.play(source, wait)
    shoot()
    return result


def _check_outputs(options: argparse.Namespace, start: Start) -> None:
    if options.png and options.gif and options.png.resolve() == options.gif.resolve():
        raise UsageError("--png and --gif name the same file")
    outputs.check(options.png, outputs.PNG, [options.script, *start.inputs])
    outputs.check(options.gif, outputs.GIF, [options.script, *start.inputs])


def _plugged_in(
    options: argparse.Namespace, start: Start, source: script.Script, stack: ExitStack
) -> Board:
    if options.vm:
        raise UsageError("--vm is a virtual board's engine; it does not go with --port")
    port = stack.enter_context(Connection(ports.find(options.port)))
    wanted = options.board or source.settings.get("board")
    return RealBoard(port, start, source.memory, partial(echo_serial, "serial"), screen_of=wanted)


def _switch_on(
    options: argparse.Namespace, start: Start, source: script.Script, stack: ExitStack
) -> Board:
    try:
        if options.port:
            return stack.enter_context(_plugged_in(options, start, source, stack))
        rig = Rig(vm=options.vm, memory=source.memory, writes_at_once=bool(start.saves))
        return stack.enter_context(VirtualBoard(start, rig, echo_serial))
    except BadChoice as error:
        if getattr(options, error.option) in (None, []):
            raise in_file(source.name, source.setting_lines[error.option], str(error)) from None
        raise


def _particulars(board: Board) -> dict[str, object]:
    """What only this kind of board can tell."""
    if isinstance(board, RealBoard):
        return {"text": board.text, "free_heap": board.free_heap, "frame_ms": board.frame_ms}
    if isinstance(board, VirtualBoard) and not board.machine.rig.vm:
        return {"pixels": board.machine.pixels}
    return {}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_start_options(parser)
    parser.add_argument("--script", metavar="FILE", type=Path, help="without one, a single frame")
    parser.add_argument("--json", action="store_true", help="print the final state")
    parser.add_argument("--png", metavar="FILE", type=Path, help="save the last frame")
    parser.add_argument("--gif", metavar="FILE", type=Path, help="save the whole run")
    parser.add_argument("--vm", action="store_true", help="run on MicroPython, with a board's heap")
    parser.add_argument("--port", help=f"play on the board at this serial port, or {ports.AUTO}")


def main(options: argparse.Namespace) -> int:
    source = script.read(options.script) if options.script else script.Script()
    start = from_options(options, source.settings)
    _check_outputs(options, start)
    with ExitStack() as stack:
        board = _switch_on(options, start, source, stack)
        if options.gif:
            film(board, source).save(options.gif)
        else:
            board.play(source)
        if options.png:
            save_png(board.picture(), options.png)
        failure = board.failure()
        if options.json:
            try:
                state = board.state
            except UserError as error:
                state, failure = {}, failure or str(error)
            report: dict[str, object] = {"game": board.game, "screen": board.screen}
            print(json.dumps(report | _particulars(board) | {"state": state}))
        if failure:
            raise UserError(failure)
    return 0
