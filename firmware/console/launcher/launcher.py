"""The first screen: an icon for each game on the drive, four to a shelf, and the name tag."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors, files
from console.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A
from console.cartridge.bookmark import bookmark
from console.engine import loop
from console.engine.text import COLUMNS, Text, centered, fit
from console.engine.tiles import Box, Sheet, Sprite
from console.hardware.backlight import backlight
from console.launcher import catalogue, mascot
from console.saves.store import store
from console.ui.page import CHOOSE_TUNE, FOOTER, MOVE_TUNE, Page

if TYPE_CHECKING:
    from collections.abc import Callable

_PER_SHELF = const(4)
_ICON = const(32)
_PITCH = const(38)
_LEFT = const(7)
_DEMO_AFTER_MS = const(30_000)
_TAG_X, _TAG_WIDTH, _TAG_HEIGHT = 134, 22, 15
_BOB = const((0, 1, 0, -1))  # For an icon that has only one picture.
_SPARE = (Page.height - 128) // 8  # Pixels to add to each gap.
_TAG_Y = 4 + _SPARE
_TOP = 38 + 3 * _SPARE
_WORDS = _TOP + 42 + 2 * _SPARE


class Launcher(Page):
    screen = "launcher"
    hints = ("", "SELECT settings")
    hint_buttons = (A, SELECT)

    def __init__(
        self, greets: bool, open_folder: Callable[[str], None], play_demo: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._folders = catalogue.folders()
        self._shelved = [each for each in self._folders if each != catalogue.NAME_TAG_FOLDER]
        selected = bookmark.selected
        self._index = self._folders.index(selected) if selected in self._folders else 0
        self._greets = greets
        self._open_folder = open_folder
        self._play_demo = play_demo
        self._demo_timer = self.every(_DEMO_AFTER_MS, self._start_demo)

    def clear(self) -> None:
        """The icons make room for the next shelf's, or for the settings."""
        super().clear()
        self._icons: list[tuple[Sprite | Text, int]] = []

    def build(self) -> None:
        self.add(Box(0, 0, self.width, self.height, colors.NIGHT))
        self.add(Box(0, _TOP + _ICON - 8, self.width, 16, colors.PINE))
        self.add(Box(0, _TOP + _ICON - 9, self.width, 1, colors.MOSS))
        mascot.add_logo(self, 5 + _SPARE, self._greets)
        self.add_footer()
        self._verb = self.add(Text(3, self.height - FOOTER + 2, "", colors.GREY, 6))
        self._frame = self.add(Box(0, 0, _ICON + 4, _ICON + 4, colors.YELLOW))
        self._tag_frame = self.add(
            Box(_TAG_X - 2, _TAG_Y - 2, _TAG_WIDTH + 4, _TAG_HEIGHT + 4, colors.YELLOW)
        )
        if catalogue.NAME_TAG_FOLDER in self._folders:
            tag = Sheet("/console/art/tag.bmp", _TAG_WIDTH, _TAG_HEIGHT)
            self.add(Sprite(tag, 0, _TAG_X, _TAG_Y))
        shelf = self._place() // _PER_SHELF
        folders = self._shelved[shelf * _PER_SHELF : (shelf + 1) * _PER_SHELF]
        self._icons = [self._add_icon(folder, slot) for slot, folder in enumerate(folders)]
        self._add_dots(shelf, (len(self._shelved) - 1) // _PER_SHELF + 1)
        x = -mascot.WIDTH if self._greets else self._x() + 6
        self._mascot = mascot.Mascot(self, x, _TOP - 2 - mascot.HEIGHT)
        self._words: list[Text] = []
        self._greets = False
        self._shown = -1

    def _add_icon(self, folder: str, slot: int) -> tuple[Sprite | Text, int]:
        """Return the icon, and how many pictures it has."""
        x = _LEFT + slot * _PITCH
        self.add(Box(x, _TOP, _ICON, _ICON, colors.DEEP))
        if files.exists(folder + "/icon.bmp"):
            try:
                sheet = Sheet(folder + "/icon.bmp", _ICON)
                return self.add(Sprite(sheet, 0, x, _TOP)), sheet.picture.width // _ICON
            except Exception as error:  # A bad icon must not crash the launcher.
                print(f"{folder}/icon.bmp is not shown: {error}")
        return self.add(Text(x + 9, _TOP + 6, catalogue.id_of(folder)[0].upper(), scale=3)), 0

    def _add_dots(self, shelf: int, shelves: int) -> None:
        pitch = max(1, min(7, 150 // max(1, shelves)))
        for dot in range(shelves if 1 < shelves <= 20 else 0):
            x = (self.width - pitch * shelves) // 2 + pitch * dot
            self.add(Box(x, _TOP + _ICON + 4, 4, 2, colors.WHITE if dot == shelf else colors.MOSS))

    def _is_on_tag(self) -> bool:
        return bool(self._folders) and self._folders[self._index] == catalogue.NAME_TAG_FOLDER

    def _place(self) -> int:
        """The selected game's place on the shelves. The name tag counts as the game before it."""
        if self._is_on_tag() or not self._folders:
            return max(0, self._index - 1)
        return self._shelved.index(self._folders[self._index])

    def _x(self) -> int:
        return _TAG_X - 5 if self._is_on_tag() else _LEFT + self._place() % _PER_SHELF * _PITCH

    def draw(self) -> None:
        if self._shown != self._index:
            self._shown = self._index
            self._frame.move(self._x() - 2, _TOP - 2)
            self._frame.set_visible(not self._is_on_tag())
            self._tag_frame.set_visible(self._is_on_tag())
            self._verb.show("Ⓐ show" if self._is_on_tag() else "Ⓐ play")
            self._describe()
        self._mascot.draw(self._x() + 6, self.time_ms)
        if self._icons and not self._is_on_tag():
            icon, pictures = self._icons[self._place() % _PER_SHELF]
            if isinstance(icon, Sprite) and pictures > 1:
                icon.show(self.time_ms // 250 % pictures)
            else:
                icon.layer.y = _TOP + 6 * (not pictures) - _BOB[self.time_ms // 150 % len(_BOB)]

    def _describe(self) -> None:
        title, tagline, record = "No games", "Put some in /games", ""
        if self._folders:
            folder = self._folders[self._index]
            title, tagline = catalogue.title_and_tagline(folder)
            record = catalogue.record(catalogue.id_of(folder)) if "/games/" in folder else ""
        for _ in self._words:
            self.layers.pop()
        scale = 2 if len(title) <= COLUMNS // 2 else 1
        self._words = [
            self.add(centered(_WORDS + 8 - 4 * scale, fit(title, COLUMNS), colors.WHITE, scale)),
            self.add(centered(_WORDS + 17 + _SPARE // 2, tagline, colors.CYAN)),
            self.add(
                centered(
                    self.height - FOOTER - 10 - _SPARE // 2,
                    store.problem or record,
                    colors.ORANGE if store.problem else colors.YELLOW,
                )
            ),
        ]

    def on_press(self, button: int) -> None:
        self._demo_timer.restart()
        if button == SELECT:
            from console.launcher.settings_menu import SettingsMenu

            loop.push(SettingsMenu())
        elif self._folders and button <= UP:
            self._step(button)
        elif self._folders and button in (A, START):
            self._launch()

    def _step(self, button: int) -> None:
        """With many games, UP and DOWN go a shelf at a time."""
        count, shelf = len(self._shelved), self._place() // _PER_SHELF
        step = 1 if button in (RIGHT, DOWN) else -1
        if button in (UP, DOWN) and count > 2 * _PER_SHELF:
            shelves = (count - 1) // _PER_SHELF + 1
            self._index = self._folders.index(self._shelved[(shelf + step) % shelves * _PER_SHELF])
        else:
            self._index = (self._index + step) % len(self._folders)
        if self._place() // _PER_SHELF != shelf:
            self.clear()
        self.play(MOVE_TUNE)

    def on_body_pen(self, x: int, y: int) -> None:
        slot = max(0, min(_PER_SHELF - 1, (x - _LEFT + 3) // _PITCH))
        place = self._place() - self._place() % _PER_SHELF + slot
        if y >= _TOP + _ICON + 2:
            self.on_press(RIGHT if x >= self.width // 2 else LEFT)
        elif y >= _TOP - 4 and place < len(self._shelved):
            self._index = self._folders.index(self._shelved[place])
            self._launch()
        elif y < _TOP - 4 and x >= _TAG_X - 4 and catalogue.NAME_TAG_FOLDER in self._folders:
            self._index = self._folders.index(catalogue.NAME_TAG_FOLDER)
            self._launch()

    def _launch(self) -> None:
        self.play(CHOOSE_TUNE)
        loop.later(lambda: self._open_folder(self._folders[self._index]))

    def _start_demo(self) -> None:
        demos = [
            catalogue.id_of(each) for each in self._folders if files.exists(each + "/demo.txt")
        ]
        if demos and not backlight.dimmed:
            following = [game for game in demos if game > bookmark.demo] or demos
            bookmark.selected = self._folders[self._index]
            loop.later(lambda: self._play_demo(following[0]))
