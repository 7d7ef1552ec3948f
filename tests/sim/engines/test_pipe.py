import os
import signal
import sys
import time

import pytest

from pocketbug.engines import pipe as pipes
from pocketbug.engines.pipe import Pipe, Stopped, spawn


def last_words(program, folder, listener=lambda kind, value: None, **options):
    pipe = Pipe(spawn([sys.executable, "-S", "-u", "-c", program], folder), listener, **options)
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


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(pipes, "_PATIENCE_S", 0.5)
    monkeypatch.setattr(pipes, "_POLL_S", 0.02)


def test_a_silent_engine_is_given_up(tmp_path, impatient):
    said = last_words("import time; time.sleep(60)", tmp_path)
    assert said == "the program has not answered for 0.5 s"


def test_printing_and_a_slow_listener_are_no_hang(tmp_path, impatient):
    program = "import time\nfor n in range(8): print(n); time.sleep(0.2 * (n > 3))"

    def listener(kind, line):
        time.sleep(0.7 * (line == "0\n"))

    assert last_words(program, tmp_path, listener) == "7"


@pytest.mark.skipif(os.name != "posix", reason="only POSIX has the signal")
def test_an_engine_that_only_prints_is_interrupted_when_its_time_is_up(tmp_path):
    program = "try:\n while True: print()\nexcept KeyboardInterrupt: print('interrupted')"
    assert last_words(program, tmp_path, interrupt_after_s=0.5) == "interrupted"
