def test_every_frame_fires_once_in_each_frame_and_can_be_stopped(pocketbug, game, vm):
    rest = "def count(self):\n    self.score += 1"
    board = pocketbug(game("self.timer = self.every_frame(self.count)", rest), vm=vm)
    for frames in range(1, 8):
        board.frame()
        assert board.state == {"score": frames}
    board.play("call timer.stop\nwait 100")
    assert board.state == {"score": 7}


def test_a_task_that_yields_no_number_fails_at_its_yield(pocketbug, game, vm):
    board = pocketbug(game("self.start(self.work())", "def work(self):\n    yield 'soon'"), vm=vm)
    board.frame()
    assert board.fault == "games/probe/game.py:9: TypeError: yield a number of ms"


FADER = """
    def on_press(self, button):
        fade(self.turn)

    def turn(self):
        self.score += 1
        if self.held(B):
            self.finish("Done")
        if self.held(UP):
            raise ValueError
"""


def test_a_fade_turns_in_the_dark_and_sends_no_pixel(pocketbug, game):
    board = pocketbug(game("pass", FADER))
    pixels, seen = board.machine.pixels, []
    board.tap("A")
    for _ in range(30):
        board.frame()
        seen.append((board.machine.brightness, board.state["score"]))
    assert next(light for light, score in seen if score) == 0
    assert (len(set(seen)) > 12, seen[-1], board.machine.pixels) == (True, (1, 1), pixels)


def test_the_light_comes_back_however_a_fade_ends(pocketbug, game):
    board = pocketbug(game("pass", FADER))
    for presses, screen in (
        ("tap A\nwait 150\ntap START", "paused"),
        ("hold B", "over"),
        ("hold UP", "error"),
    ):
        board.play(presses + "\nwait 300")
        assert (board.screen, board.machine.brightness) == (screen, 1)
        board.release("B")
        board.reset()


EFFECTS = """
    self.all = self.add(Group())
    self.all.add(Box(20, 20, 8, 8, 255))
    self.flash = self.add(Flash())
"""
PRESSES = """
    def on_press(self, button):
        if button == A:
            shake()
        elif button == B:
            self.all.shake()
        elif button == UP:
            self.flash.show(colors.RED)
        else:
            fade()
"""


def test_shakes_and_flashes_show_and_leave_the_picture_as_it_was(pocketbug, game):
    board = pocketbug(game(EFFECTS, PRESSES))
    for button, lefts in (("A", {17, 20, 23}), ("B", {18, 20, 22}), ("UP", {0, 20})):
        board.tap(button)
        seen = []
        for _ in range(24):
            board.frame()
            seen.append(board.picture().getbbox()[0])
        assert (set(seen), seen[-1]) == (lefts, 20)


def test_a_pybadge_can_afford_them(game, broken_budgets):
    presses = "".join(f"wait 500\ntap {button}\n" for button in ("A", "B", "UP", "DOWN"))
    assert broken_budgets(game(EFFECTS, PRESSES), presses + "wait 500") == []


def test_slides_noise_and_drums(pocketbug, game, vm):
    board = pocketbug(game("music('C4 ~C6')\nself.play('C5>E5:2 ~C5>C4 G5')"), vm=vm)
    board.wait(500)
    assert board.notes == ["C5", "C#5", "D5", "D#5", "E5", "noise", "G5"]
    assert board.music[:4] == ["C4", "noise", "C4", "noise"]


def test_the_dozen_effects_differ_and_make_no_garbage(game, broken_budgets):
    setup = """
        self.all = list({getattr(sounds, name) for name in dir(sounds) if name.isupper()})
        assert len(self.all) == 12
        music("C4 ~C6")
    """
    rest = "def on_press(self, _):\n    self.play(self.all[self.time_ms // 300 % 12], 2)"
    assert broken_budgets(game(setup, rest), "wait 300\ntap A\n" * 12) == []


def test_the_best_score_is_the_top_of_the_modes_table(pocketbug, game, vm):
    rest = "def state(self):\n    return {'best': self.best}"
    board = pocketbug(game("self.best = best_score()", rest, "modes: a, b\nrank b: time"), vm=vm)
    for score, best in ((30, 0), (20, 30), (0, 30)):
        assert board.state == {"best": best}
        board.play(f"set score {score}\ncall finish Done\nwait 1500")
        board.reset()


def test_a_released_games_own_names_are_left_alone(pocketbug, game, vm):
    setup = """
        self.every_frame = self.remove = self.say = self.update = None
        world = self.add(TileMap(sheet, ["#: 0", "P: hero", "P.#"], solid=[0]))
        world.load = world.find = world.animate = world.remove = world.is_solid = None
        self.box, self.sprite = world.places("hero")[0], world.add(Sprite(sheet))
        self.box.properties = self.sprite.area = self.sprite.x = 0.5
        world.slide(self.box, 99, 0)
        world.set_tile(0, 0, 1)
        world.follow(self.box)
        self.every(50, lambda: self.finish(self.box.x, self.sprite.area))
    """
    board = pocketbug(game(setup), vm=vm)
    board.wait(700)
    assert board.text.startswith("8\n0.5") and not board.fault
