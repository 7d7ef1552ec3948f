import json

from PIL import Image

from tests.support.programs import (
    BLACK,
    BLUE,
    GREEN,
    IDLE,
    RED,
    WHITE,
    attempts,
    colors_at,
    make_drive,
    printed,
)

SHOOTER = """
import random, stage, ugame
bank = stage.Bank.from_bmp16("bank.bmp")
game = stage.Stage(ugame.display, 60)
ship = stage.Sprite(bank, 1, 72, 100)
rocks = [stage.Sprite(bank, 2, random.randrange(144), random.randrange(128)) for _ in range(20)]
score = stage.Text(20, 16)
game.layers = [score, ship] + rocks + [stage.Grid(bank, 10, 8)]
game.render_block()
frames = 0
while True:
    frames += 1
    if ugame.buttons.get_pressed() & ugame.K_RIGHT:
        ship.move(ship.x + 1, ship.y)
    for rock in rocks:
        rock.move(rock.x, (rock.y + 1) % 128)
    score.cursor(0, 0)
    score.text("frame %d x %d" % (frames, ship.x))
    game.render_block(0, 0, 160, 8)
    game.render_sprites([ship] + rocks)
    game.tick()
"""


def test_only_what_is_rendered_reaches_the_panel(run):
    board = run(
        """
        hero = stage.Sprite(bank, 1, 0, 0)
        game.layers = [hero, ground]
        game.tick()
        game.render_block()
        game.tick()
        hero.move(40, 0)
        game.render_block(40, 0, 56, 16)
        game.tick()
        game.render_sprites([hero])
        game.tick()
        hero.x = 100
        ground.tile(0, 0, 2)
        game.render_sprites([hero])
        """,
        IDLE,
    )
    seen = []
    for _ in range(5):
        seen.append(colors_at(board, (0, 0), (40, 0), (100, 0)))
        board.frame()
    assert seen == [
        [BLACK, BLACK, BLACK],
        [RED, BLUE, BLUE],
        [RED, RED, BLUE],  # The smear.
        [BLUE, RED, BLUE],
        [BLUE, RED, BLUE],  # Neither a new x nor a new tile shows by itself.
    ]


def test_rotations_turn_clockwise_and_then_mirror(run):
    board = run(
        """
        game.layers = [stage.Sprite(bank, 5, 16 * n, 0, rotation=n) for n in range(8)]
        game.render_block()
        """,
        IDLE,
    )
    picture = board.picture()
    dots = [picture.crop((16 * n, 0, 16 * n + 16, 16)).getbbox()[:2] for n in range(8)]
    assert dots == [(1, 0), (15, 1), (14, 15), (0, 14), (14, 0), (0, 1), (1, 15), (15, 14)]


def test_grids_walls_scrolling_and_buffers_that_change_in_place(run):
    board = run(
        """
        odd = stage.Grid(bank, 3, 1)
        odd.tile(1, 0, 1)
        odd.tile(2, 0, 2)
        odd.tile(3, 0, 3)
        print([odd.tile(x, 0) for x in range(-1, 4)], odd.buffer == b"\\x01\\x20")
        walls = stage.WallGrid(odd, (1,), bank)
        print([[walls.tile(x, y) for x in range(4)] for y in range(2)], walls.x, walls.y)
        game.layers = [odd]
        game.render_block()
        game.tick()
        game.vx = 16
        bank.palette[1] = 0xFFFF
        odd.buffer[1] = 0x00
        game.render_block()
        """,
        IDLE,
    )
    places = [(16 * n, 0) for n in range(5)]
    assert printed(board) == ["[0, 0, 1, 2, 0] True", "[[0, 8, 4, 0], [0, 2, 1, 0]] -8 -8"]
    assert colors_at(board, *places) == [BLUE, RED, GREEN, BLUE, BLACK]
    board.frame()
    assert colors_at(board, *places) == [WHITE, BLUE, BLUE, BLACK, BLACK]


def test_a_scaled_stage_doubles_its_pixels(run):
    board = run(
        """
        game = stage.Stage(ugame.display, scale=2)
        words = stage.Text(4, 1)
        words.move(0, 20)
        words.text("Big")
        game.layers = [words, stage.Sprite(bank, 5, 10, 3)]
        game.render_block()
        print(game.width, game.height)
        """,
        IDLE,
    )
    assert printed(board) == ["80 64"]
    assert board.picture().crop((0, 0, 160, 30)).getbbox() == (22, 6, 24, 8)
    assert board.text == "Big"


def test_the_boards_text_is_what_was_drawn_and_can_be_seen(run):
    board = run(
        """
        top, hidden = stage.Text(10, 2), stage.Text(10, 1)
        top.move(4, 4)
        print(top.text("Score: 1\\n"), top.text("Hi!", True), top.char(0, 0))
        hidden.move(0, 64)
        hidden.text("behind")
        game.layers = [top, ground, hidden]
        game.render_block()
        game.tick()
        top.char(7, 0, "2")
        game.tick()
        game.render_block(60, 0, 160, 12)
        game.tick()
        import displayio
        ugame.display.root_group = displayio.Group()
        ugame.display.refresh()
        """,
        IDLE,
    )
    assert printed(board) == ["(64, 8) (24, 16) S"]
    assert colors_at(board, (4, 4), (5, 6), (6, 6)) == [BLUE, WHITE, BLACK]  # Ink and outline.
    assert board.picture().getpixel((5, 13))[0] > board.picture().getpixel((5, 13))[2] == 0
    seen = []
    for _ in range(4):
        seen.append(board.text)
        board.frame()
    assert seen == ["Score: 1\nHi!", "Score: 1\nHi!", "Score: 2\nHi!", ""]


def test_values_and_refusals_are_a_boards(run):
    expected = {
        "stage.color565(255, 128, 8)": str(0xFC01),
        "stage.collide(0, 0, 4, 4, 4, 4), stage.collide(0, 0, 4, 4, 5, 0, 9, 9)": "True False",
        "len(stage.FONT), len(stage.PALETTE)": "2048 32",
        "len({stage.FONT[at : at + 16] for at in range(16, 2048, 16)})": "127",
        "stage.Sprite(bank, 0, 1.5, 0)": "TypeError can't convert float to int",
        "stage.Sprite(bank, 0, 0, 0).move(1.5, 0)": "None",
        "stage.Sprite(bank, 0, 0, 0).set_frame(0.5)": "TypeError can't convert float to int",
        "stage.Grid(stage.Bank(bytes(100), bytes(32)))": "ValueError graphic length must be 2048",
        "stage.Grid(bank, palette=bytes(30))": "ValueError palette length must be 32",
        "stage.Grid(bank, buffer=bytearray(31))": "ValueError map buffer too small",
        "stage.Grid(stage.Bank())": "TypeError object with buffer protocol required",
        "stage.Text(2, 2, buffer=bytearray(3))": "ValueError chars buffer too small",
        "stage.Text(2, 2).text('€')": "OverflowError value must fit in 1 byte(s)",
        "ground.tile(0, 0, 16)": "OverflowError value must fit in 1 byte(s)",
        "game.render_block(0.5, 0, 9, 9)": "TypeError can't convert float to int",
        "[(t.cursor(9, 9), t.column, t.row) for t in [stage.Text(8, 2)]]": "[(None, 1, 7)]",
    }
    assert printed(run(attempts(expected), IDLE)) == list(expected.values())


def test_subclasses_may_redefine_what_a_boards_constructors_do_not_call(run):
    board = run(
        """
        class Hero(stage.Sprite):
            def __init__(self):
                super().__init__(bank, 1, 0, 0)
            def move(self):
                super().move(self.x + 16, self.y)
            def set_frame(self):
                self.layer.frame(2, 0)
        class Game(stage.Stage):
            def render_block(self):
                super().render_block()
        class Art(stage.Bank):
            pass
        hero, game = Hero(), Game(ugame.display)
        hero.move()
        hero.set_frame()
        hero.update()
        game.layers = [hero]
        game.render_sprites([hero])
        print(type(Art.from_bmp16("bank.bmp")).__name__)
        """,
        IDLE,
    )
    assert colors_at(board, (0, 0), (16, 0)) == [BLACK, GREEN]
    assert printed(board) == ["Art"]


def test_tick_keeps_a_beat_and_a_frame_lasts_until_the_next(run):
    board = run(
        """
        for late in (0, 0.03, 0.25, 0):
            time.sleep(late)
            game.tick()
            print(time.monotonic())
        while True:
            game.tick()
        """
    )
    board.wait(480)
    assert printed(board) == ["0.1", "0.2", "0.45"]
    board.frame(3)
    assert board.machine.now == 750


def test_time_passes_for_a_game_that_renders_and_never_ticks(run):
    board = run(
        """
        game.layers = [ground]
        count = 0
        while time.monotonic() < 1:
            game.render_block()
            count += 1
        print(count)
        """,
        IDLE,
    )
    board.wait(1100)
    assert 25 < int(printed(board)[0]) < 45


def test_a_copy_in_the_root_comes_before_the_frozen_module_and_one_in_lib_does_not(run):
    own = """
        import _stage
        def show(display):
            layer = _stage.Layer(1, 1, b"\\x11" * 2048, b"\\0\\0\\x07\\xe0" + bytes(28))
            layer.move(8, 0)
            _stage.render(0, 0, 32, 16, [layer], bytearray(512), display, 1, 0, 0)
        def show_as_in_2019(display):
            _stage.render(0, 0, 32, 16, [], bytearray(512), display)
        """
    board = run(
        "stage.show(ugame.display)\ntime.sleep(1)\nstage.show_as_in_2019(ugame.display)",
        setup="import stage, time, ugame\n",
        files={"stage.py": own, "lib/ugame.py": "raise ValueError"},
    )
    assert colors_at(board, (7, 0), (8, 0)) == [BLACK, GREEN]
    board.wait(1100)
    assert board.fault.startswith("stage.py:8: TypeError")


def test_a_busy_game_keeps_its_rate_at_five_times_real_time_and_its_recording_replays(run):
    board = run(setup=SHOOTER, seed=1)
    board.press("RIGHT")
    board.frame(9)
    assert board.text == "frame 11 x 73"
    before = board.machine.ask("processor time")
    board.wait(2000)
    assert board.machine.ask("processor time") - before < 2 / 5
    board.frame()
    assert board.text == "frame 132 x 73"

    again = run(setup=SHOOTER, seed=1)
    again.play("\n".join(board.recorded()))
    assert again.picture() == board.picture()


def test_run_makes_a_gif_and_the_seed_decides_the_picture(cli, tmp_path):
    make_drive(tmp_path / "game", SHOOTER)
    (tmp_path / "moves.txt").write_text("hold RIGHT\nwait 300\n")
    words = "run", "--drive", "game", "--board", "pybadge", "--script", "moves.txt"
    outcome = cli(*words, "--seed", 1, "--png", "1.png", "--gif", "1.gif", "--json")
    assert outcome.status == 0 and json.loads(outcome.out)
    assert cli(*words, "--seed", 2, "--png", "2.png").status == 0
    with Image.open("1.gif") as film:
        assert film.n_frames > 5
    assert (tmp_path / "1.png").read_bytes() != (tmp_path / "2.png").read_bytes()
