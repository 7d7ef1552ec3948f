"""Four rooms, a shop, a key and a king. Each room is a .txt file that you can redraw."""

from console.api import (
    DOWN, LEFT, RIGHT, UP, A, BaseGame, Box, Hitbox, Pool, Sprite, Text, TileMap,
    choose, colors, fade, load, load_song, music, save, say, sounds,
)  # fmt: skip

GRASS, FLOWERS, DOORWAY, BUSH, WATER, GATE, TORCH, CHEST = 0, 2, 9, 11, 12, 18, 19, 25  # tiles.png
SWORD, SLIME, BAT, KING, EMBER, ELDER, CAT = 8, 12, 14, 16, 18, 20, 21  # sprites.png
COIN, HEART, SPARK, KEY = 0, 2, 4, 6  # bits.png
DX, DY = (1, 0, -1, 0), (0, 1, 0, -1)  # For RIGHT, DOWN, LEFT and UP.
EXITS = {
    "village": {RIGHT: "wood"},
    "wood": {LEFT: "village", RIGHT: "pond", UP: "cave"},
    "pond": {LEFT: "wood"},
    "cave": {DOWN: "wood"},
}
HEARTS = ["♥" * count for count in range(6)]
STORY = "The Slime King stole our ember, and every lamp in the village is cold."
GOALS = ("Find a key at the pond", "Open the wood's gate", "Bring back the ember")
OUTSIDE, INSIDE = load_song("outside.txt", 170), load_song("inside.txt", 150)


class Game(BaseGame):
    def setup(self) -> None:
        tiles, sprites = self.sheet("tiles.png", 16), self.sheet("sprites.png", 16)
        bits, top = self.sheet("bits.png", 8), self.height - 112  # The bar takes what is left.
        world = self.world = self.add(TileMap(tiles, "village.txt", solid=range(10, 28), top=top))
        for tile in (FLOWERS, WATER, TORCH):
            world.animate(tile, (tile, tile + 1), 400)
        self.loot, self.folk = world.add(Pool(bits, 4, frames=2)), world.add(Pool(sprites, 2))
        self.foes = world.add(Pool(sprites, 4, size=10, frames=2, pace=14))
        self.sword, self.sprite = world.add(Sprite(sprites)), world.add(Sprite(sprites))
        self.sparks = world.add(Pool(bits, 6, SPARK, frames=2))
        self.pools = (self.loot, self.folk, self.foes, self.sparks)
        self.add(Box(0, 0, self.width, top, colors.NIGHT))
        self.heading = self.add(Text(4, top - 44, "", colors.ORANGE, columns=12, scale=2))
        self.goal = self.add(Text(4, top - 25, "", colors.GREY, columns=25))
        self.hearts = self.add(Text(4, top - 12, "", colors.RED, columns=5))
        self.key = self.add(Sprite(bits, KEY, 76, top - 12))
        self.add(Sprite(bits, COIN, 128, top - 12))
        self.purse = self.add(Text(138, top - 12, "", colors.YELLOW, columns=3))

        self.gold, self.quest = load("gold", 0), load("quest", 0)  # `quest` counts the GOALS.
        self.life = self.most_life = load("hearts", 3)
        save("gold", lambda: self.gold)  # The console asks these whenever it saves.
        save("quest", lambda: self.quest)
        self.hero, self.reach = world.places("hero")[0], Hitbox(0, 0, 16, 16)
        self.hero.width = self.hero.height = 10
        self.facing, self.walked, self.swing, self.safe = DOWN, 0, 0, 0
        self.enter("village")
        self.every_frame(self.step)

    def enter(self, room: str) -> None:
        self.room, self.king_life, world = room, 6, self.world
        world.load(f"{room}.txt")
        for pool in self.pools:
            pool.clear()
        for name, tile in (("slime", SLIME), ("bat", BAT), ("king", KING)):
            for place in world.places(name):
                self.foes.spawn(place.x, place.y, tile=tile)
        for name, tile in (("elder", ELDER), ("cat", CAT)):
            for place in world.places(name):
                self.folk.spawn(place.x, place.y, tile=tile)
                world.add_solid(place)
        for tile, done, quest in ((CHEST, CHEST + 1, 1), (GATE, DOORWAY, 2)):
            for cell in world.find(tile) if self.quest >= quest else ():
                world.set_tile(cell.x, cell.y, done)
        self.hero.x, self.hero.y = (self.hero.x + 5) % 160 - 5, (self.hero.y + 5) % 112 - 5
        self.heading.show(f"The {room}")
        music(INSIDE if room == "cave" else OUTSIDE)

    def step(self) -> None:
        hero = self.hero
        self.swing, self.safe = max(0, self.swing - 1), max(0, self.safe - 1)
        for way in range(4 if not self.swing else 0):
            if self.held(way):
                self.facing, self.walked = way, self.walked + 1
                self.world.slide(hero, 18 * DX[way], 18 * DY[way], per=16)
        self.reach.x = hero.x - 3 + 12 * DX[self.facing]
        self.reach.y = hero.y - 3 + 12 * DY[self.facing]
        for foe in range(self.foes.count):
            if self.foes.is_alive(foe):
                self.think(foe)
        for pool in self.pools:
            pool.step()
        if self.swing:
            self.strike()
        self.touch()
        x, y = hero.x + 5, hero.y + 5
        way = RIGHT if x >= 160 else DOWN if y >= 112 else LEFT if x < 0 else UP if y < 0 else -1
        if way >= 0:
            self.leave(EXITS[self.room][way])

    def leave(self, room: str) -> None:
        fade(lambda: self.enter(room))

    def think(self, foe: int) -> None:
        foes, kind = self.foes, self.foes.tile(foe)
        if kind == SLIME and foes.age(foe) % 50 == 0:
            way = self.random.below(4)
            foes.dx[foe], foes.dy[foe] = 7 * DX[way], 7 * DY[way]
        elif BAT <= kind <= KING and foes.age(foe) % 70 == 40:
            foes.aim(foe, self.hero.x + 5, self.hero.y + 5, 9 if kind == BAT else 13)
        x, y = foes.x(foe) + 8 + foes.dx[foe], foes.y(foe) + 8 + foes.dy[foe]
        if not (8 < x < 152 and 8 < y < 104) or (kind == SLIME and self.world.is_solid(x, y)):
            foes.dx[foe] = foes.dy[foe] = 0

    def touch(self) -> None:
        if (found := self.loot.first_hit(self.hero)) >= 0:
            self.gold += self.loot.tile(found) == COIN
            self.life = min(self.most_life, self.life + (self.loot.tile(found) == HEART))
            self.loot.remove(found)
            self.play(sounds.COIN)
        foe = self.foes.first_hit(self.hero)
        if foe >= 0 and self.foes.tile(foe) == EMBER:
            self.quest, self.score = 0, self.score + 100 * self.life
            self.play(sounds.WIN)
            say("The ember is warm in your hands. Every lamp will burn tonight!", self.win)
        elif foe >= 0 and not self.safe:
            self.life, self.safe = self.life - 1, 80
            self.play(sounds.HURT if self.life else sounds.LOSE)
            if not self.life:
                self.finish("You fell", "Your gold is safe")

    def win(self) -> None:
        self.finish("The end", "The ember is home", won=True)

    def on_press(self, button: int) -> None:
        if button != A or self.swing:
            return
        if (person := self.folk.first_hit(self.reach)) >= 0:
            if self.folk.tile(person) == ELDER:
                say(f"{STORY}\n{GOALS[self.quest]}!", name="Elder")
            else:
                choose("What will it be?", ("A new heart, 10 gold", "Just looking"), self.buy)
        elif self.world.take(self.reach, CHEST, CHEST + 1):
            self.quest = 1
            self.play(sounds.POWER_UP)
            say("You found the cave's key!")
        elif self.quest == 1 and self.world.take(self.reach, GATE, DOORWAY):
            self.quest = 2
            self.play(sounds.DOOR)
        elif self.world.touches(self.reach, GATE):
            say("The gate is locked.")
        else:
            self.swing = 10
            self.play(sounds.SWISH)

    def buy(self, row: int) -> None:
        if row == 0 and self.gold >= 10 and self.most_life < 5:
            self.gold, self.most_life, self.life = self.gold - 10, self.most_life + 1, self.life + 1
            save("hearts", self.most_life)
            self.play(sounds.POWER_UP)
        elif row == 0:
            say("Sold out!" if self.most_life == 5 else "Try the bushes, friend.", name="Cat")

    def strike(self) -> None:
        x, y, foe = self.reach.x + 4, self.reach.y + 4, self.foes.first_hit(self.reach)
        kind = self.foes.tile(foe) if foe >= 0 else None
        if kind == KING and self.king_life > 1:
            self.king_life, self.swing = self.king_life - 1, 0
            self.foes.aim(foe, self.hero.x + 5, self.hero.y + 5, -24)  # He is knocked back.
        elif kind == KING:
            self.foes.clear()
            self.foes.spawn(72, 24, tile=EMBER)
        elif (kind and kind != EMBER) or self.world.take(self.reach, BUSH, GRASS):
            self.foes.remove(foe)
            self.loot.spawn(x, y, tile=COIN if self.random.below(4) else HEART, life=400)
        else:
            return
        self.score += 10 if kind else 1
        self.sparks.burst(x, y, 5, life=12)
        self.play(sounds.HIT)

    def draw(self) -> None:
        self.sprite.move(self.hero.x - 3, self.hero.y - 6)  # The picture is larger than the box.
        self.sprite.show(2 * self.facing + self.walked // 8 % 2)
        self.sprite.set_visible(self.safe % 8 < 4)
        self.sword.move(self.reach.x, self.reach.y - 2)
        self.sword.show(SWORD + self.facing)
        self.sword.set_visible(self.swing > 0)
        self.hearts.show(HEARTS[self.life])
        self.purse.show_number(self.gold)
        self.key.set_visible(self.quest == 1)
        self.goal.show(GOALS[self.quest])

    def state(self) -> dict[str, object]:
        """What tests see as board.state."""
        return {"room": self.room, "life": self.life, "gold": self.gold, "quest": self.quest}
