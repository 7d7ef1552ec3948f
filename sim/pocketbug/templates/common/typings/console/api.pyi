"""What a game may use. Pocketbug's docs/reference is made from this file, and has examples."""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableSequence, Sequence
from typing import Any, Final, Protocol, TypeVar

from . import colors as colors

RIGHT: Final[int]
"""The right button. The directions are 0 to 3, clockwise from this one."""
DOWN: Final[int]
"""The down button."""
LEFT: Final[int]
"""The left button."""
UP: Final[int]
"""The up button."""
A: Final[int]
"""The A button."""
B: Final[int]
"""The B button."""
SELECT: Final[int]
"""The SELECT button."""

class _Shown(Protocol):
    @property
    def layer(self) -> Any:
        """The displayio Group or TileGrid that shows it."""

_D = TypeVar("_D", bound=_Shown)
_V = TypeVar("_V")
_Saved = int | bool | str | bytes | None

class _Task(Protocol):
    running: bool
    """False once it has ended or been stopped."""
    def stop(self) -> None:
        """Stops it."""

class _Timer(_Task, Protocol):
    period: int
    """A timer's milliseconds, which you may change."""
    def restart(self) -> None:
        """Starts a timer again, with a whole period to go."""

class _Random(Protocol):
    def below(self, limit: int, /) -> int:
        """A random number from 0 to `limit` - 1."""

class _Option(Protocol):
    index: int
    """Which choice is picked. You may set it."""
    def choices(self) -> list[str]:
        """The names of its choices."""

class _Stage(Protocol):
    keys: dict[str, str]
    """Its `key: value` lines."""
    cells: bytearray
    """Its rows, as a byte for each character."""
    name: str
    """Its file's name, which is empty in the editor's test."""
    number: int
    """Its place in the series."""
    has_next: bool
    """Whether a level follows it."""
    next_is_open: bool
    """Whether that one may be played yet."""
    is_restart: bool
    """Whether it was begun again from the pause."""

class _Tilt(Protocol):
    @property
    def x(self) -> int:
        """From -100 (left) to 100 (right)."""
    @property
    def y(self) -> int:
        """From -100 (up) to 100 (down)."""

class Scene:
    """A screen with drawings and timers, such as a game or a page of its help."""

    width: int
    """The screen's width, 160."""
    height: int
    """The screen's height, 160 or 128."""
    time_ms: int
    """The game's time, which stops in a pause."""
    repeats: bool
    """Set it to True, and a held direction presses again and again."""
    def on_press(self, button: int) -> None:
        """Called when a button goes down."""
    def on_release(self, button: int) -> None:
        """Called when it comes up, or when START pauses the game."""
    def on_pen(self, x: int, y: int) -> None:
        """Called when the pen touches."""
    def on_drag(self, x: int, y: int) -> None:
        """Called as the pen moves."""
    def on_event(self, event: int) -> None:
        """Called in the frame after `post`."""
    def draw(self) -> None:
        """Called for every picture, to bring the drawings up to date."""
    def add(self, drawing: _D) -> _D:
        """Shows a drawing over the earlier ones, and returns it."""
    def remove(self, drawing: _Shown) -> None:
        """Takes a drawing off the screen."""
    def sheet(self, name: str, width: int = 0, height: int = 0) -> Sheet:
        """Loads a picture, and cuts it into tiles. They are square unless you give a height."""
    def clear(self) -> None:
        """Removes all drawings."""
    def redraw(self) -> None:
        """Sends the whole screen once, which is quicker when most of it has changed."""
    def every(self, period: int, action: Callable[[], object]) -> _Timer:
        """Calls `action` every `period` milliseconds, starting one period from now, without
        drifting."""
    def every_frame(self, action: Callable[[], object]) -> _Timer:
        """Calls `action` once in each frame, 60 times a second."""
    def start(self, steps: Iterator[int]) -> _Task:
        """Runs a generator as a task. It yields milliseconds to wait, or 0 for the next frame."""
    def post(self, event: int) -> None:
        """Sends an event from 0 to 65535 to `on_event`. A frame can take 16."""
    def held(self, button: int) -> bool:
        """Whether a button is down."""
    def play(self, notes: bytes | str, shift: int = 0) -> None:
        """Plays a tune in place of the last one, `shift` semitones higher."""

class BaseGame(Scene):
    """One round of a game. The console makes a new one for each round."""

    mode: str
    """The name of the mode that is being played."""
    score: int
    """A whole number for you to set. Above 0, it can enter the top five."""
    random: _Random
    """`random.below(n)` is from 0 to n - 1, for n up to 32000. A seed gives the same numbers
    everywhere."""
    options: dict[str, _Option]
    """The options by name. Each has `index`, which you may set, and `choices()`."""
    level: _Stage
    """The level that is being played."""
    view: Any
    """For your own use. It starts as None."""
    def setup(self) -> None:
        """Called once. Make the drawings and the timers here."""
    def state(self) -> Mapping[str, object]:
        """Called by tests. Return a dict of plain data. A bytearray in it is read as [column, row]
        pairs."""
    def pause_rows(self) -> Sequence[tuple[str, Callable[[], object]] | None]:
        """Called at a pause. Return up to six more rows, each (label, action) or None."""
    def finish(
        self,
        title: str,
        *lines: str,
        tally: str = "",
        onward: bool | str = False,
        won: bool = False,
        span: tuple[int, int] | None = None,
    ) -> None:
        """Ends the round and shows its result."""
    def mark_solved(self, perfect: bool = False, keys: dict[str, str] | None = None) -> None:
        """Records a win, with a star if it is perfect. The editor is offered `keys`, such as
        {"par": "7"}."""
    def next_level(self, name: str = "") -> None:
        """Starts a round with the same score, on the next level or on that file."""
    def light(self, count: int, color: int) -> None:
        """Turns on that many of the five lights."""
    def stick_is_slanted(self) -> bool:
        """Whether an analog stick leans left or right."""

class Sheet:
    """A picture cut into tiles, which count from 0 along its rows. `self.sheet` loads one."""

    width: int
    """A tile's width."""
    height: int
    """A tile's height."""
    def __init__(self, path: str, width: int = 0, height: int = 0) -> None: ...
    def recolor(self, index: int, color: int) -> None:
        """Changes one colour of the picture's palette."""

class _Drawing:
    layer: Any
    """The displayio Group or TileGrid that shows it. Any object that has one can be added."""
    def move(self, x: int, y: int) -> None:
        """Puts its top left corner there."""
    def set_visible(self, visible: bool) -> None:
        """Shows or hides it."""

class Sprite(_Drawing):
    """One tile of a sheet. With a file's name for a sheet, it is that whole picture."""

    def __init__(self, sheet: Sheet | str, tile: int = 0, x: int = 0, y: int = 0) -> None: ...
    def show(self, tile: int) -> None:
        """Shows another tile."""
    def animate(self, tiles: Sequence[int], ms: int, time_ms: int) -> None:
        """Shows the one of `tiles` whose turn it is at `time_ms`, when each lasts `ms`."""
    def flip(self, x: bool, y: bool = False) -> None:
        """Mirrors it, or turns it upside down."""

class Grid(_Drawing):
    """A board of tiles. Set one with `grid[row * columns + column] = tile`."""

    def __init__(
        self,
        sheet: Sheet,
        x: int,
        y: int,
        columns: int,
        rows: int,
        tile: int = 0,
        chunk: tuple[int, int] = (4, 4),
    ) -> None: ...
    def __setitem__(self, cell: int, tile: int) -> None: ...
    def place(self, sprite: _Drawing, cell: int) -> None:
        """Moves a sprite on to a cell."""
    def cell_at(self, x: int, y: int) -> int:
        """The cell under a pixel, or -1."""
    def shift_row(self, row: int, pixels: int) -> None:
        """Draws a row lower than its place. It needs `chunk=(columns, 1)`."""
    def move_row(self, row: int, above: int) -> None:
        """Moves a row up, once those in between have been shifted down."""

class Box(_Drawing):
    """A rectangle of one colour."""

    def __init__(self, x: int, y: int, width: int, height: int, color: int) -> None: ...
    def resize(self, width: int, height: int) -> None:
        """Changes its size."""
    def set_color(self, color: int) -> None:
        """Changes its colour."""

class Group(_Drawing):
    """Drawings that move, hide and are removed together."""

    def __init__(self, x: int = 0, y: int = 0) -> None: ...
    def add(self, drawing: _D) -> _D:
        """Adds a drawing, whose place counts from the group's, and returns it."""
    def remove(self, drawing: _Shown) -> None:
        """Takes one out."""
    def clear(self) -> None:
        """Takes all out."""
    def shake(self, pixels: int = 2, ms: int = 250) -> None:
        """Shakes the group from side to side, while the game goes on."""

class Text(_Drawing):
    """A line of text, at a `scale` of 1 to 3. Without `columns` it grows to fit."""

    def __init__(
        self,
        x: int,
        y: int,
        text: object = "",
        color: int = colors.WHITE,
        columns: int = 0,
        background: int | None = None,
        scale: int = 1,
    ) -> None: ...
    def show(self, text: object, centered: bool = False) -> None:
        """Shows other text, or a number."""
    def show_number(self, number: int, digits: int = 1) -> None:
        """Shows a whole number at the right, with zeros before it up to `digits`."""
    def set_color(self, color: int) -> None:
        """Changes its colour."""

class Paragraph(_Drawing):
    """Text that wraps after `columns` characters, or else at the screen's edge."""

    height: int
    """The pixels that its lines take."""
    def __init__(
        self, x: int, y: int, text: object = "", color: int = colors.WHITE, columns: int = 0
    ) -> None: ...
    def show(self, text: object, centered: bool = False) -> None:
        """Shows other text."""
    def set_color(self, color: int) -> None:
        """Changes its colour."""

class Flash(_Drawing):
    """A rim of colour around the screen. Add it last."""

    def __init__(self) -> None: ...
    def show(self, color: int = colors.WHITE, ms: int = 120) -> None:
        """Lights it up for a moment."""

class Hitbox:
    """A rectangle for collisions, which draws nothing. You may change its four numbers."""

    x: int
    """Its left edge."""
    y: int
    """Its top edge."""
    width: int
    """Its width."""
    height: int
    """Its height."""
    def __init__(self, x: int, y: int, width: int, height: int) -> None: ...
    def overlaps(self, other: Hitbox) -> bool:
        """Whether the two share a pixel."""

class _Place(Hitbox):
    properties: dict[str, Any]
    """The properties that the object has in Tiled."""

class Pool(_Drawing):
    """Up to `count` things that move by themselves, each known by its index."""

    count: int
    """How many things it can hold."""
    used: int
    """How many are alive."""
    dx: MutableSequence[int]
    """`dx[index]` is a thing's speed to the right, which you may change."""
    dy: MutableSequence[int]
    """The same, downwards."""
    area: Hitbox
    """Things that leave it are removed. It is the screen, or the map that the pool was added to."""
    partner: int
    """After `first_hit` with another pool, the index in that one."""
    def __init__(
        self,
        sheet: Sheet,
        count: int,
        tile: int = 0,
        size: int = 0,
        frames: int = 1,
        pace: int = 8,
        gravity: int = 0,
    ) -> None: ...
    def spawn(self, x: int, y: int, dx: int = 0, dy: int = 0, tile: int = -1, life: int = 0) -> int:
        """Starts a thing and returns its index, or -1 if the pool is full. A `life` removes it
        after that many steps."""
    def burst(
        self, x: int, y: int, count: int, speed: int = 24, tile: int = -1, life: int = 20
    ) -> None:
        """Starts things that fly apart in a ring."""
    def step(self) -> None:
        """Moves every thing once."""
    def first_hit(self, target: Hitbox | Pool | TileMap) -> int:
        """A thing that touches a box or another pool's thing, or whose middle is in a map's wall;
        or -1."""
    def remove(self, index: int) -> None:
        """Removes a thing."""
    def clear(self) -> None:
        """Removes them all."""
    def is_alive(self, index: int) -> bool:
        """Whether that index is in use."""
    def x(self, index: int) -> int:
        """Its left edge."""
    def y(self, index: int) -> int:
        """Its top edge."""
    def age(self, index: int) -> int:
        """The steps that it has lived."""
    def tile(self, index: int) -> int:
        """The tile that it was given."""
    def show(self, index: int, tile: int) -> None:
        """Gives it another tile."""
    def place(self, index: int, x: int, y: int) -> None:
        """Puts it somewhere else."""
    def aim(self, index: int, x: int, y: int, speed: int) -> None:
        """Sends it towards a point."""
    def box(self, index: int) -> Hitbox:
        """Its hitbox. The pool has only one, which the next call moves."""

class TileMap(_Drawing):
    """A world of tiles with a camera, below a bar of `top` pixels."""

    width: int
    """The world's width."""
    height: int
    """The world's height."""
    camera_x: int
    """The left edge of the view."""
    camera_y: int
    """The top edge of the view."""
    def __init__(
        self,
        sheet: Sheet,
        source: str | Iterable[str],
        solid: Iterable[int] = (),
        ledges: Iterable[int] = (),
        top: int = 0,
    ) -> None: ...
    def load(self, source: str | Iterable[str]) -> None:
        """Changes to another map. Added drawings stay, and solid bodies go."""
    def add(self, drawing: _D) -> _D:
        """Shows a drawing in the world, over the tiles, and returns it."""
    def remove(self, drawing: _Shown) -> None:
        """Takes it out again."""
    def places(self, name: str) -> list[_Place]:
        """A new Hitbox for each place of that name. Its `properties` is a dict of those set in
        Tiled."""
    def find(self, tile: int) -> list[Hitbox]:
        """A new Hitbox for each cell that has this tile."""
    def slide(self, box: Hitbox, dx: int, dy: int, per: int = 1) -> bool:
        """Moves a box across and then down, and says whether something stopped it. With `per=16`
        the steps are sixteenths of a pixel."""
    def is_blocked(self, box: Hitbox, dx: int, dy: int) -> bool:
        """Whether either step would be stopped. With 0, 1: whether it stands on something."""
    def add_solid(self, box: Hitbox) -> None:
        """Makes a box a solid body, such as a person. It may still move."""
    def remove_solid(self, box: Hitbox) -> None:
        """Lets others through it again."""
    def is_solid(self, x: int, y: int) -> bool:
        """Whether a solid tile or body is there."""
    def tile_at(self, x: int, y: int) -> int:
        """The topmost tile there."""
    def touches(self, box: Hitbox, tile: int) -> bool:
        """Whether such a tile is under the box."""
    def take(self, box: Hitbox, tile: int, leave: int = -1) -> bool:
        """If the box touches such a tile, puts `leave` in its place and returns True."""
    def set_tile(self, x: int, y: int, tile: int, layer: int = 0) -> None:
        """Changes the cell there."""
    def animate(self, tile: int, tiles: Iterable[int], ms: int) -> None:
        """Makes every such tile look like each of `tiles` in turn, for `ms` each."""
    def follow(self, box: Hitbox) -> None:
        """Scrolls to keep the box near the middle."""
    def look_at(self, x: int, y: int) -> None:
        """Puts that point in the middle, as far as the edges allow."""
    def flip_to(self, box: Hitbox, width: int = 0, height: int = 0) -> None:
        """Shows the room that the box is in. A room is as large as the view, unless you give a
        size."""

class Cursor:
    """A cell that the player picks with the direction buttons."""

    cell: int
    """The cell that it is on."""
    def __init__(self, columns: int, rows: int, cell: int = 0) -> None: ...
    def move(self, button: int) -> None:
        """Goes one cell, and stops at the edges."""

class _Sounds:
    BLIP: bytes
    """A click, for menus."""
    COIN: bytes
    """Two bright notes."""
    DOOR: bytes
    """A lock that opens."""
    EXPLOSION: bytes
    """A falling rumble."""
    HIT: bytes
    """A blow that lands."""
    HURT: bytes
    """The player is hit."""
    JUMP: bytes
    """A rising slide."""
    LASER: bytes
    """A falling zap."""
    LOSE: bytes
    """A sad ending."""
    POWER_UP: bytes
    """Three rising slides."""
    SWISH: bytes
    """A sword in the air."""
    WIN: bytes
    """A fanfare."""

sounds: Final[_Sounds]
"""Ready tunes: BLIP, COIN, DOOR, EXPLOSION, HIT, HURT, JUMP, LASER, LOSE, POWER_UP, SWISH and
WIN."""
tilt: Final[_Tilt]
"""`tilt.x` and `tilt.y` are -100 to 100, with right and down positive. With no accelerometer they
are 0."""

def say(text: object, then: Callable[[], object] | None = None, name: object = "") -> None:
    """Types text into a box under the speaker's `name`, page by page with A. Then it calls
    `then()`."""

def choose(title: object, rows: Iterable[object], then: Callable[[int], object]) -> None:
    """Shows a menu, and calls `then(index)` unless the player backs out with B."""

def ask_text(title: str, text: str, done: Callable[[str], object], limit: int = 20) -> None:
    """Opens a keyboard on `text`, and calls `done(text)` unless the player backs out."""

def as_typed(text: str) -> str:
    """The text with straight quotes, plain dashes and joined accents, which the font can show."""

def fade(then: Callable[[], object] | None = None, ms: int = 400) -> None:
    """Fades to black, calls `then()`, and fades back."""

def shake(pixels: int = 3) -> None:
    """Jolts the whole screen, for a fifth of a second."""

def sine(angle: int, size: int) -> int:
    """The sine of an angle times `size`: how far down a step of that size goes."""

def cosine(angle: int, size: int) -> int:
    """How far to the right it goes."""

def angle_to(dx: int, dy: int) -> int:
    """The angle of a step, from 0 to 359."""

def tune(notes: str, ms: int = 60) -> bytes:
    """Packs notes for `play`. Each lasts `ms`."""

def song(notes: str, ms: int = 150) -> list[bytes]:
    """Packs one to four voices, parted by |, for `music`. Each loops by itself."""

def load_song(name: str, ms: int = 150) -> list[bytes]:
    """The same, from a text file in the game's folder, in which // begins a comment."""

def music(piece: list[bytes] | str | None) -> None:
    """Loops a song under the effects. None stops it."""

def save(name: str, value: _Saved | Callable[[], _Saved], now: bool = False) -> None:
    """Keeps an int, a bool, a str or bytes, or deletes with None. A function is called for the
    value when that is needed. `now` writes at the end of the frame."""

def load(name: str, default: _V) -> _V:
    """The saved value, or else the default."""

def best_score() -> int:
    """The first of this mode's top five, or 0. Call it in `setup`."""

def brightness() -> int:
    """The light sensor, from 0 to 100. With none it is 50."""

def unload(*modules: str) -> None:
    """Forgets libraries or modules of your own that have done their work, to free their memory."""
