from console.api import DOWN, LEFT, RIGHT, UP, BaseGame, Box, Hitbox, Sprite, colors
from console.api import TileMap
from console.api import Text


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

    def walk(self):
        dx = self.held(RIGHT) - self.held(LEFT)
        dy = self.held(DOWN) - self.held(UP)
        self.garden.slide(self.bug, dx, dy)

    def eat(self):
        if self.bug.overlaps(self.berry):
            self.score += 1
            while self.bug.overlaps(self.berry):
                self.berry = self.spots[self.random.below(len(self.spots))]

    def draw(self):
        self.sprite.move(self.bug.x, self.bug.y)
        self.fruit.move(self.berry.x, self.berry.y)
        self.points.show_number(self.score)
