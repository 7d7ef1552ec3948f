import math

from hypothesis import given
from hypothesis import strategies as st

from console.kit.angles import angle_to, cosine, sine

THINGS = """
    def things(self):
        pool = self.pool
        return str([(i, pool.x(i), pool.y(i)) for i in range(pool.count) if pool.is_alive(i)])

    def steps(self, count):
        for _ in range(count):
            self.pool.step()
        return self.things()
"""


@given(st.integers(-720, 720), st.integers(-2000, 2000))
def test_sines_are_within_a_fifth_of_a_percent(angle, size):
    for ours, exact in ((sine, math.sin), (cosine, math.cos)):
        assert abs(ours(angle, size) - size * exact(math.radians(angle))) <= 0.5 + abs(size) / 500


@given(st.integers(-999, 999), st.integers(-999, 999))
def test_an_angle_is_within_a_degree(dx, dy):
    error = (angle_to(dx, dy) - math.degrees(math.atan2(dy, dx)) + 180) % 360 - 180
    assert abs(error) <= 1 and 0 <= angle_to(dx, dy) < 360


def test_things_move_age_and_leave_the_screen(pocketbug, game, vm):
    board = pocketbug(game("self.pool = self.add(Pool(sheet, 4, tile=1))", THINGS), vm=vm)
    things = [(10, 10, 8, -4), (150, 50, 32, 0), (50, -40, 0, 16), (5, 5, 0, 0, 2, 5), (0, 0)]
    assert [board.call("pool.spawn", *thing) for thing in things] == [0, 1, 2, 3, -1]
    assert board.call("steps", 4) == "[(0, 12, 9), (1, 158, 50), (2, 50, -36), (3, 5, 5)]"
    board.frame()
    assert [board.picture().getpixel(at) for at in ((19, 16), (9, 9))] == [(0, 255, 0), (0, 0, 255)]
    assert board.call("steps", 1) == "[(0, 12, 8), (2, 50, -35)]"
    board.play("call pool.remove 0\ncall pool.remove 0\ncall pool.remove -1")
    assert board.picture().getbbox() is None
    assert [board.call("pool.spawn", 0, 0) for _ in range(4)] == [0, 1, 3, -1]


def test_bursts_aim_gravity_and_frames(pocketbug, game):
    setup = "self.pool = self.add(Pool(sheet, 6, frames=3, pace=2, gravity=16))"
    board = pocketbug(game(setup, THINGS))
    board.call("pool.burst", 50, 50, 4, 32)
    assert board.call("steps", 2) == "[(0, 54, 51), (1, 50, 55), (2, 46, 51), (3, 50, 47)]"
    board.frame()
    assert board.picture().getpixel((61, 55)) == (0, 255, 0)
    board.play("call pool.clear\ncall pool.spawn 6 6\ncall pool.aim 0 40 50 80")
    assert board.call("steps", 1) == "[(0, 9, 10)]"


def test_hits_against_a_box_a_pool_and_a_map(pocketbug, game, vm):
    setup = """
        world = self.add(TileMap(sheet, ["#: 0", "." * 40 + "#"], solid=[0]))
        shots, foes = world.add(Pool(sheet, 3, size=2)), Pool(sheet, 3)
        for x in (0, 20, 40):
            shots.spawn(x, 0, 0, 0)
        wrong = [
            (x, y) for x in range(15, 30) for y in range(-5, 9)
            for box in [Hitbox(x, y, 3, 4)]
            if (shots.first_hit(box) == 1) != shots.box(1).overlaps(box)
        ]
        foes.spawn(90, 0)
        foes.spawn(44, 4)
        print(wrong, shots.first_hit(foes), shots.partner, foes.first_hit(foes))
        shots.dx[1] = 64
        while shots.first_hit(world) < 0:
            shots.step()
        print(shots.first_hit(world), shots.x(1), shots.used)
    """
    board = pocketbug(game(setup), vm=vm)
    assert "[] 2 1 -1\n1 316 3" in board.serial.replace("\r", "")


SWARM = """
    self.pool, self.box = self.add(Pool(sheet, {count})), Hitbox(0, 0, 4, 4)
    self.every_frame(self.step)
    self.step()
"""
STEP = """
    def step(self):
        self.pool.step()
        self.pool.remove(self.pool.first_hit(self.box))
        while self.pool.used < self.pool.count:
            x, y = self.random.below(150), self.random.below(120)
            index = self.pool.spawn(x, y, life=30 + self.random.below(90))
            self.pool.aim(index, 80, 64, 12)
"""


def test_60_things_keep_30_frames_a_second_and_make_no_garbage(game, broken_budgets):
    broken = broken_budgets(game(SWARM.format(count=60), STEP, "fps: 30"), "wait 1500")
    # Things that overlap are sent twice, which no drawing of sprites can avoid.
    assert [figure for figure in broken if "sent to changed" not in figure] == []


def test_a_thing_takes_at_most_160_bytes(pocketbug, game):
    few, many = (
        pocketbug(game(SWARM.format(count=count), STEP), vm=True).machine.ask("heap")
        for count in (10, 110)
    )
    assert 50 < (many - few) / 100 <= 160
