"""Each mode tries one part of the page. `report` prints all that reaches it."""

import time

import displayio
import supervisor

from console.api import (
    DOWN,
    LEFT,
    SELECT,
    UP,
    A,
    B,
    BaseGame,
    Box,
    ask_text,
    brightness,
    load,
    music,
    save,
    song,
    tilt,
    tune,
)

NAMES = ("RIGHT", "DOWN", "LEFT", "UP", "A", "B", "START", "SELECT", "PEN")
BEEP = tune("A5", ms=400)


class Game(BaseGame):
    def setup(self):
        self.readings = []
        self.add(Box(0, 0, 160, 40, 0x3F74E8))
        if self.mode == "layers":
            self.add_layers()
        else:
            self.every(100, self.sense)
        print("ready", self.height, load("presses", 0))

    def add_layers(self):
        self.bitmap, self.palette = displayio.Bitmap(12, 10, 16), displayio.Palette(13)
        for pixel in range(120):
            self.bitmap[pixel] = pixel * 7 % 16
        for index in range(13):
            self.palette[index] = index * 0x13579B & 0xFFFFFF
        self.palette.make_transparent(2)
        self.group = displayio.Group(scale=2, x=-7, y=-3)
        for flags in range(8):
            shape = {"width": 3, "height": 2, "tile_width": 6, "tile_height": 5}
            grid = displayio.TileGrid(self.bitmap, pixel_shader=self.palette, **shape)
            grid.x, grid.y, grid[1], grid[5] = 11 * flags, 8 * flags, 3, 2
            grid.flip_x, grid.flip_y, grid.transpose_xy = (flags & bit > 0 for bit in (1, 2, 4))
            self.group.append(grid)
        self.layers.append(self.group)
        self.start(self.change_layers())

    def change_layers(self):
        """Each kind of change has a frame to itself."""
        yield 40
        self.palette[5] = 0xFF8040
        yield 0
        self.bitmap[3, 3] = 1
        yield 0
        self.group[0][4] = self.group[5][2] = 1
        yield 0
        self.group[2].x -= 9
        yield 0
        self.group[7].hidden = True
        yield 0
        self.group[4].flip_y = True
        yield 0
        self.group.append(self.group.pop(1))
        yield 0
        self.group[3].pixel_shader = displayio.Palette(4)

    def sense(self):
        reading = [tilt.x, tilt.y, brightness()]
        if reading not in self.readings[-1:]:
            self.readings.append(reading)
            print("sense", *reading)

    def on_press(self, button):
        print("press", NAMES[button])
        save("presses", load("presses", 0) + 1)
        if self.mode == "crash":
            raise ValueError("<img src=x>")
        if self.mode == "exit":
            raise SystemExit("<img src=x>")
        if self.mode == "recurse":
            self.recurse()
        if self.mode == "reload":
            supervisor.reload()
        if self.mode == "missing":
            try:
                open("/nothing.txt").close()
            except OSError as error:
                print(error.errno, error.args[-1])
        if button == SELECT and self.held(UP):
            self.score = 5
            self.finish("Over")
        if button == SELECT and self.held(LEFT):
            ask_text("Name", "", lambda text: print("named", text))
        if self.mode == "spin" or button == SELECT and self.held(DOWN):
            self.spin()
        while self.mode == "stubborn":
            try:  # noqa: SIM105 (a board has no contextlib)
                time.sleep(0.25)
            except BaseException:
                pass
        while self.mode == "sleep":
            time.sleep(0.5)
        if button == A:
            self.play(BEEP)
            self.light(2, 0x00FF00)
        elif button == B:
            music(song("A3", ms=2000))

    def spin(self):
        print("spinning")
        while True:
            pass

    def recurse(self):
        self.recurse()

    def on_release(self, button):
        print("release", NAMES[button])

    def on_pen(self, x, y):
        print("pen", x, y)

    def on_drag(self, x, y):
        print("drag", x, y)

    def pause_rows(self):
        print("paused")
        return []

    def state(self):
        return {"readings": {1} if self.mode == "set" else self.readings, "ms": self.time_ms}
