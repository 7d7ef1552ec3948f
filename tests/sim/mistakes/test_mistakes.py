"""A beginner's mistakes. In each table, the line that is to blame ends in #."""

import textwrap

import pytest
from PIL import Image

from pocketbug import firmware
from pocketbug.drive.build import layout
from pocketbug.mistakes import check
from tests.support.helpers import make_game

HEAD = """\
import time
from console.api import A, B, BaseGame, Box, Hitbox, Sprite, Text, TileMap, ask_text, colors

class Game(BaseGame):
    def setup(self):
        self.tiles = self.sheet("hero.png", 8)
        self.hero = self.add(Sprite(self.tiles))
        self.label = self.add(Text(0, 0))
        self.coins = [self.add(Sprite(self.tiles)) for _ in range(3)]
        self.lives = 3
    def jump(self): pass
    def blink(self): yield 100
"""
ABOUT = "title: T\nmodes: easy, hard\noption: Speed = Slow, Fast\n"

IN_A_METHOD = [
    ("self.hero.x = 50 #", "write self.hero.move(x, y)"),
    ("for coin in self.coins:\n    coin.y += 1 #", "write coin.move(x, y)"),
    ("self.hero.visible = False #", "write self.hero.set_visible(False)"),
    ("self.label.text = 'Hi' #", "write self.label.show(text)"),
    ("self.add(Sprite('ship.png')) #", "the game's folder has no ship.png"),
    ("self.every_frame(self.jump()) #", "leave out the brackets"),
    ("self.play = True #", "self.play is a method of the console's"),
    ("self.state = 'menu' #", "self.state is a method of the console's"),
    ("self.sheet('ship.png', 8) #", "the game's folder has no ship.png"),
    ("self.sheet('hero', 8) #", "did you mean hero.png?"),
    ("self.sheet('hero.jpg', 8) #", "save it as a PNG"),
    ("self.add(TileMap(self.tiles, 'wrld.txt')) #", "did you mean world.txt?"),
    ("self.every(100, self.jump()) #", "leave out the brackets: self.jump"),
    ("self.every(self.jump, 100) #", "period must be a number, not a function"),
    ("self.every(0.5, self.jump) #", "write 500 for 0.5 seconds"),
    ("self.every(100, lambda ms: 0) #", "gets no arguments"),
    ("ask_text('Name', '', self.jump) #", "give it the parameters (self, value)"),
    ("self.start(self.blink) #", "write self.start(self.blink())"),
    ("self.start(self.jump()) #", "self.jump has no yield"),
    ("self.blink() #", "write self.start(self.blink())"),
    ("self.jump #", "write self.jump()"),
    ("if self.held: pass #", "write self.held(button)"),
    ("self.held('left') #", "write LEFT, without quotes"),
    ("if button == 'a': pass #", "write A, without quotes"),
    ("if button == START: pass #", "a game never gets START"),
    ("if button == A or B: pass #", "write button in (A, B)"),
    ("if button == LEFT: pass #", "write from console.api import LEFT"),
    ("score += 1 #", "write self.score"),
    ("print(lives) #", "write self.lives"),
    ("jump() #", "write self.jump"),
    ("self.won = true #", "did you mean True?"),
    ("print(RED) #", "did you mean colors.RED?"),
    ("random.random() #", "write self.random"),
    ("print(self.scroe) #", "self has no scroe; did you mean score?"),
    ("self.hero.hide() #", "did you mean set_visible(False)?"),
    ("self.random.randint(1, 6) #", "did you mean below(n)?"),
    ("self.label.set_color(colors.red) #", "did you mean RED?"),
    ("self.label.set_color('red') #", "write colors.RED"),
    ("self.label.set_color('#ff8800') #", "write 0xff8800"),
    ("self.hero.move(self.width / 2, 0) #", "x must be a whole number; divide with //"),
    ("self.hero.move(5) #", "write self.hero.move(x, y)"),
    ("self.add(Text(0, 0, colour=1)) #", "Text does not take these arguments"),
    ("self.add(Text('Hi', 0, 0)) #", "x must be a number, not text; write Text(x, y, text"),
    ("self.add(TileMap('hero.png', 'world.txt')) #", "sheet must be a Sheet, not text"),
    ("Text(0, 0, 'Hi') #", "write self.add(Text(...))"),
    ("self.foe = Sprite(self.tiles) #\nself.foe.move(1, 1)", "this Sprite is never shown"),
    ("self.label.show('Score: ' + self.score) #", "write str(self.score)"),
    ("self.lives == 0 #", "write self.lives = 0"),
    ("while True: #\n    self.jump()", "never lets the console go on"),
    ("time.sleep(1) #", "sleep stops the screen"),
    ("input('Name?') #", "use ask_text"),
    ("print(self.level) #", "only for a game with a levels.py"),
    ("if self.mode == 'Hard': pass #", "its modes are easy, hard"),
    ("print(self.options['speed']) #", 'has no option "speed"; did you mean Speed?'),
    ("print(self.options['Size']) #", 'add a line such as "option: Size = Slow, Fast"'),
]
IN_THE_CLASS = [
    ("def on_pres(self, button): pass #", "did you mean def on_press(self, button):?"),
    ("def onKeyDown(self, key): pass #", "did you mean def on_press(self, button):?"),
    ("def set_up(self): pass #", "did you mean def setup(self):?"),
    ("def on_shake(self): pass #", "the console calls setup, draw"),
    ("def update(self): pass #", "write self.every_frame(self.update) in setup"),
    ("def __init__(self): pass #", "write def setup(self):"),
    ("def __init__(self, *given): pass #", "write def setup(self):"),
    ("def on_press(self): pass #", "write def on_press(self, button):"),
    ("def on_press(button): self.jump() #", "write def on_press(self, button):"),
    ("def setup(self): pass #", "setup is already on line 5"),
    ("def draw(self): yield 100 #", "draw cannot wait"),
    ("def draw(self):\n    self.add(Box(0, 0, 1, 1, 0)) #", "move it to setup"),
]
AT_THE_TOP = [
    ("def on_press(self, button): pass #", "indent it"),
    ("Game().run() #", "delete this line"),
    ("from console.api import Spirte #", "did you mean Sprite?"),
    ("import pygame #", "a board has no pygame"),
    ("from board import Board #", "not your board.py; rename your file"),
]
WHOLE = [
    ("from console.api import *\nclass MyGame(BaseGame): pass #", "needs a class named Game"),
    ("class Game: pass #", "write class Game(BaseGame):"),
]


def in_a_method(text):
    return in_the_class("def on_release(self, button):\n" + textwrap.indent(text, "    "))


def in_the_class(text):
    return HEAD + textwrap.indent(text, "    ")


def found(source):
    files = ["game.py", "hero.png", "world.txt", "board.py"]
    return check.find({"game.py": source.encode()}, files, ABOUT)


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        *((in_a_method(text), advice) for text, advice in IN_A_METHOD),
        *((in_the_class(text), advice) for text, advice in IN_THE_CLASS),
        *((HEAD + text, advice) for text, advice in AT_THE_TOP),
        *WHOLE,
    ],
    ids=lambda text: text[-30:],
)
def test_a_mistake_gets_its_line_and_what_to_write(source, advice):
    ((file, line, text),) = found(source)
    assert source.split("\n")[line - 1].endswith("#") and advice in text


@pytest.mark.parametrize(
    "text",
    [
        "def update(self): pass\ndef draw(self): self.update()",
        "def update(self): pass\ndef go(self): self.every(20, self.update)",
        "def __init__(self, *given):\n    super().__init__(*given)",
        "def draw(self):\n    self.hero.x = 160\n    self.hero.move(self.hero.x >> 4, 0)",
        "def play(self): pass\ndef start(self): self.play()\ndef go(self): self.start()",
        "def go(self):\n    self.on_press = self.walk\ndef walk(self, button): pass",
        "def go(self):\n    while True:\n        yield 0",
        "def maker(self): return self.jump\ndef go(self): self.every(1000 / 30, self.maker())",
        "def draw(self):\n    if self.lives == 0:\n        self.add(Text(0, 0, 'Over'))",
        "def go(self):\n    box = Hitbox(0, 0, 1, 1)\n    box.x = 5",
        "def go(self):\n    foe = Sprite(self.tiles)\n    self.coins.append(foe)",
        "def go(self): self.add(TileMap(self.tiles, '#: 1\\n##'))",
        "def go(self): self.sheet('Hero.PNG', 8)",
        "SPEED = 2\ndef go(self, speed=SPEED): pass",
        "@property\ndef fuel(self): pass\n@fuel.setter\ndef fuel(self, litres): pass",
        "def go(self, thing: Unknown) -> Other: pass",
    ],
)
def test_what_works_gets_no_warning(text):
    assert found(in_the_class(text)) == []


TEMPLATES = (firmware.ROOT / "sim/pocketbug/templates").glob("*/game.py")
WORKING = [*TEMPLATES, *firmware.FIRMWARE.glob("games/*/game.py")]


@pytest.mark.parametrize("game", [each.parent for each in WORKING], ids=lambda game: game.name)
def test_our_own_games_get_no_warning(game):
    paths = filter(layout.is_for_board, (path.relative_to(game) for path in layout.walk(game)))
    files = {path.as_posix(): (game / path).read_bytes() for path in paths}
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    assert check.find(sources, files, files["about.txt"].decode()) == []


@pytest.mark.parametrize("command", [["run"], ["pack"]])
def test_a_command_warns_once_and_goes_on(cli, tmp_path, command):
    game = make_game(tmp_path, "def on_pres(self, button): pass")
    assert "probe/game.py:5: warning: nothing calls on_pres" in cli(*command, game).complaint(0)


def test_what_only_play_shows(pocketbug, tmp_path):
    body = """
    def setup(self):
        self.add(Sprite(self.sheet("hero.png", 8), 2))
        self.add(Sprite(self.sheet("hero.png", 8), 1))
        self.add(Text(0, 0, columns=9)).show("two\\nlines")
        self.add(Text(0, 0, "Zoë ♥ ☺"))
        self.add(Text(0, 0, "Who?\\nMe, on a longer line"))
    """
    game = make_game(tmp_path, body)
    Image.new("RGB", (16, 8)).save(game / "hero.png")
    assert [each.partition(".py:")[2] for each in pocketbug(game).warnings] == [
        "6: warning: the sheet has no tile 2; its tiles are 0 to 1",
        "8: warning: a Text with columns has one line; for more, use a Paragraph",
        '9: warning: the font lacks a character of "Zoë ♥ ☺", and shows a ? for it',
    ]


@pytest.mark.parametrize("length", [22, 23])
def test_a_menus_row_gets_a_warning_just_when_it_is_cut(pocketbug, tmp_path, length):
    body = f"def setup(self):\n    choose('Shop', (c * {length} for c in 'ab'), print)"
    board = pocketbug(make_game(tmp_path, body))
    board.wait(100)
    warning = f'6: warning: "{"a" * 23}" is cut short: a row of a menu has 22 characters'
    assert ("b" * length in board.text) == (length == 22)
    assert [each.partition(".py:")[2] for each in board.warnings] == [warning] * (length == 23)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("self.add(Box(0, 0, 4, 4, 1)).move(self.score + 0.5, 0)", "divide with //"),
        ("range(self.score + 0.5)", "divide with //"),
        ("[1][self.score + 0.5]", "divide with //"),
        ("tune('C D E')", "and then its octave"),
        ("1 // 0", ""),
    ],
)
def test_a_puzzling_crash_is_followed_by_advice(pocketbug, tmp_path, vm, line, advice):
    board = pocketbug(make_game(tmp_path, f"def setup(self):\n    {line}"), vm=vm)
    assert board.fault.startswith("games/probe/game.py:6: ")
    assert len(board.warnings) == bool(advice), board.fault
    assert all("game.py:6: warning: " in each and advice in each for each in board.warnings)
