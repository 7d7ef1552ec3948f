import os
import signal
import sys

import pytest

from pocketbug.engines.pipe import Pipe, Stopped, spawn


def last_words(program, folder):
    pipe = Pipe(spawn([sys.executable, "-u", "-c", program], folder), lambda kind, value: None)
    with pytest.raises(Stopped) as stopped:
        pipe.wait_for("halt")
    return str(stopped.value).removeprefix("the board has stopped: ")


@pytest.mark.skipif(os.name != "posix", reason="only POSIX ends a process by a signal")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_a_killed_engine_names_the_signal_and_not_what_it_last_printed(tmp_path, name):
    number = getattr(signal, name)
    program = f"import os; print('score 10'); os.kill(os.getpid(), {number:d})"
    assert last_words(program, tmp_path) == (
        f"its process was ended by signal {number:d} ({signal.strsignal(number)})"
    )


def test_an_engine_that_exits_in_silence_gives_its_status(tmp_path):
    assert last_words("import os; os._exit(3)", tmp_path) == "its process ended with status 3"


def test_an_engine_that_exits_with_a_message_gives_it(tmp_path):
    assert last_words("raise SystemExit('no such module')", tmp_path) == "no such module"
