from console.api import DOWN, LEFT, RIGHT, UP, BaseGame, Box, Hitbox, Sprite, colors
from console.api import TileMap
from console.api import Text
from console.api import music, song, sounds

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

    def draw(self):
        self.sprite.move(self.bug.x, self.bug.y)
        self.fruit.move(self.berry.x, self.berry.y)
        self.points.show_number(self.score)
