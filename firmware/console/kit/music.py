"""Loops a song under the effects."""

from __future__ import annotations

from array import array

import synthio

from console.engine.tunes import song
from console.hardware.sound import NOISE, NOTE_SIZE, speaker

# The wave, in sixteenths of its height. A rounded square carries well on a tiny speaker, and
# aliases little.
_SHAPE = (0, 10, 16, 14, 12, 14, 16, 10, 0, -10, -16, -14, -12, -14, -16, -10)
_ENVELOPE = synthio.Envelope(attack_time=0.01, decay_time=0.2, sustain_level=0.5, release_time=0.06)

_wave = array("h", _SHAPE)


class _Voice:
    def __init__(self, notes: bytes) -> None:
        self.wait = 0
        self.note = self._tone = synthio.Note(frequency=440, waveform=_wave, envelope=_ENVELOPE)
        self._notes = notes
        self._next = 0
        self._drum = None
        for at in range(0, len(notes), NOTE_SIZE):
            if notes[at] >= NOISE and not self._drum:
                from console.hardware.noise import drum

                self._drum = drum()

    def step(self) -> None:
        notes, at = self._notes, self._next
        speaker.synth.release(self.note)
        if self._drum and notes[at] >= NOISE:
            self.note = self._drum.at(notes[at] - NOISE)
        elif notes[at]:
            self.note = self._tone
            self.note.frequency = synthio.midi_to_hz(notes[at])
        if notes[at]:
            speaker.synth.press(self.note)
        self.wait += notes[at + 1] << 8 | notes[at + 2] or 1
        self._next = (at + NOTE_SIZE) % len(notes)


class _Player:
    def __init__(self, song: list[bytes]) -> None:
        self.song = song
        self._voices = [_Voice(notes) for notes in song]
        self._is_sounding = False

    def advance(self, ms: int) -> None:
        if not self._is_sounding:  # The volume may have changed since.
            self._is_sounding = True
            # All voices together are softer than an effect, and with it stay short of clipping.
            height = speaker.amplitude // max(3, len(self._voices) + 1)
            for index in range(len(_SHAPE)):
                _wave[index] = _SHAPE[index] * height // 16
        speaker.wake()
        for voice in self._voices:
            voice.wait -= ms
            while voice.wait < 0:
                voice.step()

    def rest(self) -> None:
        if self._is_sounding:
            self._is_sounding = False
            for voice in self._voices:
                speaker.synth.release(voice.note)


_player: _Player | None = None


def _is_song(piece: object) -> bool:
    """A song is checked at once, since a later error could not name the author's line."""
    if not isinstance(piece, list):
        return False
    for voice in piece:
        if not isinstance(voice, bytes) or not voice or len(voice) % NOTE_SIZE:
            return False
    return True


def music(piece: list[bytes] | str | None) -> None:
    """Loop a song, or with None stop it. The one that was playing carries on."""
    global _player
    if isinstance(piece, str):
        piece = song(piece)
    if piece is not None and not _is_song(piece):
        raise TypeError('music needs a song, as in music(song("C4 E4 G4")), or None')
    if _player and (not piece or piece != _player.song):
        _player.rest()
        _player = None
    if piece and not _player:
        _player = _Player(piece)
    speaker.music = _player
