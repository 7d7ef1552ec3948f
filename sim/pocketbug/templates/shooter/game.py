"""Waves of bugs, and their queen. Speeds are in sixteenths of a pixel for each frame."""

from __future__ import annotations

from console.api import (
    DOWN, LEFT, RIGHT, UP, A, B, BaseGame, Box, Flash, Grid, Hitbox, Pool, Sprite, Text,
    best_score, colors, cosine, music, shake, sine, song, sounds,
)  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

SHIP, FLY, WASP, JELLY, BLAST, POD = (0, 1), 2, 4, 6, 8, 12  # Tiles of ships.png.
BOLT, ORB, SPARK = 0, 1, 3  # Tiles of shots.png.
TOP = 11  # Below the score.
HEARTS, BOMBS = ["♥" * count for count in range(4)], ["★" * count for count in range(4)]
SONG = song(  # A melody, a bass and a drum.
    "D5:2 A5:2 G5 F5 E5 F5 D5:3 A4 D5 E5 F5 A5 Bb5:2 A5 G5 F5:2 G5 A5 E5:2 C#5:2 A4>A5:3 -"
    "| D3 D4 D3 D4 D3 D4 C4 D4 D3 D4 D3 D4 D3 D4 C4 A3 G3 G4 G3 G4 Bb3 F4 Bb3 F4 A3 E4 A3 E4 A3:4"
    "| ~C5 - ~C7 - ~C5 ~C5 ~C7 -",
    ms=135,
)


class Game(BaseGame):
    def setup(self) -> None:
        # What stands still costs no time, however rich it is. Keep what moves small.
        self.add(Grid(self.sheet("sky.png"), 0, self.height - 160, 20, 1, chunk=(20, 1)))
        self.stars = self.add(Pool(self.sheet("stars.png", 1, 3), 6))
        self.add(Sprite("planet.png", 0, 96, 26))
        self.add(Grid(self.sheet("hills.png"), 0, self.height - 24, 2, 1))
        ships, shots = self.sheet("ships.png", 16), self.sheet("shots.png", 6)
        self.queen = self.add(Sprite(self.sheet("queen.png", 32, 24), 0, 0, -24))
        self.foes = self.add(Pool(ships, 5, size=14, frames=2))
        self.pods = self.add(Pool(ships, 1, POD, size=20, frames=2))
        self.sprite = self.add(Sprite(ships))
        self.bolts = self.add(Pool(shots, 9, BOLT))
        self.blasts = self.add(Pool(ships, 2, BLAST, frames=4, pace=4))
        self.sparks = self.add(Pool(shots, 5, SPARK, frames=3, pace=6))
        self.orbs = self.add(Pool(shots, 14, ORB, size=4, frames=2))
        self.pools = [self.stars, self.foes, self.pods, self.bolts]
        self.pools += [self.blasts, self.sparks, self.orbs]
        self.add(Box(0, 0, self.width, TOP, colors.NIGHT))
        self.hearts = self.add(Text(2, 2, "", colors.RED, columns=3))
        self.stock = self.add(Text(24, 2, "", colors.CYAN, columns=3))
        self.add(Text(56, 2, f"HI {best_score()}", colors.GREY))
        self.points = self.add(Text(123, 2, "", colors.YELLOW, columns=6))
        self.gauge = self.add(Box(0, TOP, 0, 2, colors.RED))
        self.gauge.resize(self.width, 2)  # Once it has been this large, resizing makes no garbage.
        self.banner = self.add(Text(44, 66, "", colors.YELLOW, columns=7, scale=2))
        self.flash = self.add(Flash())

        self.ship, self.queen_box = Hitbox(78, self.height - 20, 4, 4), Hitbox(64, -24, 32, 22)
        self.lives, self.bombs, self.wave, self.guns = 3, 2, 1, 1
        self.frames = self.reload = self.safe = self.quiet_until = 0
        self.queen_life = self.queen_glow = 0
        for y in range(TOP, 128, 20):
            self.add_star(y)
        music(SONG)
        self.start(self.waves())
        self.every_frame(self.step)

    def waves(self) -> Iterator[int]:
        """A task reads like a story: each yield waits that many milliseconds."""
        while True:
            self.banner.show(f"WAVE {self.wave}")
            yield 1200
            self.banner.show("")
            for flight in range(4):
                x, kind = 24 + self.random.below(96), FLY + 2 * (flight * self.wave % 3)
                for _ in range(5 if kind == FLY else 2):
                    self.foes.spawn(x, -8, 0, (12 if kind == FLY else 6) + self.wave, kind)
                    x = x if kind == FLY else 144 - x
                    yield 350
                yield 1100
            self.queen_life = 30
            while self.queen_life:
                yield 100
            yield 1000
            self.wave, self.bombs = self.wave + 1, min(3, self.bombs + 1)
            self.score += 100 * self.lives

    def add_star(self, y: int) -> None:
        x = (self.frames + y) * 67 % self.width
        self.stars.spawn(x, y, 0, 5 + 10 * (x % 3), x % 3)  # A nearer one is faster and brighter.

    def step(self) -> None:
        self.frames += 1
        self.reload, self.safe = self.reload - 1, max(0, self.safe - 1)
        if self.stars.used < self.stars.count:
            self.add_star(TOP)
        self.fly()
        for foe in range(self.foes.count):
            if self.foes.is_alive(foe):
                self.steer(foe)
        self.rule()
        for pool in self.pools:
            pool.step()
        self.collide()

    def fly(self) -> None:
        ship = self.ship
        speed = 1 + self.frames % 2  # A pixel and a half, on average.
        ship.x = max(6, min(self.width - 10, ship.x + speed * (self.held(RIGHT) - self.held(LEFT))))
        ship.y = max(TOP + 8, min(self.height - 12, ship.y + self.held(DOWN) - self.held(UP)))
        if self.held(A) and self.reload <= 0:
            self.reload = 12
            for gun in range(self.guns):
                self.bolts.spawn(ship.x - 1, ship.y - 8, 6 * (2 * gun + 1 - self.guns), -64)
            if self.frames > self.quiet_until:
                self.play(sounds.LASER)

    def steer(self, foe: int) -> None:
        foes, kind, age = self.foes, self.foes.tile(foe), self.foes.age(foe)
        foes.dx[foe] = cosine(3 * age, 20 if kind == FLY else 5)
        if kind != FLY and age % 90 == 50:
            self.fire(foes.x(foe) + 5, foes.y(foe) + 8, kind == JELLY)

    def fire(self, x: int, y: int, is_ring: bool) -> None:
        if is_ring:
            self.orbs.burst(x, y, 6, 11 + self.wave, life=0)
        else:
            self.orbs.aim(self.orbs.spawn(x, y), self.ship.x + 2, self.ship.y + 2, 16 + self.wave)

    def rule(self) -> None:
        """The queen glides in while she has life, and sways and fires."""
        box = self.queen_box
        box.x, box.y = 64 + sine(self.frames, 52), min(18, box.y + 1) if self.queen_life else -24
        if box.y == 18 and self.frames % 40 == 0:
            self.fire(box.x + 13, box.y + 18, self.frames % 120 == 0)

    def collide(self) -> None:
        if (foe := self.foes.first_hit(self.bolts)) >= 0:
            self.bolts.remove(self.foes.partner)
            self.destroy(foe)
        if self.queen_life and (bolt := self.bolts.first_hit(self.queen_box)) >= 0:
            self.bolts.remove(bolt)
            self.queen_life, self.queen_glow = self.queen_life - 1, self.frames + 4
            if not self.queen_life:
                self.score += 500 * self.wave
                self.explode(self.queen_box.x + 8, self.queen_box.y + 4)
                self.orbs.clear()
                shake()
        if self.pods.first_hit(self.ship) >= 0:
            self.pods.clear()
            self.guns, self.score = min(3, self.guns + 1), self.score + 50
            self.play(sounds.POWER_UP)
        is_hit = self.orbs.first_hit(self.ship) >= 0 or self.foes.first_hit(self.ship) >= 0
        if not self.safe and (is_hit or self.ship.overlaps(self.queen_box)):
            self.lives, self.safe, self.guns = self.lives - 1, 120, 1
            self.explode(self.ship.x - 6, self.ship.y - 6)
            self.flash.show(colors.RED)
            if not self.lives:
                self.finish("Game over", f"Wave {self.wave}")

    def destroy(self, foe: int) -> None:
        self.score += 5 * self.foes.tile(foe)
        self.explode(self.foes.x(foe), self.foes.y(foe))
        if self.random.below(6) == 0:
            self.pods.spawn(self.foes.x(foe), self.foes.y(foe), 0, 9)
        self.foes.remove(foe)

    def explode(self, x: int, y: int) -> None:
        self.blasts.spawn(x, y, life=16)
        self.sparks.burst(x + 5, y + 5, 5, life=18)
        self.quiet_until = self.frames + 20  # Or the next shot would cut the bang short.
        self.play(sounds.EXPLOSION)

    def on_press(self, button: int) -> None:
        if button == B and self.bombs:
            self.bombs -= 1
            self.orbs.clear()
            self.flash.show()
            for foe in range(self.foes.count):
                if self.foes.is_alive(foe):
                    self.destroy(foe)

    def draw(self) -> None:
        self.sprite.move(self.ship.x - 6, self.ship.y - 5)  # Only the cockpit can be hit.
        self.sprite.animate(SHIP, 60, self.time_ms)
        self.sprite.set_visible(self.safe % 8 < 4)
        self.queen.move(self.queen_box.x, self.queen_box.y)
        self.queen.show(2 if self.frames < self.queen_glow else self.frames // 8 % 2)
        self.gauge.resize(self.queen_life * self.width // 30, 2)
        self.hearts.show(HEARTS[self.lives])
        self.stock.show(BOMBS[self.bombs])
        self.points.show_number(self.score)

    def state(self) -> dict[str, object]:
        """What tests see as board.state."""
        return {"lives": self.lives, "wave": self.wave, "guns": self.guns, "score": self.score}
