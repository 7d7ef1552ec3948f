"""Waves of bugs, and their queen. Speeds are in sixteenths of a pixel for each frame."""

from __future__ import annotations

from console.api import (
    DOWN, LEFT, RIGHT, UP, A, B, BaseGame, Box, Hitbox, Pool, Sprite, Text,
    best_score, colors, cosine, music, song, tune,
)  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FLY, WASP, JELLY, BLAST, POD = 2, 4, 6, 8, 10  # Tiles of ships.png, after the ship's two.
BOLT, ORB, SPARK, STAR = 0, 1, 3, 5  # Tiles of shots.png.
TOP = 11  # Below the score.
HEARTS, BOMBS = ("", "♥", "♥♥", "♥♥♥"), ("", "★", "★★", "★★★")
LASER, BANG, POWER = tune("A6>A4", 70), tune("~A5>C3", 280), tune("C5 E5 G5 C6 G6", 45)
SONG = song(
    "D5:2 A5:2 G5 F5 E5 F5 D5:3 A4 D5 E5 F5 A5 Bb5:2 A5 G5 F5:2 G5 A5 E5:2 C#5:2 A4:3 -"
    "| D3 D4 D3 D4 D3 D4 C4 D4 D3 D4 D3 D4 D3 D4 C4 A3 G3 G4 G3 G4 Bb3 F4 Bb3 F4 A3 E4 A3 E4 A3:4",
    ms=135,
)


class Game(BaseGame):
    def setup(self) -> None:
        # What stands still costs no time, however rich it is. Keep what moves small.
        ships, shots = self.sheet("ships.png", 16), self.sheet("shots.png", 6)
        self.add(Box(0, 0, self.width, self.height, 0x100C28))
        self.add(Sprite("planet.png", 0, 96, 26))
        self.add(Sprite("horizon.png", 0, 0, self.height - 32))
        self.specks = self.add(Pool(shots, 9, SPARK, frames=2))  # Stars and sparks.
        self.queen = self.add(Sprite(self.sheet("queen.png", 32, 24)))
        self.foes = self.add(Pool(ships, 7, size=14, frames=2))  # Foes, blasts and pods.
        self.sprite = self.add(Sprite(ships))
        self.bolts = self.add(Pool(shots, 9, BOLT))
        self.orbs = self.add(Pool(shots, 12, ORB, size=4, frames=2))
        self.pools = self.specks, self.foes, self.bolts, self.orbs
        self.hearts = self.add(Text(2, 2, "", colors.RED, columns=3))
        self.stock = self.add(Text(24, 2, "", colors.CYAN, columns=3))
        self.add(Text(56, 2, f"HI {best_score()}", colors.GREY, columns=9))
        self.points = self.add(Text(123, 2, "", colors.YELLOW, columns=6))
        self.gauge = self.add(Box(50, TOP, 0, 2, colors.RED))
        self.gauge.resize(60, 2)  # Once it has been this large, resizing makes no garbage.
        self.banner = self.add(Text(44, 66, "WAVE 1", colors.YELLOW, columns=7, scale=2))

        self.ship, self.boss = Hitbox(78, self.height - 20, 4, 4), Hitbox(64, -24, 32, 22)
        self.lives, self.bombs, self.wave, self.guns = 3, 2, 1, 1
        self.frames = self.reload = self.safe = self.quiet_until = self.boss_life = 0
        music(SONG)
        self.start(self.waves())
        self.every_frame(self.step)

    def waves(self) -> Iterator[int]:
        """A task reads like a story: each yield waits that many milliseconds."""
        while True:
            yield 1200
            self.banner.show("")
            for flight in range(4):
                x, kind = 24 + self.random.below(96), FLY + 2 * (flight * self.wave % 3)
                for _ in range(5 if kind == FLY else 2):
                    self.foes.spawn(x, -8, 0, (12 if kind == FLY else 6) + self.wave, kind)
                    x = x if kind == FLY else 144 - x
                    yield 350
                yield 1100
            self.boss_life = 30
            while self.boss_life:
                yield 50
            self.orbs.clear()
            yield 700
            self.score += 500 * self.wave
            self.wave, self.bombs = self.wave + 1, min(3, self.bombs + 1)
            self.banner.show(f"WAVE {self.wave}")

    def step(self) -> None:
        self.frames, self.safe = self.frames + 1, max(0, self.safe - 1)
        if self.frames % 25 == 0 and self.specks.used < 5:
            self.specks.spawn(self.frames * 67 % 157, TOP, 0, 12 + self.frames % 3 * 8, STAR)
        self.fly()
        for foe in range(self.foes.count):
            if self.foes.is_alive(foe) and self.foes.tile(foe) != BLAST:
                self.steer(foe)
        boss = self.boss  # She glides in while she has life, and sways and fires.
        boss.x = 64 + cosine(self.frames, 52)
        boss.y = min(16, boss.y + 1) if self.boss_life else -24
        if boss.y == 16 and self.frames % 40 == 0:
            self.fire(boss.x + 13, boss.y + 18, self.frames % 120 == 0)
        for pool in self.pools:
            pool.step()
        self.collide()

    def fly(self) -> None:
        ship, speed = self.ship, 1 + self.frames % 2  # A pixel and a half, on average.
        ship.x = max(6, min(self.width - 10, ship.x + speed * (self.held(RIGHT) - self.held(LEFT))))
        ship.y = max(TOP + 8, min(self.height - 12, ship.y + self.held(DOWN) - self.held(UP)))
        if self.held(A) and self.frames >= self.reload:
            self.reload = self.frames + 12
            for gun in range(self.guns):
                self.bolts.spawn(ship.x - 1, ship.y - 8, 6 * (2 * gun + 1 - self.guns), -64)
            if self.frames > self.quiet_until:
                self.play(LASER)

    def steer(self, foe: int) -> None:
        foes, kind, age = self.foes, self.foes.tile(foe), self.foes.age(foe)
        foes.dx[foe] = cosine(3 * age, 20 if kind == FLY else 5)
        if kind == POD:
            if foes.box(foe).overlaps(self.ship):
                foes.remove(foe)
                self.guns, self.score = min(3, self.guns + 1), self.score + 50
                self.play(POWER)
        elif (bolt := self.bolts.first_hit(foes.box(foe))) >= 0:
            self.bolts.remove(bolt)
            self.destroy(foe)
        elif foes.box(foe).overlaps(self.ship):
            self.hurt()
        elif kind != FLY and age % 90 == 50:
            self.fire(foes.x(foe) + 5, foes.y(foe) + 8, kind == JELLY)

    def fire(self, x: int, y: int, is_ring: bool) -> None:
        if is_ring:
            self.orbs.burst(x, y, 6, 11 + self.wave, life=0)
        else:
            self.orbs.aim(self.orbs.spawn(x, y), self.ship.x + 2, self.ship.y + 2, 16 + self.wave)

    def collide(self) -> None:
        if self.boss_life and (bolt := self.bolts.first_hit(self.boss)) >= 0:
            self.boss_life -= 1
            self.foes.spawn(self.bolts.x(bolt) - 5, self.bolts.y(bolt) - 8, 0, 0, BLAST, life=4)
            self.bolts.remove(bolt)
            if not self.boss_life:
                self.explode(self.boss.x + 8, self.boss.y + 4)
        if self.orbs.first_hit(self.ship) >= 0 or self.ship.overlaps(self.boss):
            self.hurt()

    def hurt(self) -> None:
        if not self.safe:
            self.lives, self.safe, self.guns = self.lives - 1, 120, 1
            self.explode(self.ship.x - 6, self.ship.y - 6)
            if not self.lives:
                self.finish("Game over", f"Wave {self.wave}")

    def destroy(self, foe: int) -> None:
        self.score += 5 * self.foes.tile(foe)
        x, y = self.foes.x(foe), self.foes.y(foe)
        self.foes.remove(foe)
        self.explode(x, y)
        if self.random.below(6) == 0:
            self.foes.spawn(x, y, 0, 9, POD)

    def explode(self, x: int, y: int) -> None:
        self.foes.spawn(x, y, 0, 0, BLAST, life=14)
        self.specks.burst(x + 5, y + 5, 5, life=16)
        self.quiet_until = self.frames + 16  # The next shot must not cut the bang short.
        self.play(BANG)

    def on_press(self, button: int) -> None:
        if button == B and self.bombs:
            self.bombs -= 1
            self.orbs.clear()
            self.play(BANG, -12)
            for foe in range(self.foes.count):
                if self.foes.is_alive(foe) and self.foes.tile(foe) < BLAST:
                    self.destroy(foe)

    def draw(self) -> None:
        self.sprite.move(self.ship.x - 6, self.ship.y - 5)  # Only the cockpit can be hit.
        self.sprite.show(self.frames // 4 % 2)
        self.sprite.set_visible(self.safe % 8 < 4)
        self.queen.move(self.boss.x, self.boss.y)
        self.queen.show(self.frames // 8 % 2)
        self.gauge.resize(2 * self.boss_life, 2)
        self.hearts.show(HEARTS[self.lives])
        self.stock.show(BOMBS[self.bombs])
        self.points.show_number(self.score)

    def state(self) -> dict[str, object]:
        """What tests see as board.state."""
        return {"lives": self.lives, "wave": self.wave, "guns": self.guns, "score": self.score}
