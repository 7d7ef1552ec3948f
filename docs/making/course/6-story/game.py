from console.api import DOWN, LEFT, RIGHT, UP, BaseGame, Box, Hitbox, Sprite, colors
from console.api import TileMap
from console.api import Text
from console.api import music, song, sounds
from console.api import Pool
from console.api import best_score, load, save, say

SONG = song("C5 E5 G5 E5 F5 A5 G5:2 | C3:4 F3:2 G3:2", ms=180)


class Game(BaseGame):
    def setup(self):
        self.add(Box(0, 0, self.width, self.height, colors.PINE))
        self.art = self.sheet("sprites.png", 16)
        self.tiles = self.sheet("tiles.png", 8)
        top = self.height - 112
        self.garden = self.add(TileMap(self.tiles, "garden.txt", solid=[0], top=top))
        self.sprite = self.garden.add(Sprite(self.art, 0))
        self.bug = Hitbox(72, 40, 16, 16)
        self.every_frame(self.walk)
        self.spots = self.garden.places("berry")
        self.berry = self.spots[0]
        self.fruit = self.garden.add(Sprite(self.tiles, 2))
        self.points = self.add(Text(4, 4, columns=3, color=colors.YELLOW))
        self.every_frame(self.eat)
        music(SONG)
        self.wasps = self.garden.add(Pool(self.art, 4, tile=2, frames=2, size=6))
        self.every(2500, self.send_wasp)
        self.every_frame(self.fly)
        self.add(Text(100, 4, f"Best {best_score()}"))
        self.jam = load("jam", 0)
        if self.jam == 0:
            say("Pick me some berries for my jam. Mind the wasps!", name="Granny")

    def walk(self):
        dx = self.held(RIGHT) - self.held(LEFT)
        dy = self.held(DOWN) - self.held(UP)
        self.garden.slide(self.bug, dx, dy)
        if dx or dy:
            self.sprite.animate((0, 1), 120, self.time_ms)
        if dx:
            self.sprite.flip(dx < 0)

    def eat(self):
        if self.bug.overlaps(self.berry):
            self.score += 1
            self.play(sounds.COIN)
            while self.bug.overlaps(self.berry):
                self.berry = self.spots[self.random.below(len(self.spots))]

    def send_wasp(self):
        wasp = self.wasps.spawn(-15, self.random.below(96))
        self.wasps.aim(wasp, self.bug.x + 8, self.bug.y + 8, 10 + self.score)

    def fly(self):
        self.wasps.step()
        if self.wasps.first_hit(self.bug) >= 0:
            self.sting()

    def sting(self):
        self.jam += self.score
        save("jam", self.jam)
        self.play(sounds.LOSE)
        self.finish("Stung!", f"{self.score} picked", f"{self.jam} in the jam")

    def draw(self):
        self.sprite.move(self.bug.x, self.bug.y)
        self.fruit.move(self.berry.x, self.berry.y)
        self.points.show_number(self.score)
