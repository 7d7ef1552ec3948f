from console.api import DOWN, LEFT, RIGHT, UP, BaseGame, Box, Hitbox, Sprite, colors
from console.api import TileMap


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

    def walk(self):
        dx = self.held(RIGHT) - self.held(LEFT)
        dy = self.held(DOWN) - self.held(UP)
        self.garden.slide(self.bug, dx, dy)

    def draw(self):
        self.sprite.move(self.bug.x, self.bug.y)
