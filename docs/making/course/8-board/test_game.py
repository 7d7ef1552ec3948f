from pathlib import Path


def test_a_berry_goes_into_the_jam(pocketbug):
    board = pocketbug(Path(__file__).parent, values={"jam": 10})
    board.set("bug.x", 16)
    board.set("bug.y", 16)
    board.wait(8000)
    assert board.screen == "over"
    assert board.state == {"score": 1, "jam": 11}
