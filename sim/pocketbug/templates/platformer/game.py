"""Run and jump to the flag. world.txt is the map, and rules.py says how the hero moves."""

from console.api import (
    LEFT,
    RIGHT,
    A,
    BaseGame,
    Box,
    Hitbox,
    Sprite,
    Text,
    TileMap,
    colors,
    load,
    music,
    save,
    song,
    tune,
)

from .rules import JUMP, PER, SPRING, Hero, bonus

SOLID = range(6)  # Tiles of tiles.png. Its last is transparent, for where a coin has been.
LEDGE, COIN, SPIKES, PAD, POST, FLOWER, FLAG, POLE, PASSED = range(6, 15)
STAND, WALK, LEAP, SNAIL, BEE = (0,), (1, 0, 2, 0), (3,), (4, 5), (6, 7)  # Tiles of sprites.png.
HEARTS = ("", "♥", "♥♥", "♥♥♥")
TOP = 12  # Below the score.

HOP, CHIME, BOING = tune("C5 G5", 25), tune("B5 E6:2", 35), tune("C4 G4 C5 G5", 30)
OUCH = tune("E4 C4 G3", 60)
SONG = song(
    "E5 G5 C6:2 B5 G5 A5:2 F5 A5 G5 E5 D5:3 - E5 G5 C6:2 D6 B5 G5:2 A5 F5 D5 B4 C5:3 -"
    "| C4:2 G3:2 G3:2 F3:2 F3:2 C4:2 G3:2 B3:2"
)


class Enemy:
    """A snail walks to and fro, and a bee flies up and down."""

    def __init__(self, box: Hitbox, sprite: Sprite, frames: tuple[int, int]) -> None:
        self.box, self.sprite, self.frames = box, sprite, frames
        self.way, self.home = -1, box.y
        self.is_alive = True

    def step(self, world: TileMap) -> None:
        box = self.box
        if self.frames == BEE:
            world.slide(box, 0, 8 * self.way, PER)
            self.way = 1 if box.y < self.home - 20 else -1 if box.y > self.home else self.way
        else:
            is_at_brink = world.tile_at(box.x + 4 + 4 * self.way, box.y + 8) < 0
            if is_at_brink or world.slide(box, 5 * self.way, 0, PER):
                self.way = -self.way


class Game(BaseGame):
    def setup(self) -> None:
        # Scrolling sends only the tiles, so keep the map airy. What stands still is free.
        self.add(Box(0, 0, self.width, self.height - 40, 0x62B8F0))
        hills = self.sheet("hills.png", 80, 40)
        for x in (0, 80):
            self.add(Sprite(hills, 0, x, self.height - 40))
        tiles, sprites = self.sheet("tiles.png", 8), self.sheet("sprites.png", 12)
        world = TileMap(tiles, "world.txt", solid=SOLID, ledges=[LEDGE], top=TOP)
        self.world = self.add(world)
        self.enemies = [
            Enemy(box, world.add(Sprite(sprites)), frames)
            for name, frames in (("snail", SNAIL), ("bee", BEE))
            for box in world.places(name)
        ]
        self.box = world.places("hero")[0]
        self.sprite = world.add(Sprite(sprites))
        self.add(Box(0, 0, self.width, TOP, colors.DEEP))
        self.hearts = self.add(Text(2, 2, "", colors.RED, columns=3))
        self.clock = self.add(Text(36, 2, columns=3))
        self.best = load("best", 0)  # In seconds.
        self.add(Text(56, 2, f"s  best {self.best}" if self.best else "s", colors.GREY))
        self.points = self.add(Text(self.width - 26, 2, "", colors.YELLOW, columns=4))

        self.hero, self.lives, self.safe_until = Hero(), 3, 0
        self.start_x, self.start_y = self.box.x, self.box.y
        music(SONG)
        self.every_frame(self.step)

    def step(self) -> None:
        self.move_hero()
        self.touch_tiles()
        for enemy in self.enemies:
            if enemy.is_alive and abs(enemy.box.x - self.box.x) < self.width:
                enemy.step(self.world)
                self.meet(enemy)

    def on_press(self, button: int) -> None:
        if button == A:
            self.hero.press_jump()

    def on_release(self, button: int) -> None:
        if button == A:
            self.hero.release_jump()

    def move_hero(self) -> None:
        hero, box, world = self.hero, self.box, self.world
        hero.run(RIGHT if self.held(RIGHT) else LEFT if self.held(LEFT) else -1)
        if hero.fall(world.is_blocked(box, 0, 1)):
            self.play(HOP)
        if world.slide(box, hero.dx, 0, PER):
            hero.dx = 0
        if world.slide(box, 0, hero.dy, PER):
            hero.dy = 0
        box.x = max(0, min(world.width - box.width, box.x))

    def touch_tiles(self) -> None:
        box, world = self.box, self.world
        if world.take(box, COIN):
            self.score += 10
            self.play(CHIME)
        tile = world.tile_at(box.x + 4, box.y + 4)  # Only the hero's middle counts for these.
        if tile == PAD and self.hero.dy >= 0:
            self.hero.launch(SPRING)
            self.play(BOING)
        elif tile == POST:
            world.take(box, POST, PASSED)
            self.start_x, self.start_y = box.x, box.y
            self.play(CHIME, 5)
        elif tile == SPIKES:
            self.hurt()
        elif FLAG <= tile <= POLE:
            self.win()
        elif box.y > world.height:
            self.safe_until = 0
            self.hurt()
            box.x, box.y, self.hero.dx, self.hero.dy = self.start_x, self.start_y, 0, 0

    def meet(self, enemy: Enemy) -> None:
        if not self.box.overlaps(enemy.box):
            return
        if enemy.frames == SNAIL and self.hero.dy > 0:
            enemy.is_alive = False
            self.score += 20
            self.hero.launch(JUMP if self.held(A) else JUMP * 2 // 3)
            self.play(BOING, 7)
        else:
            self.hurt()

    def hurt(self) -> None:
        if self.time_ms >= self.safe_until:
            self.lives -= 1
            self.safe_until = self.time_ms + 1500
            self.hero.launch(JUMP // 2)
            self.play(OUCH)
            if self.lives == 0:
                self.finish("Game over")

    def win(self) -> None:
        seconds = self.time_ms // 1000
        is_best = not self.best or seconds < self.best
        if is_best:
            save("best", seconds)
        self.score += bonus(seconds)
        self.finish("You did it!", f"{seconds} s" + ", your fastest" * is_best, won=True)

    def draw(self) -> None:
        hero, box = self.hero, self.box
        self.world.follow(box)
        self.sprite.move(box.x - 2, box.y - 4)  # The picture is larger than the hitbox.
        self.sprite.animate(LEAP if hero.airborne else WALK if hero.dx else STAND, 90, self.time_ms)
        self.sprite.flip(hero.facing == LEFT)
        self.sprite.set_visible(self.time_ms >= self.safe_until or self.time_ms // 100 % 2 == 0)
        for enemy in self.enemies:
            enemy.sprite.set_visible(enemy.is_alive)
            enemy.sprite.animate(enemy.frames, 200, self.time_ms)
            enemy.sprite.flip(enemy.way > 0 and enemy.frames == SNAIL)
            enemy.sprite.move(enemy.box.x - 2, enemy.box.y - 4)
        self.hearts.show(HEARTS[self.lives])
        self.clock.show_number(self.time_ms // 1000)
        self.points.show_number(self.score)

    def state(self) -> dict[str, object]:
        """What tests see as board.state."""
        return {"x": self.box.x, "y": self.box.y, "lives": self.lives, "score": self.score}
