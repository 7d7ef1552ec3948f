import pytest

from pocketbug.boards import BUTTONS
from tests.support.helpers import open_game
from tests.support.programs import BLACK, IDLE, RED, attempts, colors_at, make_drive, printed, wav

NAMES = """
names = "UP DOWN LEFT RIGHT X O START SELECT".split()
game.layers = [stage.Sprite(bank, 1, 0, 0)]
game.render_block()
while True:
    game.tick()
    keys = ugame.buttons.get_pressed()
    print("+".join(name for name in names if keys & getattr(ugame, "K_" + name)) or "-")
"""


@pytest.mark.parametrize(
    ("name", "a_and_b"),
    [("pybadge", "X O"), ("pygamer", "O X"), ("picosystem", "O X"), ("palm", "X O")],
)
def test_a_tap_is_seen_once_and_a_hold_until_its_release(run, name, a_and_b):
    board = run(NAMES, board=name)
    board.press(*BUTTONS)
    board.hold("LEFT")
    board.hold("START")
    board.frame(2)
    board.release("LEFT")
    board.release("START")
    board.frame(2)
    *taps, first, second, _, last = printed(board)
    assert taps == f"UP DOWN LEFT RIGHT {a_and_b} START SELECT".split()
    assert (first, second, last) == ("LEFT+START", "LEFT+START", "-")
    assert colors_at(board, (0, 0)) == [RED]


def test_holding_start_for_two_seconds_restarts_at_code_py(run):
    board = run(
        """
        import supervisor
        print("started")
        supervisor.set_next_code_file("other.py")
        while True:
            ugame.buttons.get_pressed()
            game.tick()
        """,
        files={"other.py": "print('other')"},
    )
    for ms, starts in ((1800, 1), (1800, 1), (2500, 2)):
        board.hold("START")
        board.wait(ms)
        board.release("START")
        board.wait(300)
        assert printed(board) == ["started"] * starts


def test_importing_it_claims_the_pins_and_stops_the_display_refreshing(run):
    lines = {
        "ugame.display is board.DISPLAY, ugame.display.auto_refresh": "True False",
        "digitalio.DigitalInOut(board.BUTTON_CLOCK)": "ValueError PB31 in use",
        "digitalio.DigitalInOut(board.SPEAKER_ENABLE)": "ValueError PA27 in use",
        "audioio.AudioOut(board.SPEAKER)": "ValueError PA02 in use",
        "analogio.AnalogIn(board.JOYSTICK_X)": "ValueError PB07 in use",
        "setattr(ugame.display, 'brightness', 0.5)": "RuntimeError Brightness not adjustable",
        "ugame.K_Z": "AttributeError 'module' object has no attribute 'K_Z'",
    }
    board = run(
        attempts(lines),
        """
        palette = displayio.Palette(1)
        palette[0] = 0xFF0000
        board.DISPLAY.root_group = group = displayio.Group()
        group.append(displayio.TileGrid(displayio.Bitmap(8, 8, 1), pixel_shader=palette))
        while True:
            ugame.buttons.get_pressed()
        """,
        setup="import analogio, audioio, board, digitalio, displayio, ugame\n",
        board="pygamer",
        files={"boot.py": "import ugame"},
    )
    board.wait(600)
    assert printed(board) == list(lines.values())
    assert colors_at(board, (0, 0)) == [BLACK]
    (warning,) = board.warnings
    assert warning.endswith("nothing is drawn: importing ugame turned auto_refresh off")


def test_audio_starts_muted_and_plays_an_open_file_again_and_again(run):
    board = run(
        """
        sound, speaker = open("pew.wav", "rb"), ugame.audio.audio
        ugame.audio.play(sound)
        print(speaker.playing)
        ugame.audio.mute(False)
        for loop in (False, False, True):
            ugame.audio.play(sound, loop)
            time.sleep(0.05)
            print(speaker.playing)
            time.sleep(0.1)
            print(speaker.playing)
        ugame.audio.stop()
        print(speaker.playing)
        """,
        IDLE,
        files={"pew.wav": wav([1000] * 800)},
    )
    board.wait(500)
    assert printed(board) == "False True False True False True True False".split()


def test_a_drives_own_ugame_builds_a_display_that_stage_draws_on(run):
    own = """
        import board, busdisplay, busio, displayio, fourwire
        displayio.release_displays()
        spi = busio.SPI(board.TFT_SCK, MOSI=board.TFT_MOSI)
        bus = fourwire.FourWire(spi, command=board.TFT_DC, chip_select=board.TFT_CS)
        display = busdisplay.BusDisplay(bus, b"", width=160, height=128, auto_refresh=False)
        """
    code = "game.layers = [stage.Sprite(bank, 1, 0, 0)]\ngame.render_block()"
    assert colors_at(run(code, IDLE, files={"ugame.py": own}), (0, 0), (16, 0)) == [RED, BLACK]


def test_a_game_runs_from_the_launcher_and_holding_start_returns_there(pocketbug, cli, tmp_path):
    setup = """
        import stage, ugame
        bank, game = stage.Bank.from_bmp16("/bank.bmp"), stage.Stage(ugame.display, 10)
        """
    make_drive(tmp_path / "Toy", setup, NAMES)
    assert cli("bundle", "drive", "--program", "Toy").status == 0
    board = pocketbug(drive=tmp_path / "drive", board="pybadge")
    open_game(board, "Toy")
    board.wait(200)
    assert colors_at(board, (0, 0)) == [RED]
    board.hold("START")
    board.wait(2500)
    assert (board.screen, board.failure()) == ("launcher", "")
