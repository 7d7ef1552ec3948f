"""Each game's music, rendered from what the board sends to its speaker at full volume."""

import base64
from itertools import pairwise

import numpy as np
import pytest

from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.start import Start
from tests.support.helpers import memory_with

RATE = 22050
LISTEN_MS = 45_000
LOUDEST = memory_with({"console/option/Volume": b"4"})
UNCOMPRESSED = 28000  # Above this, synthio squeezes its samples.


def listen(game, mode):
    """The music's notes with their times, and every change of what sounds."""
    changes, notes = [], []

    def hear(kind, value):
        if kind in ("wave", "level", "quiet"):
            changes.append((board.machine.now, kind, value))

    with VirtualBoard(Start(game, mode=mode), Rig(memory=LOUDEST, speaker=True), hear) as board:
        while board.machine.now < LISTEN_MS:
            board.wait(50)
            notes += [(board.machine.now, note) for note in board.music[len(notes) :]]
        board.press("A")
        board.wait(50)
        board.press("START")
        board.wait(500)
        assert not board.audio_running
    return notes, changes


def render(changes):
    """The music and the effects apart. An effect's wave is a bare square."""
    tracks, voices = np.zeros((2, (LISTEN_MS + 1000) * RATE // 1000)), {}
    for (now, kind, value), (then, _, _) in pairwise(changes):
        if kind == "wave":
            hz, encoded, voice, level = value
            voices[voice] = [hz, np.frombuffer(base64.b64decode(encoded), np.int16), level]
        elif kind == "level":
            voices[value[0]][2] = value[1]
        else:
            voices.pop(value, None)
        times = np.arange(now * RATE // 1000, then * RATE // 1000)
        for hz, cycle, level in voices.values():
            samples = cycle[(times * hz * len(cycle) / RATE).astype(int) % len(cycle)]
            tracks[int(len(set(cycle)) == 2), times] += samples * level
    return tracks


@pytest.mark.parametrize(
    ("game", "mode"),
    [("bugs", "puzzle"), ("snake", "levels"), ("starfall", "classic"), ("ox", "two-player")],
)
@pytest.mark.sampled(1)
def test_it_is_long_never_sticks_or_clips_and_lies_under_the_effects(game, mode):
    notes, changes = listen(game, mode)
    names = [name for _, name in notes]
    period = next((n for n in range(1, len(names)) if names[n:] == names[:-n]), len(names) - 1)
    assert notes[period][0] >= 20_000
    assert max(later - earlier for (earlier, _), (later, _) in pairwise(notes)) <= 2500
    music, effects = render(changes)
    assert np.abs(music).max() + np.abs(effects).max() < UNCOMPRESSED
    assert np.abs(effects).max() > 3 * np.sqrt(np.mean(music**2)) > 3000
