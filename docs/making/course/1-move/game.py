from console.api import DOWN, LEFT, RIGHT, UP, BaseGame, Box, Hitbox, Sprite, colors


class Game(BaseGame):
    def setup(self):
        self.add(Box(0, 0, self.width, self.height, colors.PINE))
        self.art = self.sheet("sprites.png", 16)
        self.sprite = self.add(Sprite(self.art, 0))
        self.bug = Hitbox(72, 40, 16, 16)
        self.every_frame(self.walk)

    def walk(self):
        self.bug.x += self.held(RIGHT) - self.held(LEFT)
        self.bug.y += self.held(DOWN) - self.held(UP)

    def draw(self):
        self.sprite.move(self.bug.x, self.bug.y)
