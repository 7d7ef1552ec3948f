"""Four rooms, a shop, a key and a king. Each room is a .txt file that you can redraw."""

from console.api import (
    DOWN, LEFT, RIGHT, UP, A, BaseGame, Hitbox, Sprite, Text, TileMap,
    choose, colors, fade, load, music, save, say, song, tune,
)  # fmt: skip

GRASS, COIN, DOORWAY, BUSH, GATE, CHEST = 0, 3, 10, 12, 17, 22  # Tiles of tiles.png.
SWORD, SLIME, BAT, KING, EMBER, TORCH, ELDER, CAT = 6, 8, 10, 12, 14, 16, 18, 19  # Of sprites.png.
WALKS = (0, 2, 0, 4)  # The hero's tiles for RIGHT, DOWN, LEFT and UP.
ACTORS = {"slime": SLIME, "bat": BAT, "king": KING, "torch": TORCH, "elder": ELDER, "cat": CAT}
EXITS = {  # Where RIGHT, DOWN, LEFT and UP lead.
    "village": ("wood", "", "", ""),
    "wood": ("pond", "", "village", "cave"),
    "pond": ("", "", "wood", ""),
    "cave": ("", "wood", "", ""),
}
DX, DY = (1, 0, -1, 0), (0, 1, 0, -1)
HEARTS = ("", "♥", "♥♥", "♥♥♥", "♥♥♥♥", "♥♥♥♥♥")
GOALS = ("Find the key at the pond.", "Open the wood's gate.", "Bring back the ember!")
SWISH, HIT, OUCH = tune("A6 D6 G5", 17), tune("G4 C4 G3", 25), tune("A4 F4 D4 A3", 45)
CHIME, FANFARE = tune("B5 E6:3", 40), tune("G5 C6 E6 G6:3", 80)
OUTSIDE = song(
    "G5:2 D5 G5 A5 B5:2 A5 G5:2 E5 G5 E5 D5:3 C5:2 E5 G5 A5:2 G5 E5 D5 E5 F#5 A5 G5:3 -"
    "| G3:2 D4:2 B3:2 D4:2 C4:2 G4:2 G3:2 D4:2 C4:2 G4:2 A3:2 E4:2 D4:2 A3:2 G3:4",
    ms=170,
)
INSIDE = song("E5 - G5 F#5 E5 - B4:2 C5 - E5 D#5 B4:3 - | E3 E4 E3 E4 C4 G3 B3 F#3")


class Actor(Hitbox):
    """A person, a monster or a thing. Its speed is in sixteenths of a pixel."""

    def __init__(self, x: int, y: int, kind: int, sprite: Sprite) -> None:
        super().__init__(x + 2, y + 4, 12, 12)
        self.kind, self.sprite = kind, sprite
        self.life = 6 if kind == KING else 2 if kind == SLIME else 1
        self.dx = self.dy = self.stunned = 0

    def step(self, game: "Game") -> None:
        if self.stunned:
            self.stunned -= 1
        elif self.kind < EMBER and game.random.below(25) == 0:
            way = game.random.below(4)
            self.dx, self.dy = 6 * DX[way], 6 * DY[way]
            if self.kind != SLIME and way != DOWN:  # Bats and the king mostly give chase.
                self.dx = 8 if game.hero.x > self.x else -8
                self.dy = 8 if game.hero.y > self.y else -8
        game.world.slide(self, self.dx, self.dy, per=16)
        self.x, self.y = max(8, min(140, self.x)), max(8, min(88, self.y))  # Keep off the exits.


class Game(BaseGame):
    def setup(self) -> None:
        top = self.height - 112  # The status bar takes what the room leaves.
        self.sprites = self.sheet("sprites.png", 16)
        world = TileMap(self.sheet("tiles.png", 16), "village.txt", solid=range(11, 24), top=top)
        self.world = self.add(world)
        self.sword, self.sprite = world.add(Sprite(self.sprites)), world.add(Sprite(self.sprites))
        self.heading = self.add(Text(4, top - 44, "", colors.ORANGE, columns=12, scale=2))
        self.goal = self.add(Text(4, top - 25, "", colors.GREY, columns=25))
        self.hearts = self.add(Text(4, top - 12, "", colors.RED, columns=5))
        self.add(Text(132, top - 12, "GOLD", colors.ORANGE, columns=4))
        self.purse = self.add(Text(108, top - 12, "", colors.YELLOW, columns=3))

        self.gold, self.quest = load("gold", 0), load("quest", 0)  # `quest` counts the GOALS.
        self.life = self.most_life = load("hearts", 3)
        save("gold", lambda: self.gold)  # The console asks these whenever it saves.
        save("quest", lambda: self.quest)
        self.hero, self.reach = world.places("hero")[0], Hitbox(0, 0, 16, 16)
        self.hero.width = self.hero.height = 10
        self.facing, self.walked, self.swing, self.safe = DOWN, 0, 0, 0
        self.actors: list[Actor] = []
        self.fill("village")
        self.every_frame(self.step)

    def enter(self, room: str) -> None:
        while self.actors:
            self.world.remove(self.actors.pop().sprite)
        self.world.load(f"{room}.txt")
        self.fill(room)

    def fill(self, room: str) -> None:
        self.room, world = room, self.world
        for name in sorted(ACTORS):
            for place in world.places(name):
                actor = Actor(place.x, place.y, ACTORS[name], world.add(Sprite(self.sprites)))
                self.actors.append(actor)
                if actor.kind >= TORCH:
                    world.add_solid(actor)
        for tile, done, quest in ((CHEST, CHEST + 1, 1), (GATE, DOORWAY, 2)):
            for cell in world.find(tile) if self.quest >= quest else ():
                world.set_tile(cell.x, cell.y, done)
        self.hero.x, self.hero.y = (self.hero.x + 5) % 160 - 5, (self.hero.y + 5) % 112 - 5
        self.heading.show("The " + room)
        music(INSIDE if room == "cave" else OUTSIDE)

    def step(self) -> None:
        hero = self.hero
        self.swing, self.safe = max(0, self.swing - 1), max(0, self.safe - 1)
        for way in range(0 if self.swing else 4):
            if self.held(way):
                self.facing, self.walked = way, self.walked + 1
                self.world.slide(hero, 18 * DX[way], 18 * DY[way], per=16)
        self.reach.x = hero.x - 3 + 12 * DX[self.facing]
        self.reach.y = hero.y - 3 + 12 * DY[self.facing]
        if self.world.take(hero, COIN, GRASS):
            self.gold += 1
            self.play(CHIME)
        for actor in self.actors:
            if actor.life and actor.kind < TORCH:
                actor.step(self)
                self.meet(actor)
        x, y = hero.x + 5, hero.y + 5
        way = RIGHT if x >= 160 else DOWN if y >= 112 else LEFT if x < 0 else UP if y < 0 else -1
        if way >= 0:
            self.leave(EXITS[self.room][way])

    def leave(self, room: str) -> None:
        fade(lambda: self.enter(room))

    def meet(self, actor: Actor) -> None:
        if actor.kind == EMBER:
            if actor.overlaps(self.hero):
                self.quest, self.score = 0, self.score + 100 * self.life
                self.play(FANFARE)
                self.finish("The end", "Every lamp is lit!", won=True)
        elif self.swing and not actor.stunned and actor.overlaps(self.reach):
            actor.life, actor.stunned, self.score = actor.life - 1, 16, self.score + 10
            actor.dx, actor.dy = 22 * DX[self.facing], 22 * DY[self.facing]
            self.gold += actor.life == 0
            self.play(HIT)
            if actor.kind == KING and not actor.life:
                actor.kind, actor.life, actor.dx, actor.dy = EMBER, 1, 0, 0
        elif not (self.safe or actor.stunned) and actor.overlaps(self.hero):
            self.life, self.safe = self.life - 1, 80
            self.play(OUCH)
            if not self.life:
                self.finish("You fell", "Your gold is safe")

    def on_press(self, button: int) -> None:
        if button != A or self.swing:
            return
        for actor in self.actors:
            if actor.kind == ELDER and actor.overlaps(self.reach):
                story = "The Slime King stole our ember, and every lamp in the village is cold.\n"
                say(story + GOALS[self.quest], name="Elder")
                return
            if actor.kind == CAT and actor.overlaps(self.reach):
                choose("What will it be?", ("A heart, 10 gold", "Just looking"), self.buy)
                return
        if self.world.take(self.reach, CHEST, CHEST + 1):
            self.quest = 1
            self.play(FANFARE)
            say("You found a key!")
        elif self.quest == 1 and self.world.take(self.reach, GATE, DOORWAY):
            self.quest = 2
            self.play(FANFARE, -12)
        elif self.world.touches(self.reach, GATE):
            say("The gate is locked.")
        else:
            self.swing = 10
            self.play(HIT if self.world.take(self.reach, BUSH, COIN) else SWISH)

    def buy(self, row: int) -> None:
        if row == 0 and self.gold >= 10 and self.most_life < 5:
            self.gold, self.most_life = self.gold - 10, self.most_life + 1
            self.life = self.most_life
            save("hearts", self.most_life)
            self.play(FANFARE)
        elif row == 0:
            say("Sold out!" if self.most_life == 5 else "Try the bushes, friend.", name="Cat")

    def draw(self) -> None:
        self.sprite.move(self.hero.x - 3, self.hero.y - 6)  # The picture is larger than the box.
        self.sprite.show(WALKS[self.facing] + self.walked // 8 % 2)
        self.sprite.flip(self.facing == LEFT)
        self.sprite.set_visible(self.safe % 8 < 4)
        self.sword.move(self.reach.x, self.reach.y - 2)
        self.sword.show(SWORD + self.facing % 2)
        self.sword.flip(self.facing == LEFT, self.facing == UP)
        self.sword.set_visible(self.swing > 0)
        for actor in self.actors:
            actor.sprite.move(actor.x - 2, actor.y - 4)
            actor.sprite.show(actor.kind + (self.time_ms // 250 % 2 if actor.kind < ELDER else 0))
            actor.sprite.set_visible(actor.life > 0 and actor.stunned % 8 < 4)
        self.hearts.show(HEARTS[self.life])
        self.purse.show_number(self.gold)
        self.goal.show(GOALS[self.quest])

    def state(self) -> dict[str, object]:
        """What tests see as board.state."""
        return {"room": self.room, "life": self.life, "gold": self.gold, "quest": self.quest}
