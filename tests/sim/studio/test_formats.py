"""What the editors make of a map's and a song's text."""

import pytest

from console.kit import map_rows

WORLD = """\
// The first room.
#.: 1 0 // Wall and floor
H: hero

####  // The roof
// Here the hero starts.
#H
####

// The end.
"""


def test_painting_changes_only_its_rows_and_the_legend(rig):
    assert rig.call("paint", WORLD, []) == WORLD
    painted = rig.call("paint", WORLD, [[0, 0, 0], [2, 1, 7], [3, 1, "heart"]])
    wanted = WORLD.replace("####  ", ".###  ").replace("#H\n", "#H=A\n")
    assert painted == wanted.replace("hero\n\n", "hero\n=: 7\nA: heart\n\n")


def test_a_map_can_use_every_tile(rig):
    strokes = [[tile, 0, tile] for tile in range(255)]
    rows, _ = map_rows.read(rig.call("paint", "." * 255, strokes).split("\n"))
    assert list(rows[0]) == list(range(255))


@pytest.mark.parametrize(
    ("text", "change", "wanted"),
    [
        ("C5 Eb5:3 G5", (0, 2, 3, 61), "C5 D#5 C#4 - G5"),
        ("C5 E5", (0, 4, 4.5, 128 + 72), "C5 E5 -:2 ~C5:1/2"),
        ("C5 // one | two\nE5 F#5\n| C3:4\n", (0, 0, 2, 60), "C4:2 // one | two\n F#5\n| C3:4\n"),
        ('C5 "\n    "E5 | C3>C4:4', (1, 1, 2, 0), 'C5 "\n    "E5 | C3>C4 - -:2'),
        ("C5 E5:2 G5", (0, 2, 99, None), "C5 E5"),
    ],
)
def test_a_note_takes_the_place_of_what_was_there(rig, text, change, wanted):
    assert rig.call("compose", text, *change) == wanted


@pytest.mark.parametrize(
    ("title", "name"),
    [("Zoë's 2nd game!", "zoes_2nd_game"), ("Snake", "snake_2"), ("random", "random_2")]
    + [("🐞", "my_game"), ("9 lives", "lives_2"), ("a" * 40, "a" * 20)],
)
def test_a_folder_gets_a_name_that_a_board_and_pytest_take(rig, title, name):
    assert rig.call("folderName", title, ["Lives"]) == name
