import signal
import time

import pytest

from pocketbug import terminal


@pytest.fixture(autouse=True)
def heeds_ctrl_c():
    """A shell's background job ignores it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    ("number", "ending"), [(signal.SIGTERM, SystemExit), (signal.SIGINT, KeyboardInterrupt)]
)
def test_a_signal_that_comes_while_an_object_is_freed_is_not_lost(number, ending):
    class Unlucky:
        def __del__(self):
            signal.raise_signal(number)

    with pytest.raises(ending), terminal.orderly_signals():
        Unlucky()
        for _ in range(6000):
            time.sleep(0.01)
