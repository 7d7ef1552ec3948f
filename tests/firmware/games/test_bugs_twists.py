import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bugs import rules as r
from games.bugs.rules import Rules
from games.bugs.twists import TwistedRules
from pocketbug.errors import UserError
from pocketbug.formats import level_files
from tests.support.helpers import grid, write_level


def cells_with(pieces):
    return grid(16, pieces).replace("\n", "").encode()


def field(rows, lefties="", blocks=0):
    pieces = {(0, row): text for row, text in enumerate(rows.split())}
    return TwistedRules(cells_with(pieces), blocks, lefties)


def march(rules):
    while rules.ending is None:
        rules.step()
    return rules.ending, rules.steps


def small_fields(pieces):
    place = st.tuples(st.integers(0, 4), st.integers(0, 4))
    room = {(0, 5): "######"} | {(5, row): "#" for row in range(5)}
    inside = st.dictionaries(place, st.sampled_from(pieces), min_size=5)
    return inside.map(lambda cells: cells_with(cells | room | {(0, 0): ">"}))


@pytest.mark.parametrize(
    ("rows", "lefties", "expected"),
    [
        (".H. >.#", "all", (r.WON, 3)),
        (".H. >.# >.# .H.", "1", (r.WON, 3)),
        (".O. >.# >.# .H.", "1", (r.FELL, 3)),
        (">T#T.H", "", (r.WON, 3)),  # It comes out at once, heading the same way.
        (">TO.. ..T#. ..H..", "", (r.WON, 3)),  # Turning on a hole is not entering it.
        (">T#UH ..T.U", "", (r.WON, 4)),
        (">~H", "", (r.WON, 2)),
        (">>~H", "", (r.FELL, 2)),  # One step behind is too late.
        (">~# .H.", "", (r.WON, 3)),  # It holds while a bug turns on it.
        (".v. >~H .H.", "", (r.WON, 2)),
        (">SGH", "", (r.WON, 3)),
        (">S_O .H..", "", (r.WON, 3)),
        (">SSGO ..H..", "", (r.WON, 4)),
        (">SGH >SGH", "", (r.WON, 3)),  # Two presses in one step are one.
        (">SH >_H", "", (r.WON, 2)),  # A gate that shuts on a bug lets it go on.
        (">SH >GH O..", "", (r.FELL, 2)),  # A gate opens only once the step is over.
    ],
)
def test_endings(rows, lefties, expected):
    assert march(field(rows, lefties)) == expected


def test_a_bug_in_a_loop_may_be_waiting_for_a_gate():
    assert march(field(">GH ### >" + "." * 13 + "SH"))[0] == r.WON
    assert march(field(">GH ### >" + "." * 13 + "HS"))[0] == r.REPEATS


def test_a_loop_over_a_switch_ends_too():
    assert march(field(">S.# ...# ###G ...H"))[0] == r.REPEATS


def test_blocks_go_on_none_of_the_new_cells():
    rules = field(">TTUU~SG_", blocks=9)
    assert {rules.toggle(cell) for cell in range(9)} == {r.OCCUPIED}


def test_in_free_play_floors_hold_and_gates_work():
    rules = field(">~SG", blocks=None)
    assert [rules.step() for _ in range(3)] == [r.WALKED, r.SWITCHED, r.WALKED]
    assert rules.cells[:4] == b".~S_"


@pytest.mark.parametrize(
    ("rows", "cell"), [(">..OH", 3), (">*H.*", 4), (">H ## ># ##", 32), (">H >>~H", 18)]
)
def test_the_failed_cell(rows, cell):
    rules = field(rows)
    march(rules)
    assert rules.failed_cell() == cell


@settings(derandomize=True, deadline=None, max_examples=150)
@given(small_fields("##*HHO>v<^"))
def test_a_plain_field_is_won_or_lost_as_under_the_first_rules(cells):
    plain, twisted = march(Rules(cells, 0)), march(TwistedRules(cells, 0))
    assert plain == twisted or plain[0] == twisted[0] == r.REPEATS


@settings(derandomize=True, deadline=None, max_examples=150)
@given(small_fields("##HH~SSG_v<"), st.sampled_from(["", "1", "2 3"]))
def test_a_march_is_called_a_loop_only_if_it_never_ends_and_rewinds_whole(cells, lefties):
    rules = TwistedRules(cells, 0, lefties)
    before, first = bytes(rules.cells), march(rules)
    for _ in range(200 * (first[0] == r.REPEATS)):
        rules.ending = None
        assert rules.step() not in (r.WON, r.FELL, r.ARRIVED)
    rules.rewind()
    assert rules.cells == before and march(rules) == first


@pytest.mark.parametrize(
    ("key", "typed", "clean"),
    [
        ("hint", "9, 3", "9,3"),
        ("hint", "9,3, 4,5", "9,3 4,5"),
        ("hint", "9 ,3;\xa04,5", "9,3 4,5"),
        ("lefties", "ALL", "all"),
        ("lefties", "None", ""),
        ("lefties", "1, 02", "1 2"),
    ],
)
def test_keys_as_people_type_them(tmp_path, key, typed, clean):
    path = write_level(tmp_path, "bugs", {(0, 0): ">>H"}, blocks=2, **{key: typed})
    assert level_files.read(path).keys[key] == clean


@pytest.mark.parametrize(
    ("row", "keys", "cause"),
    [
        (">HT", {}, ":3: a tunnel needs two holes, and T has 1"),
        (">HUUU", {}, ":3: a tunnel needs two holes, and U has 3"),
        (">H", {"lefties": "2"}, ":3: there is no bug 2 to turn left"),
        (">H", {"lefties": "blue"}, ':3: lefties is "all" or numbers of bugs'),
        (">H", {"hint": "3,4 5"}, ":3: hint must be cells"),
    ],
)
def test_a_bad_level_names_its_line(tmp_path, row, keys, cause):
    with pytest.raises(UserError, match=cause):
        level_files.read(write_level(tmp_path, "bugs", {(0, 0): row}, blocks=1, **keys))
