"""The name tag: its buttons, and when its pages change."""

from __future__ import annotations

from micropython import const

from console.api import DOWN, LEFT, RIGHT, SELECT, UP, A, BaseGame, ask_text, load, save

from . import LINK, MAX_LETTERS, MAX_LINK_BYTES, NAME, SECOND_LINE
from .choices import PATTERNS, THEMES, Words, light_color, lights_on
from .qr import Code
from .view import CODE_PAGE, GONE, NAME_PAGE, NOTICE_PAGE, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_HINT_MS = const(4000)
_SINK_MS_A_PIXEL = const(16)
_LIGHTS_HINTS = ["↑↓ " + name for name in ("lights",) + PATTERNS]
_ROOM = f"It holds {MAX_LINK_BYTES} letters, and one with an accent counts twice."
_NO_LIBRARY = "Put adafruit_display_text in lib, or use pocketbug deploy."
_TITLES = const(("Your name", "A second line", "Link for QR code"))


class Game(BaseGame):
    def setup(self) -> None:
        self.words = Words()
        self.view = View(self)
        self.page = NAME_PAGE
        self.theme = load("colors", 0) % len(THEMES)
        self.pattern = load("lights", 0) % len(PATTERNS)
        save("colors", self.theme)  # Saving a value for the first time would be garbage in play.
        save("lights", self.pattern)
        self._quiet_ms = 0  # The hints sink a while after this, the time of the last press.
        self._code: Code | None = None  # Only the newest text's code is worked out to its end.
        self._to_edit = -1  # From within the pause, opening the keyboard would nest too deep.
        self.view.lights_hint.show(_LIGHTS_HINTS[0])
        if self.words.problem:
            self._notify("nametag.txt", self.words.problem)
        self._show_code()
        self._show_name()
        self.every(16, self._open_keyboard)

    def _notify(self, title: str, message: str) -> None:
        self.view.tell(NOTICE_PAGE, title, message)
        self.page = NOTICE_PAGE

    def _show_name(self) -> None:
        self._needs_name = False
        texts = [self.words.texts[NAME] or "Your name", self.words.texts[SECOND_LINE]]
        try:
            self.view.show_name(texts)
        except ImportError:
            self.view.show_plain_name(texts)
            self._notify("A library is missing", _NO_LIBRARY)
        self._show_page()

    def _show_code(self) -> None:
        data, code = self.words.to_encode(), load("code", b"")
        self._code = None
        if not data:
            self.view.tell(CODE_PAGE, "Your QR code", "Press SELECT to type a link for it.")
        elif len(data) > MAX_LINK_BYTES:
            self.view.tell(CODE_PAGE, "Too long for a QR code", _ROOM)
        elif code:
            self.view.show_code(code)
        else:
            self.view.tell(CODE_PAGE, "One moment", "Working out the QR code…")
            self._code = Code(data)
            self.start(self._work_out(self._code, self._code.steps()))

    def _work_out(self, code: Code, steps: Iterator[int]) -> Iterator[int]:
        for _ in steps:
            yield 0
            while self.view.is_changing:  # Those frames have enough to do.
                yield 0
            if code is not self._code:  # The text has been edited since.
                return
        save("code", bytes(code.packed), now=True)
        self._code = None
        self.view.show_code(bytes(code.packed))

    def _show_page(self) -> None:
        self.view.jump_to(self.page, self.theme)

    def on_press(self, button: int) -> None:
        self._quiet_ms = self.time_ms
        if self.page == NOTICE_PAGE and button != SELECT:
            self.page = NAME_PAGE
        elif button == LEFT or button == RIGHT:
            self.theme = (self.theme + (1 if button == RIGHT else -1)) % len(THEMES)
            save("colors", self.theme)
        elif button == UP or button == DOWN:
            self.pattern = (self.pattern + (1 if button == DOWN else -1)) % len(PATTERNS)
            self.view.lights_hint.show(_LIGHTS_HINTS[1 + self.pattern])
            save("lights", self.pattern)
        elif button == SELECT:
            self._edit(LINK if self.page == CODE_PAGE else NAME)
        else:
            self.page = CODE_PAGE if self.page == NAME_PAGE and button == A else NAME_PAGE

    def on_pen(self, x: int, y: int) -> None:
        """A hint does what it says, and the rest turns the page."""
        is_right = x >= self.width // 2
        if y >= self.view.last_row:
            self.on_press(SELECT if is_right else A)
        elif y >= self.view.last_row - 12 and self.page == NAME_PAGE:
            self.on_press(DOWN if is_right else RIGHT)
        else:
            self.on_press(A)

    def _edit_later(self, field: int) -> None:
        self._to_edit = field

    def _open_keyboard(self) -> None:
        if self._to_edit >= 0:
            self._edit(self._to_edit)

    def _edit(self, field: int) -> None:
        self._to_edit = -1
        text, limit = self.words.texts[field], MAX_LINK_BYTES if field == LINK else MAX_LETTERS
        if field == LINK and not text:
            text = "https://"
        ask_text(_TITLES[field], text, lambda typed: self._take(field, typed), limit)

    def _take(self, field: int, text: str) -> None:
        if self.words.type_in(field, "" if text == "https://" else text):
            self._needs_name = field != LINK  # Setting it is slow, so it waits for both lines.
            self._show_code()
        self.page = CODE_PAGE if field == LINK else NAME_PAGE
        if field == LINK and text not in ("https://", self.words.texts[LINK]):
            self._notify("The old link stays", "Too long for a QR code. " + _ROOM)
        self._show_page()
        if field == NAME:
            self._edit(SECOND_LINE)

    def _use_file(self) -> None:
        self.words.use_file()
        self._show_code()
        self._show_name()

    def pause_rows(self) -> list[tuple[str, Callable[[], object]] | None]:
        differs = self.words.from_file not in ([], self.words.texts)
        return [
            ("Edit the name", lambda: self._edit_later(NAME)),
            ("Edit the link", lambda: self._edit_later(LINK)),
            ("Go back to nametag.txt", self._use_file) if differs else None,
        ]

    def draw(self) -> None:
        if self._needs_name:
            self._show_name()
        self.view.step_towards(self.page, self.theme)
        quiet_ms = 0 if self.page == NOTICE_PAGE else self.time_ms - self._quiet_ms
        sunk = max(0, min(GONE, (quiet_ms - _HINT_MS) // _SINK_MS_A_PIXEL))
        self.view.sink_hints(sunk)
        if sunk == GONE:
            self.view.lights_hint.show(_LIGHTS_HINTS[0])
        ms, color = self.time_ms, THEMES[self.theme][4]
        self.light(lights_on(self.pattern, ms), light_color(self.pattern, color, ms))

    def state(self) -> dict[str, object]:
        name, second_line, link = self.words.texts
        return {
            "name": name,
            "line": second_line,
            "link": link,
            "page": ("name", "code", "notice")[self.page],
            "colors": THEMES[self.theme][0],
            "lights": PATTERNS[self.pattern],
        }
