"""A game that tells what reaches it, and misbehaves when told to."""

_GAME = """\
from console.api import DOWN, UP, A, B, BaseGame, Text, brightness, load, save, tilt


class Game(BaseGame):
    repeats = True

    def setup(self):
        self.log = []
        self.dice = self.random.below(30000)
        self.label = self.add(Text(8, 8, "Zoë ★ one"))
        self.every(50, self.tick)
        print("word one")

    def tick(self):
        self.dice = self.random.below(30000)

    def on_press(self, button):
        self.log.append([self.time_ms, button, self.stick_is_slanted()])
        if button == A:
            save("gold", load("gold", 0) + 1)
        elif button == B and self.held(UP):
            self.add(None)
        elif button == B and self.held(DOWN):
            raise SystemExit

    def on_release(self, button):
        self.log.append([self.time_ms, -1 - button])

    def on_pen(self, x, y):
        self.log.append([self.time_ms, x, y])

    on_drag = on_pen

    def state(self):
        sensed = [tilt.x, tilt.y, brightness()]
        return {"log": self.log, "gold": load("gold", 0), "sensed": sensed, "dice": self.dice}
"""
CRASH_LINE = _GAME.splitlines().index("            self.add(None)") + 1
PROBE = {"game.py": _GAME.encode(), "about.txt": b"title: Probe\nfps: 30\n"}
STARTS_PROBE = {"settings.toml": b'CIRCUITPY_PYSTACK_SIZE = 3072\nPOCKETBUG_GAME = "probe"\n'}
