import pytest

from console.engine.rng import Random
from console.engine.tasks import Task, Tasks, Timer
from tests.support.helpers import make_game

LOGGER = """
    def setup(self):
        self.log = []
        self.repeats = self.mode == "repeat"
    def on_press(self, button):
        self.log.append(["press", button, self.time_ms])
        if button == B:
            self.post(65535)
    def on_release(self, button):
        self.log.append(["release", button, self.time_ms])
    def on_pen(self, x, y):
        self.log.append(["pen", x, y])
    def on_event(self, event):
        self.log.append(["event", event, self.time_ms])
    def state(self):
        return {"log": self.log, "held": [b for b in range(8) if self.held(b)], "ms": self.time_ms}
"""
RIGHT, DOWN, LEFT, UP, A, B = range(6)


@pytest.fixture
def logger(pocketbug, tmp_path):
    game = make_game(tmp_path, LOGGER, "modes: plain, repeat")
    return lambda **options: pocketbug(game, **options)


@pytest.mark.parametrize("board", ["palm", "pybadge", "pygamer", "picosystem"])
def test_taps_shorter_than_a_frame_count_once_and_in_order(logger, board):
    virtual = logger(board=board)
    virtual.tap("UP", "A", "LEFT", "LEFT", "DOWN", "RIGHT", "SELECT")
    virtual.frame()
    presses = [button for kind, button, _ in virtual.state["log"] if kind == "press"]
    assert presses == [UP, A, LEFT, LEFT, DOWN, RIGHT, 7]
    assert virtual.state["held"] == []


def test_the_pen_keeps_its_place_in_the_order(logger):
    board = logger()
    board.play("pen 0 159\ntap A\npen 159 3")
    assert board.state["log"] == [
        ["pen", 0, 159],
        ["press", A, 0],
        ["release", A, 0],
        ["pen", 159, 3],
    ]


def test_a_custom_event_comes_in_the_next_frame_even_across_a_pause(logger):
    board = logger()
    board.play("tap B\nwait 100\ntap B\ntap START\nwait 1000\ntap START\nwait 100")
    assert [entry for entry in board.state["log"] if entry[0] == "event"] == [
        ["event", 65535, 17],
        ["event", 65535, 117],
    ]


def test_an_overflowed_key_queue_leaves_no_button_stuck(logger, vm):
    board = logger(vm=vm)
    board.hold("LEFT")
    board.frame()
    board.tap(*["A"] * 32)
    board.release("LEFT")  # Both are dropped.
    board.hold("UP")
    board.frame(3)
    assert board.state["held"] == [UP]


def test_a_held_direction_repeats_and_a_pause_lets_go_of_it(logger):
    board = logger(mode="repeat")
    board.play("hold RIGHT\nwait 450\ntap START\nwait 20\nrelease RIGHT\ntap START\nwait 500")
    times = [ms for kind, _, ms in board.state["log"] if kind == "press"]
    assert times == [0, 250, 334, 400]
    assert board.state["held"] == []


def test_the_stick_has_hysteresis(logger):
    def waver(folder):
        path = folder / "console/boards/pygamer.py"
        stick = """
class Wavering:
    readings = [32768, 45000, 51000, 45000, 51000, 44000, 40000, 51000]
    @property
    def value(self):
        return self.readings.pop(0) if self.readings else 32768
PROFILE.stick = (Wavering(), PROFILE.stick[1])
"""
        path.write_text(path.read_text() + stick)

    board = logger(board="pygamer", alter_drive=waver)
    board.frame(10)
    assert [entry[:2] for entry in board.state["log"]] == [["press", RIGHT], ["release", RIGHT]] * 2


def test_a_slow_frame_delays_steps_and_the_catching_up_is_bounded(logger):
    board = logger()
    board.machine.stall(30)
    board.wait(1000)
    assert board.state["ms"] == 1000
    board.machine.stall(2000)
    board.wait(3000)
    assert 2000 <= board.state["ms"] <= 2034


def test_play_is_the_same_across_the_wrap_of_the_tick_counter(pocketbug, vm):
    endings = []
    for first_tick in (0, 2**29 - 500):
        board = pocketbug("snake", vm=vm, first_tick=first_tick)
        board.play("tap A\nwait 450\ntap UP\nwait 560")
        endings.append(board.state)
    assert endings[0] == endings[1] and endings[0]["steps"] == 10


def test_the_clock_starts_where_a_boards_does(pocketbug, tmp_path):
    body = "def state(self):\n    return {'now': supervisor.ticks_ms()}"
    game = make_game(tmp_path, body, imports="import supervisor")
    assert pocketbug(game).state == {"now": 2**29 - 65536}


def test_a_timer_carries_its_remainder_and_may_fire_twice_in_a_frame():
    tasks, fired = Tasks(), []
    Timer(tasks, 10, lambda: fired.append(frame))
    for frame, ms in enumerate((17, 17, 16)):  # noqa: B007
        tasks.advance(ms)
    assert fired == [0, 1, 1, 2, 2]


def test_a_task_waits_as_long_as_it_yields():
    def steps():
        for wait in (0, 40, 5, 5):
            ran.append(frame)
            yield wait

    tasks, ran = Tasks(), []
    tasks.add(task := Task(steps()))
    for frame in range(6):  # noqa: B007
        tasks.advance(17)
    assert ran == [0, 1, 3, 3] and not task.running


class Watched(int):
    """An integer that notes the largest result of any sum or product that it is part of."""

    largest = 0

    def _watch(self, value):
        Watched.largest = max(Watched.largest, abs(value))
        return Watched(value)

    def __mul__(self, other):
        return self._watch(int(self) * other)

    def __add__(self, other):
        return self._watch(int(self) + other)

    def __mod__(self, other):
        return self._watch(int(self) % other)


def test_random_numbers_are_even_and_stay_in_small_integers():
    random = Random(Watched(2**30 - 1))
    Watched.largest = 0
    rolls = [random.below(6) for _ in range(12_000)]
    assert 2**20 < Watched.largest < 2**30
    assert all(1850 < rolls.count(face) < 2150 for face in range(6))
    assert len({Random(seed).below(400) for seed in range(50)}) > 40


def test_a_seed_gives_the_numbers_that_stored_scripts_rely_on():
    random = Random(0)
    assert [random.below(1000) for _ in range(4)] == [88, 495, 120, 405]
