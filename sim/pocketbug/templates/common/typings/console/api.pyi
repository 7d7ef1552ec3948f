"""What a game may use, for editors and type checkers. Pocketbug's docs/api.md says more."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Final, Protocol, TypeVar, final

from . import colors as colors

RIGHT: Final[int]
DOWN: Final[int]
LEFT: Final[int]
UP: Final[int]
A: Final[int]
B: Final[int]
SELECT: Final[int]

class _Shown(Protocol):
    @property
    def layer(self) -> Any: ...

_D = TypeVar("_D", bound=_Shown)
_V = TypeVar("_V")

class _Task(Protocol):
    running: bool
    def stop(self) -> None: ...

class _Timer(_Task, Protocol):
    period: int
    def restart(self) -> None: ...

class _Random(Protocol):
    def below(self, limit: int, /) -> int: ...

class _Option(Protocol):
    index: int
    def choices(self) -> list[str]: ...

class _Stage(Protocol):
    keys: dict[str, str]
    cells: bytearray
    name: str
    number: int
    has_next: bool
    next_is_open: bool
    is_restart: bool

class _Tilt(Protocol):
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...

class Scene:
    width: int
    height: int
    time_ms: int
    repeats: bool
    def on_press(self, button: int) -> None: ...
    def on_release(self, button: int) -> None: ...
    def on_pen(self, x: int, y: int) -> None: ...
    def on_drag(self, x: int, y: int) -> None: ...
    def on_event(self, event: int) -> None: ...
    def draw(self) -> None:
        """Bring the drawings up to date. Called in every frame."""
    def add(self, drawing: _D) -> _D:
        """Show it over the earlier ones."""
    def sheet(self, name: str, width: int, height: int = 0) -> Sheet:
        """Load a PNG or BMP file from the game's folder, and cut it into tiles."""
    def clear(self) -> None: ...
    def redraw(self) -> None: ...
    def every(self, period: int, action: Callable[[], object]) -> _Timer:
        """Call a function every so many milliseconds."""
    def start(self, steps: Iterator[int]) -> _Task:
        """Run a generator, which yields milliseconds to wait, or 0 for the next frame."""
    def post(self, event: int) -> None: ...
    def held(self, button: int) -> bool: ...
    def play(self, notes: bytes, shift: int = 0) -> None: ...

class BaseGame(Scene):
    """One round of a game."""

    mode: str
    score: int
    random: _Random
    options: dict[str, _Option]
    level: _Stage
    def setup(self) -> None:
        """Make the state, the drawings and the timers."""
    def state(self) -> Mapping[str, object]:
        """The game as a dict of plain data, for tests."""
    def pause_rows(self) -> Sequence[tuple[str, Callable[[], object]] | None]: ...
    def finish(
        self,
        title: str,
        *lines: str,
        tally: str = "",
        onward: bool = False,
        won: bool = False,
        span: tuple[int, int] | None = None,
    ) -> None:
        """End the round with the result screen."""
    def mark_solved(self, perfect: bool = False, keys: dict[str, str] | None = None) -> None: ...
    def next_level(self, name: str = "") -> None: ...
    def light(self, count: int, color: int) -> None: ...
    def stick_is_slanted(self) -> bool: ...

class Sheet:
    width: int
    height: int
    def __init__(self, path: str, width: int, height: int = 0) -> None: ...
    def recolor(self, index: int, color: int) -> None: ...

class _Drawing:
    layer: Any
    def move(self, x: int, y: int) -> None: ...
    def set_visible(self, visible: bool) -> None: ...

class Sprite(_Drawing):
    def __init__(self, sheet: Sheet, tile: int = 0, x: int = 0, y: int = 0) -> None: ...
    def show(self, tile: int) -> None: ...
    def animate(self, tiles: Sequence[int], ms: int, time_ms: int) -> None:
        """Show the one of `tiles` whose turn it is at `time_ms`, when each lasts `ms`."""
    def flip(self, x: bool, y: bool = False) -> None: ...

class Grid(_Drawing):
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
    def place(self, sprite: _Drawing, cell: int) -> None: ...
    def cell_at(self, x: int, y: int) -> int: ...
    def shift_row(self, row: int, pixels: int) -> None: ...
    def move_row(self, row: int, above: int) -> None: ...

class Text(_Drawing):
    def __init__(
        self,
        x: int,
        y: int,
        text: str = "",
        color: int = ...,
        columns: int = 0,
        background: int | None = None,
        scale: int = 1,
    ) -> None: ...
    def show(self, text: str, centered: bool = False) -> None: ...
    def show_number(self, number: int, digits: int = 1) -> None: ...
    def set_color(self, color: int) -> None: ...

class Box(_Drawing):
    def __init__(self, x: int, y: int, width: int, height: int, color: int) -> None: ...
    def resize(self, width: int, height: int) -> None: ...
    def set_color(self, color: int) -> None: ...

@final
class Hitbox:
    """Where something is, for collisions. It draws nothing."""

    x: int
    y: int
    width: int
    height: int
    def __init__(self, x: int, y: int, width: int, height: int) -> None: ...
    def overlaps(self, other: Hitbox) -> bool: ...

@final
class TileMap(_Drawing):
    """A world of tiles, with its camera. All of its x and y are the world's pixels."""

    width: int
    height: int
    camera_x: int
    camera_y: int
    def __init__(
        self,
        sheet: Sheet,
        source: str | Iterable[str],
        solid: Iterable[int] = (),
        ledges: Iterable[int] = (),
        top: int = 0,
    ) -> None: ...
    def add(self, drawing: _D) -> _D:
        """Show it in the world, over the tiles."""
    def places(self, name: str) -> list[Hitbox]:
        """Where the legend, or Tiled's objects, put this name."""
    def slide(self, box: Hitbox, dx: int, dy: int, per: int = 1) -> bool:
        """Move across and then down, in 1/`per` pixels. Return whether a tile was in the way."""
    def is_blocked(self, box: Hitbox, dx: int, dy: int) -> bool: ...
    def tile_at(self, x: int, y: int) -> int: ...
    def touches(self, box: Hitbox, tile: int) -> bool: ...
    def take(self, box: Hitbox, tile: int, leave: int = -1) -> bool:
        """If the box touches such a tile, put `leave` in its place."""
    def set_tile(self, x: int, y: int, tile: int, layer: int = 0) -> None: ...
    def follow(self, box: Hitbox) -> None:
        """Scroll to keep it near the middle."""
    def look_at(self, x: int, y: int) -> None: ...
    def flip_to(self, box: Hitbox, width: int = 0, height: int = 0) -> None:
        """Show the room that it is in."""

class Cursor:
    cell: int
    def __init__(self, columns: int, rows: int, cell: int = 0) -> None: ...
    def move(self, button: int) -> None: ...

tilt: Final[_Tilt]

def brightness() -> int: ...
def tune(notes: str, ms: int = 60) -> bytes:
    """Notes such as "C5 F#5 - Bb4:2": a dash rests, and :2 lasts twice as long."""

def song(notes: str, ms: int = 150) -> list[bytes]:
    """Up to four voices, parted by |."""

def load_song(name: str, ms: int = 150) -> list[bytes]:
    """A song from a text file in the game's folder."""

def music(piece: list[bytes] | None) -> None: ...

_Saved = int | bool | str | bytes | None

def save(name: str, value: _Saved | Callable[[], _Saved], now: bool = False) -> None: ...
def load(name: str, default: _V) -> _V: ...
def ask_text(title: str, text: str, done: Callable[[str], object], limit: int = 20) -> None: ...
def as_typed(text: str) -> str:
    """With straight quotes, plain dashes, and each accent joined to its letter."""

def unload(*modules: str) -> None: ...
