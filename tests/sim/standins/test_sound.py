"""Samples, mixers, MP3 and synthio, by the voices that they send to the window."""

import base64
import io
from array import array
from contextlib import ExitStack

import numpy as np
import pytest
import soundfile

from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.start import Start
from tests.support.programs import IDLE, attempts, make_drive, printed, wav

SPEAKER = """
import array, audiocore, audioio, audiomixer, audiomp3, board, digitalio, synthio, time
amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
amplifier.switch_to_output(True)
audio = audioio.AudioOut(board.SPEAKER)
def raw(*samples, kind="h", **shape):
    return audiocore.RawSample(array.array(kind, samples), **shape)
"""


@pytest.fixture
def run(tmp_path):
    """Starts a program. Its board's `heard` are the speaker's messages, with samples decoded."""
    with ExitStack() as boards:

        def switch_on(*parts, files=None):
            heard = []

            def listen(kind, value):
                if kind in ("sample", "wave"):
                    value[-3] = list(array("h", base64.b64decode(value[-3])))
                if kind in ("sample", "wave", "level", "quiet"):
                    heard.append((kind, value))

            drive = make_drive(tmp_path, SPEAKER, *parts, IDLE, files=files)
            board = VirtualBoard(Start(drive=drive, board="pybadge"), Rig(speaker=True), listen)
            board.heard = heard
            return boards.enter_context(board)

        yield switch_on


def mp3(hz, seconds, rate):
    data = io.BytesIO()
    tone = 0.5 * np.sin(2 * np.pi * hz * np.arange(int(seconds * rate)) / rate)
    soundfile.write(data, tone, rate, format="MP3")
    return data.getvalue()


def test_a_mixers_voices_play_together_with_their_own_levels_and_ends(run):
    board = run(
        """
        mixer = audiomixer.Mixer(voice_count=2, channel_count=1, sample_rate=10)
        music, effect = mixer.voice
        audio.play(mixer)
        music.level = 0.5
        music.play(raw(1, 2, 3, 4, sample_rate=10), loop=True)
        mixer.play(raw(9, sample_rate=10), voice=1)
        time.sleep(0.5)
        print(music.playing, effect.playing, mixer.playing)
        music.level = 0.25
        time.sleep(0.1)
        music.end()
        while mixer.playing:
            time.sleep(0.05)
        print(time.monotonic(), audio.playing)
        effect.play(raw(7, 8, sample_rate=10), loop=True)
        time.sleep(0.1)
        mixer.stop_voice(1)
        """
    )
    board.wait(1000)
    assert printed(board) == ["True False True", "0.8 True"]
    assert board.heard == [
        ("sample", [0, 10, True, [1, 2, 3, 4], 0, 0.5]),
        ("sample", [0, 10, False, [9], 1, 1]),
        ("level", [0, 0.25]),
        ("sample", [600, 10, False, [3, 4], 0, 0.25]),
        ("sample", [800, 10, True, [7, 8], 2, 1]),
        ("quiet", 2),
    ]


def test_pausing_holds_a_sound_and_the_amplifier_only_hides_it(run):
    board = run(
        """
        audio.play(raw(*range(8), sample_rate=10))
        time.sleep(0.2)
        audio.pause()
        time.sleep(0.3)
        print(audio.paused, audio.playing)
        audio.resume()
        time.sleep(0.1)
        amplifier.value = False
        time.sleep(0.2)
        amplifier.value = True
        time.sleep(0.3)
        with open("beep.wav", "rb") as file:
            audio.play(audiocore.WaveFile(file))
            time.sleep(0.1)
        print(audio.playing)
        """,
        files={"beep.wav": wav([192, 0] * 10, 10, channels=2, kind="B")},
    )
    board.wait(1300)
    assert printed(board) == ["True True", "False"]
    assert [(value[0], value[3]) for kind, value in board.heard if kind == "sample"] == [
        (0, [0, 1, 2, 3, 4, 5, 6, 7]),
        (500, [2, 3, 4, 5, 6, 7]),
        (800, [5, 6, 7]),
        (1100, [16384] * 10),
    ]
    assert [value for kind, value in board.heard if kind == "quiet"] == [0, 1, 3]


def test_an_mp3_is_decoded_and_its_decoder_takes_another_file(run):
    board = run(
        """
        decoder = audiomp3.MP3Decoder(open("low.mp3", "rb"))
        for name in ("low.mp3", "high.mp3"):
            decoder.file = open(name, "rb")
            start = time.monotonic()
            audio.play(decoder)
            time.sleep(0.2)
            print(decoder.sample_rate, decoder.samples_decoded, 320 < decoder.rms_level < 360)
            while audio.playing:
                time.sleep(0.01)
            print(round(time.monotonic() - start, 1))
        decoder.open("low.mp3")
        print(audio.playing)
        """,
        files={"low.mp3": mp3(440, 0.5, 22050), "high.mp3": mp3(1000, 0.3, 16000)},
    )
    board.wait(1200)
    assert printed(board) == ["22050 4410 True", "0.5", "16000 3200 True", "0.3", "False"]
    pitches = [
        np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)
        for _, (_, rate, _, samples, _, _) in board.heard
    ]
    assert pitches == pytest.approx([440, 1000], abs=4)


def test_an_envelope_shapes_a_note_and_a_waveform_colors_it(run):
    board = run(
        """
        envelope = synthio.Envelope(
            attack_time=0.1, decay_time=0.1, sustain_level=0.5, release_time=0.2
        )
        saw = array.array("h", [-100, 0, 100, 200])
        synth = synthio.Synthesizer(sample_rate=25600, waveform=saw, envelope=envelope)
        audio.play(synth)
        synth.press(69)
        for step in range(6):
            if step == 3:
                synth.release(69)
            time.sleep(0.04 if step == 0 else 0.11)
            state, level = synth.note_info(69)
            print(state and state.name, round(level, 1))
        note = synthio.Note(220, waveform=saw, waveform_loop_start=2, amplitude=0.5, bend=1)
        note.envelope = synthio.Envelope(attack_time=0, decay_time=0.1, sustain_level=0)
        synth.press(note)
        time.sleep(0.2)
        print(synth.pressed)
        """
    )
    board.wait(900)
    assert printed(board) == [
        *("ATTACK 0.5", "DECAY 0.7", "SUSTAIN 0.5", "RELEASE 0.2", "None 0.0", "None 0.0", "()")
    ]
    waves = [value for kind, value in board.heard if kind == "wave"]
    assert waves == [[440, [-100, 0, 100, 200], 0, 0.05], [440, [100, 200], 1, 0.25]]
    levels = [value[1] for kind, value in board.heard if kind == "level"]
    assert levels == pytest.approx([0.25, 0.35, 0.25, 0.11], abs=0.03)
    assert [value for kind, value in board.heard if kind == "quiet"] == [0, 1]


def test_a_synthesizer_plays_through_a_mixer(run):
    board = run(
        """
        mixer = audiomixer.Mixer(sample_rate=11025)
        synth = synthio.Synthesizer()
        audio.play(mixer)
        mixer.voice[0].play(synth)
        mixer.voice[0].level = 0.5
        synth.press((57, 127))
        """
    )
    assert board.heard == [("wave", [220, [-32768, 32767], 0, 0.25])]  # 127 is too high.
    assert board.notes == ["A3", "G9"]


def test_what_a_board_refuses(run):
    sound = wav([0] * 8)
    mismatch = "ValueError The sample's {} does not match".format
    expected = {
        "mono.play(raw(0, sample_rate=22050))": mismatch("sample_rate"),
        "mono.play(raw(0, 0, channel_count=2))": mismatch("channel_count"),
        "mono.play(raw(0, kind='b'))": mismatch("bits_per_sample"),
        "mono.play(raw(0, kind='H'))": mismatch("signedness"),
        "mono.play(raw(0), voice=2)": "ValueError Invalid voice",
        "audiomixer.Mixer(voice_count=0)": "ValueError voice_count must be 1-255",
        "audiomixer.Mixer(bits_per_sample=24)": "ValueError bits_per_sample must be 8 or 16",
        "audio.pause()": "RuntimeError Not playing",
        "audio.play('a.wav')": "TypeError 'str' object does not support 'audiosample'",
        "audiocore.WaveFile(open('a.wav'))": "TypeError file must be a file opened in byte mode",
        "audiocore.WaveFile('a.wav', bytearray(2048))": "ValueError buffer length must be 8-1024",
        "audiocore.WaveFile('empty')": "ValueError Invalid file",
        "audiocore.WaveFile('deep.wav')": "ValueError Format not supported",
        "audiocore.WaveFile('cut.wav')": "OSError [Errno 5] Input/output error",
        "audiomp3.MP3Decoder('a.wav')": "RuntimeError Failed to parse MP3 file",
        "audiomp3.MP3Decoder('empty')": "RuntimeError Failed to parse MP3 file",
        "synthio.Envelope(sustain_level=2)": "ValueError sustain_level must be 0-1",
        "synthio.Envelope(attack=1)": "TypeError unexpected keyword argument 'attack'",
        "synthio.Note(1, waveform=bytes(4))": "ValueError waveform must be array of type 'h'",
    }
    files = {"a.wav": sound, "empty": b"", "cut.wav": sound[:36], "deep.wav": wav([0], kind="i")}
    board = run("mono = audiomixer.Mixer(channel_count=1)", attempts(expected), files=files)
    assert printed(board) == list(expected.values())
