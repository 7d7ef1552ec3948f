from tests.support.helpers import make_game

NEWER = "save load music song tilt brightness camera map flip animate unload ask_text fps won"


def test_a_game_may_keep_attributes_with_the_names_of_the_newer_api(pocketbug, tmp_path, vm):
    body = f"""
    def setup(self):
        self.box = self.add(Box(0, 0, 8, 8, colors.RED))
        for name in "{NEWER}".split():
            setattr(self, name, 1)
            setattr(self.box, name, 1)

    def on_press(self, button):
        self.score = sum(getattr(self, n) + getattr(self.box, n) for n in "{NEWER}".split())
        self.box.move(8, 8)
        self.finish("Done")
    """
    board = pocketbug(make_game(tmp_path, body), vm=vm)
    board.press("START", "START", "A")
    board.wait(1000)
    assert (board.fault, board.warnings, board.screen) == ("", [], "over")
    assert board.state == {"score": 2 * len(NEWER.split())}


def test_a_value_saved_now_survives_a_reset_in_play(pocketbug, tmp_path):
    body = """
    def on_press(self, button):
        save("count", load("count", 0) + 1, now=button == A)

    def state(self):
        return {"count": load("count", 0)}
    """
    board = pocketbug(make_game(tmp_path, body))
    board.press("A", "B")
    board.reset()
    assert board.state == {"count": 1}
