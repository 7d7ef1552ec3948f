"""Ordinary PyBadge and PyGamer programs run unchanged: loops, graphics, input, sound and files."""

import base64
import io
import json
import subprocess
import sys
import wave
from array import array
from contextlib import ExitStack
from textwrap import dedent

import pytest
from PIL import Image

from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.start import Start

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)

SCREEN = """
import board, displayio, time
display = board.DISPLAY
group = display.root_group = displayio.Group()
palette = displayio.Palette(4)
for index, color in enumerate((0, 0xFF0000, 0x00FF00, 0x0000FF)):
    palette[index] = color
bitmap = displayio.Bitmap(16, 16, 4)
grid = displayio.TileGrid(bitmap, pixel_shader=palette)
group.append(grid)
"""
STAY = "\nwhile True: __import__('time').sleep(10)"  # At its end, the terminal would come back.
KEYS = """
import board, keypad, time
def scanner(value_when_pressed=True):
    return keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
        key_count=8, value_when_pressed=value_when_pressed,
    )
"""
SPEAKER = """
import array, audiocore, audioio, board, digitalio, synthio, time
amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
amplifier.switch_to_output(True)
audio = audioio.AudioOut(board.SPEAKER)
"""


@pytest.fixture
def drive(tmp_path):
    def write(*parts, files=None):
        code = "".join(map(dedent, parts))
        for name, data in {"code.py": code, **(files or {})}.items():
            path = tmp_path / "drive" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / "drive"

    return write


@pytest.fixture
def run(drive):
    """Starts a program. Its board's `samples` are the sounds played: time, rate, loop, data."""
    with ExitStack() as boards:

        def switch_on(*parts, board="pybadge", files=None, ends=False):
            parts += () if ends else (STAY,)
            samples = []

            def listen(kind, value):
                if kind == "sample":
                    samples.append((*value[:3], list(array("h", base64.b64decode(value[3])))))

            start = Start(drive=drive(*parts, files=files), board=board)
            started = boards.enter_context(VirtualBoard(start, Rig(speaker=True), listen))
            started.samples = samples
            return started

        yield switch_on


def printed(board):
    assert board.crash == ""
    return [line for line in board.serial.splitlines() if not line.startswith("Note:")]


def pixels(board, *places):
    assert board.crash == ""
    picture = board.picture()
    return [picture.getpixel(place) for place in places]


def bmp(mode, color):
    picture = Image.new("RGB", (5, 3), BLUE)
    picture.putpixel((4, 0), color)
    data = io.BytesIO()
    picture.convert(mode, palette=Image.Palette.ADAPTIVE).save(data, "BMP")
    return data.getvalue()


def test_a_sleeping_loop_keeps_virtual_time_and_is_refreshed_automatically(run):
    board = run(
        SCREEN,
        """
        bitmap.fill(1)
        while True:
            time.sleep(0.25)
            grid.x += 20
            print(time.monotonic())
        """,
    )
    assert pixels(board, (0, 0), (20, 0)) == [RED, BLACK]
    board.wait(600)
    assert printed(board) == ["0.25", "0.5"]
    assert pixels(board, (0, 0), (39, 0), (40, 0), (55, 15)) == [BLACK, BLACK, RED, RED]


def test_a_loop_that_only_watches_the_clock_sees_time_pass(run):
    board = run(
        SCREEN,
        """
        while True:
            if time.monotonic() >= 0.5 and not bitmap[0]:
                bitmap.fill(2)
                print(time.monotonic_ns() // 10_000_000)
        """,
    )
    board.wait(490)
    assert pixels(board, (0, 0)) == [BLACK]
    board.wait(20)
    assert pixels(board, (0, 0)) == [GREEN]
    assert printed(board) == ["50"]


def test_without_auto_refresh_only_refresh_draws_and_it_can_pace_a_loop(run):
    board = run(
        SCREEN,
        """
        display.auto_refresh = False
        bitmap.fill(1)
        time.sleep(0.1)
        while True:
            if display.refresh(target_frames_per_second=20):
                print("frame")
        """,
    )
    board.wait(90)
    assert pixels(board, (0, 0)) == [BLACK]
    board.wait(1010)
    assert pixels(board, (0, 0)) == [RED]
    assert 19 <= len(printed(board)) <= 22


@pytest.mark.parametrize("work", ["pass", "bitmaptools.fill_region(large, 0, 0, 160, 128, 1)"])
@pytest.mark.sampled(1)
def test_a_program_that_never_polls_or_sleeps_does_not_hang_run(drive, tmp_path, work):
    folder = drive(
        SCREEN,
        f"""
        import bitmaptools
        large = displayio.Bitmap(160, 128, 2)
        bitmap.fill(3)
        while True:
            {work}
        """,
    )
    script, png = tmp_path / "script.txt", tmp_path / "screen.png"
    script.write_text("wait 2000\n")
    options = ["--drive", folder, "--board", "pybadge", "--script", script, "--png", png, "--json"]
    command = [sys.executable, "-m", "pocketbug", "run", *options]
    result = subprocess.run(command, capture_output=True, check=True, timeout=60)
    assert json.loads(result.stdout)["screen"] is None
    assert Image.open(png).getpixel((0, 0)) == BLUE


def test_keypad_reports_each_button_in_order_with_its_time(run):
    board = run(
        KEYS,
        """
        import supervisor
        start = supervisor.ticks_ms()
        with scanner() as keys:
            event = keypad.Event()
            while event != keypad.Event(7, False):
                if keys.events.get_into(event) and event.pressed:
                    print(event.key_number, event.timestamp - start)
        keys = scanner(value_when_pressed=False)
        while True:
            if event := keys.events.get():
                print(event)
        """,
    )
    for button in ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT"):
        board.wait(10)
        board.tap(button)
    board.wait(10)
    board.hold("A")
    board.wait(10)
    presses = [f"{key} {10 * key + 10}" for key in range(8)]
    assert printed(board) == [*presses, "<Event: key_number 1 released>"]


def test_the_buttons_can_be_clocked_out_through_digitalio_on_the_chips_pins(run):
    board = run("""
        import board, digitalio, microcontroller, time
        print(microcontroller.pin.PB31 is board.BUTTON_CLOCK)
        clock = digitalio.DigitalInOut(microcontroller.pin.PB31)
        latch = digitalio.DigitalInOut(board.BUTTON_LATCH)
        data = digitalio.DigitalInOut(board.BUTTON_OUT)
        clock.direction = latch.direction = digitalio.Direction.OUTPUT
        while True:
            time.sleep(0.1)
            latch.value = False
            latch.value = True
            for _ in range(8):
                clock.value = False
                print(int(data.value), end="")
                clock.value = True
            print()
    """)
    board.wait(150)
    board.hold("A")
    board.hold("UP")
    board.wait(100)
    assert printed(board) == ["True", "00000000", "01000010"]


def test_the_pygamers_stick_is_analog_and_neopixels_light(run):
    board = run(
        """
        import analogio, board, neopixel, rainbowio, time
        x, y = analogio.AnalogIn(board.JOYSTICK_X), analogio.AnalogIn(board.JOYSTICK_Y)
        lights = neopixel.NeoPixel(board.NEOPIXEL, 5, brightness=0.5, auto_write=False)
        lights[0], lights[4] = (200, 100, 50), rainbowio.colorwheel(0.0)
        while True:
            time.sleep(0.1)
            lights.show()
            print(x.value, y.value)
        """,
        board="pygamer",
    )
    assert board.lights == [BLACK] * 5
    board.wait(150)
    assert board.lights == [(100, 50, 25), BLACK, BLACK, BLACK, (127, 0, 0)]
    board.hold("LEFT")
    board.hold("DOWN")
    board.wait(100)
    assert printed(board) == ["32768 32768", "0 65535"]


def test_labels_tiles_and_terminals_share_the_built_in_font(run):
    board = run(
        SCREEN,
        """
        import terminalio
        from adafruit_display_text import bitmap_label, label
        font = terminalio.FONT
        print(font.get_bounding_box(), font.get_glyph(0x2665), font.get_glyph(65).dy)
        def tiles(**options):
            group.append(displayio.TileGrid(
                font.bitmap, pixel_shader=palette, tile_width=6, tile_height=12, **options
            ))
            return group[-1]
        tiles(default_tile=font.get_glyph(ord("H")).tile_index)
        for y, module in ((20, label), (40, bitmap_label)):
            group.append(module.Label(
                font, text="Hi", color=0xFF0000, anchor_point=(0, 0), anchored_position=(0, y)
            ))
        terminal = terminalio.Terminal(tiles(width=8, height=2, y=60), font)
        time.sleep(0.1)
        terminal.write("gone\\r\\nwrapped Hello")
        time.sleep(0.1)
        terminal.write(b"\\x1b[1;5H\\x1b[K")
        """,
    )
    board.wait(150)
    assert printed(board) == ["(6, 12) None 0"]
    assert board.text == "Hi\nHi\nwrapped\nHello"
    picture = board.picture()
    letters = [picture.crop((0, y, 6, y + 12)) for y in (0, 20, 40, 72)]
    assert letters[0].getbbox() == (0, 2, 5, 10)
    assert len({letter.tobytes() for letter in letters}) == 1
    board.wait(100)
    assert board.text == "Hi\nHi\nwrap\nHello"


def test_printing_shows_on_the_display_until_the_program_takes_it(run):
    board = run("""
        import board, displayio, time
        for number in range(12):
            print("line", number)
        time.sleep(0.1)
        board.DISPLAY.root_group = None
        print("back")
        time.sleep(0.1)
        board.DISPLAY.root_group = displayio.CIRCUITPYTHON_TERMINAL
    """)
    assert board.text.splitlines() == [f"line {number}" for number in range(3, 12)]
    assert {color for _, color in board.picture().getcolors()} == {BLACK, WHITE}
    board.wait(150)
    assert board.picture().getbbox() is None
    board.wait(100)
    assert board.text.endswith("line 11\nback")
    assert board.picture().getbbox()


def test_vectorio_shapes_are_drawn_moved_and_rotated_with_the_display(run):
    board = run(
        SCREEN,
        """
        import vectorio
        def add(shape, **options):
            group.append(shape(pixel_shader=palette, **options))
        add(vectorio.Circle, radius=5, x=30, y=30, color_index=1)
        add(vectorio.Rectangle, width=4, height=2, x=50, y=0, color_index=2)
        add(vectorio.Polygon, points=[(0, 0), (20, 0), (0, 20)], x=70, y=0, color_index=3)
        time.sleep(0.1)
        group[1].location = (30, 60)
        time.sleep(0.1)
        display.rotation = 180
        """,
    )
    places = (35, 30), (35, 35), (53, 1), (54, 1), (72, 2), (88, 18)
    assert pixels(board, *places) == [RED, BLACK, GREEN, BLACK, BLUE, BLACK]
    board.wait(150)
    assert pixels(board, (30, 30), (30, 60)) == [BLACK, RED]
    board.wait(100)
    assert pixels(board, (30, 60), (129, 67)) == [BLACK, RED]


def test_bitmaptools_draws_and_clips_at_the_edges(run):
    board = run("""
        import bitmaptools as tools, displayio, io
        source = displayio.Bitmap(2, 2, 4)
        source[0], source[1] = 1, 2
        def show(draw, *values, **named):
            bitmap = displayio.Bitmap(4, 3, 4)
            bitmap[3, 2] = 3
            draw(bitmap, *values, **named)
            print(*("".join(str(bitmap[x, y]) for x in range(4)) for y in range(3)))
        show(tools.draw_line, -2, -2, 9, 9, 1)
        show(tools.draw_circle, 0, 0, 2, 1)
        show(tools.draw_polygon, bytes((0, 9, 0)), bytes((0, 0, 9)), 1)
        show(tools.fill_region, 1, 1, 3, 9, 2)
        show(tools.boundary_fill, 0, 0, 1, 0)
        show(tools.replace_color, 3, 2)
        show(tools.blit, source, 2, 1, skip_source_index=0)
        show(tools.arrayblit, bytes((1, 2, 3, 0)), 2, 1, 4, 3, skip_index=0)
        show(tools.rotozoom, source, ox=0, oy=0, px=0, py=0, scale=2.0)
        show(tools.readinto, io.BytesIO(bytes((1, 2) * 6)), 8, 2, swap_bytes_in_element=True)
    """)
    assert printed(board) == [
        "1000 0100 0013",
        "0010 0010 1103",
        "1111 1000 1003",
        "0000 0220 0223",
        "1111 1111 1113",
        "0000 0000 0002",
        "0000 0012 0003",
        "0000 0012 0033",
        "1122 1122 0000",
        "2121 2121 2121",
    ]


def test_pictures_files_and_modules_are_found_by_their_paths_on_the_drive(run):
    files = {
        "Art/true.bmp": bmp("RGB", RED),
        "Art/indexed.bmp": bmp("P", GREEN),
        "data/words.txt": "one\r\ntwo",
        "stage.py": "NUMBER = 1",
        "lib/kit/__init__.py": "from .part import NUMBER",
        "lib/kit/part.py": "from . import circular\nNUMBER = const(2)",
        "lib/kit/circular.py": "from . import part",
        "settings.toml": 'NAME = "Ada"',
    }
    board = run(
        SCREEN,
        """
        import adafruit_imageload, builtins, kit, os, stage
        for y, file in ((20, "/art/true.bmp"), (30, open("Art/indexed.bmp", "rb"))):
            picture = displayio.OnDiskBitmap(file)
            group.append(displayio.TileGrid(picture, pixel_shader=picture.pixel_shader, y=y))
        picture, colors = adafruit_imageload.load("/Art/indexed.bmp")
        group.append(displayio.TileGrid(picture, pixel_shader=colors, y=40))
        print(builtins.open("/../data/words.txt").readlines(), os.stat("/data/words.txt")[6])
        assert __import__("kit.part", None, None, True) is kit.part
        print(sorted(os.listdir("/Art")), stage.NUMBER, kit.NUMBER, os.getenv("NAME"))
        """,
        files=files | {"lib/adafruit_imageload/__init__.mpy": b"C\x06"},
    )
    places = (4, 20), (4, 22), (4, 30), (0, 32), (4, 40)
    assert pixels(board, *places) == [RED, BLUE, GREEN, BLUE, GREEN]
    assert printed(board) == ["['one\\r\\n', 'two'] 8", "['indexed.bmp', 'true.bmp'] 1 2 Ada"]


def test_samples_and_wave_files_play_for_their_length_while_the_amplifier_is_on(run):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(array("h", [1000, -1000] * 800).tobytes())
    board = run(
        SPEAKER,
        """
        with audiocore.WaveFile("/beep.wav") as beep:
            audio.play(beep)
            while audio.playing:
                pass
        tone = audiocore.RawSample(array.array("H", [0, 65535]), sample_rate=880)
        audio.play(tone, loop=True)
        time.sleep(1)
        print(audio.playing)
        audio.stop()
        print(audio.playing)
        amplifier.value = False
        audio.play(tone)
        """,
        files={"beep.wav": data.getvalue()},
    )
    board.wait(1300)
    assert printed(board) == ["True", "False"]
    assert board.samples == [
        (0, 8000, False, [1000, -1000] * 800),
        (200, 880, True, [-32768, 32767]),
    ]


def test_synthio_plays_notes_by_number_and_by_frequency(run):
    board = run(
        SPEAKER,
        """
        synth = synthio.Synthesizer(sample_rate=22050, envelope=synthio.Envelope(attack_time=0))
        synth.press(60)
        audio.play(synth)
        time.sleep(0.1)
        synth.change(release=60, press=(64, 67))
        print(synth.pressed)
        note = synthio.Note(frequency=synthio.midi_to_hz(69))
        synth.release_all_then_press(note)
        note.frequency *= 2
        synth.release(note)
        note.frequency *= 2
        print(synth.pressed)
        """,
    )
    assert board.notes == ["C4"]
    board.wait(150)
    assert board.notes == ["C4", "E4", "G4", "A4", "A5"]
    assert printed(board) == ["(64, 67)", "()"]


def test_reload_restarts_the_code_but_not_boot_and_keeps_nvm(run):
    board = run(
        KEYS,
        """
        import microcontroller, supervisor
        keys = scanner()
        microcontroller.nvm[0] += 1
        print("run", microcontroller.nvm[0])
        while not keys.events.get():
            pass
        supervisor.reload()
        """,
        files={"boot.py": "import microcontroller\nmicrocontroller.nvm[0] = 0\nprint('boot')"},
    )
    board.tap("A")
    board.wait(500)
    assert printed(board) == ["boot", "run 1", "run 2"]


@pytest.mark.parametrize("name", ["pybadge", "pygamer"])
def test_pybadger_shows_a_badge_and_has_buttons_lights_sound_and_sensors(run, name):
    board = run(
        """
        from adafruit_pybadger import pybadger
        pybadger.show_badge(name_string="Ada", hello_scale=2, my_name_is_scale=2, name_scale=3)
        print(round(pybadger.acceleration.z), pybadger.light)
        while True:
            button = pybadger.button
            if button.a:
                pybadger.pixels.fill(0x00FF00)
                pybadger.play_tone(440, 0.1)
            elif button.left:
                pybadger.pixels[0] = 0x0000FF
            elif button.right:
                pybadger.pixels[1] = 0x0000FF
            elif button.down:
                pybadger.pixels[2] = 0x0000FF
        """,
        board=name,
    )
    board.wait(100)
    assert printed(board) == ["10 32768"]
    assert board.text == "HELLO\nMY NAME IS\nAda"
    assert pixels(board, (0, 0), (0, 80)) == [RED, WHITE]
    for button in ("A", "LEFT", "RIGHT", "DOWN"):
        board.tap(button)
        board.wait(200)
    assert board.lights == [BLUE] * 3 + [GREEN] * 2
    assert {rate / len(data) for _, rate, _, data in board.samples} == {440}


def test_compiled_libraries_come_from_pip_or_the_message_says_what_is_needed(run):
    compiled = "neopixel adafruit_display_shapes/rect adafruit_no_such homemade asyncio/core"
    files = {f"lib/{name}.mpy": b"C\x06" for name in compiled.split()}
    board = run(
        SCREEN,
        """
        import neopixel
        from adafruit_display_shapes.rect import Rect
        group.append(Rect(0, 0, 4, 4, fill=0xFF0000))
        neopixel.NeoPixel(board.NEOPIXEL, 5).fill(0x0000FF)
        for name in ("adafruit_no_such", "homemade", "adafruit_display_text"):
            try:
                __import__(name)
            except ImportError as error:
                print(error)
        try:
            print(__import__("asyncio").core.__name__)
        except ImportError as error:
            print(error)
        """,
        files=files | {"lib/adafruit_display_shapes/__init__.py": ""},
    )
    assert pixels(board, (3, 3)) == [RED]
    assert board.lights == [BLUE] * 5
    *messages, asyncio = printed(board)
    assert messages == [
        "adafruit_no_such is needed as source; try: pip install adafruit-circuitpython-no-such",
        "homemade is compiled (.mpy); put its .py source on the drive",
        "no module named 'adafruit_display_text'",
    ]
    assert asyncio == "asyncio.core" or asyncio.endswith("install adafruit-circuitpython-asyncio")


def test_a_program_that_writes_never_changes_the_drives_folder(run, tmp_path):
    files = {"boot.py": "import storage\nstorage.remount('/')", "old.txt": "old", "part.py": ""}
    board = run(
        """
        import os, part
        with open("/../new.txt", "w") as file:
            print("saved", 1, file=file)
        os.remove("old.txt")
        os.mkdir("/saves")
        os.rename("new.txt", "/saves/new.txt")
        print(open("/saves/new.txt").read().strip(), "old.txt" in os.listdir())
        """,
        files=files,
    )
    assert printed(board) == ["saved 1 False"]
    board.close()
    found = {path.name: path.read_text() for path in tmp_path.glob("drive/*")}
    assert found == files | {"code.py": found["code.py"]}
    assert [path.name for path in tmp_path.iterdir()] == ["drive"]


def test_select_sleeps_as_the_asyncio_library_needs(run):
    board = run("import select, time\nprint(list(select.poll().ipoll(250)), time.monotonic())")
    board.wait(300)
    assert printed(board) == ["[] 0.25"]


def test_a_crash_names_its_file_and_line_in_a_boards_words(run):
    board = run("import part\npart.load()", files={"part.py": "def load():\n    open('/none')"})
    assert board.failure() == "part.py:2: OSError: [Errno 2] No such file/directory: /none"
    assert "pocketbug" not in board.serial


def test_warnings_print_are_ignored_or_raise(run):
    board = run(
        """
        import warnings
        from adafruit_display_text import outlined_label, scrolling_label
        warnings.warn("soon", FutureWarning)
        warnings.simplefilter("ignore")
        warnings.warn("unseen")
        warnings.simplefilter("error")
        try:
            warnings.warn("raised")
        except Warning as error:
            print(error)
        """
    )
    first, second, *rest = printed(board)
    assert first.startswith("Warning: outlined_") and second.startswith("Warning: scrolling_")
    assert rest == ["FutureWarning: soon", "raised"]
