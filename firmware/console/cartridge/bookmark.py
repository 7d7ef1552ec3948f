"""What lasts from one visit to the next, and across a restart."""

import os

from console.engine.rng import Random


class Bookmark:
    def __init__(self) -> None:
        self.selected = ""  # The folder that is selected in the launcher.
        self.demo = ""  # The game whose demo was played last.
        seed = os.getenv("POCKETBUG_SEED")
        self.random = Random(int.from_bytes(os.urandom(3), "little") if seed is None else int(seed))


bookmark = Bookmark()
