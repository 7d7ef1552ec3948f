from collections import Counter

import pytest

from games.bugs import rules
from games.bugs.levels import FORMAT, PRACTICE
from games.bugs.twists import TwistedRules
from pocketbug import firmware
from pocketbug.formats import level_files
from tests.levels.answers import solutions

FOLDER = firmware.LEVELS / "bugs"
SERIES = sorted(FOLDER.glob("[0-9]*.txt"))
NEW = SERIES[30:]
IDEAS = {
    "Left-turners": lambda level: level.keys["lefties"],
    "Tunnels": lambda level: level.find("T"),
    "Cracked floors": lambda level: level.find("~"),
    "Switches and gates": lambda level: level.find("S"),
}


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def chapter(title):
    return [path for path in SERIES if FORMAT.chapter_of(path.name) == title]


def ending(level, blocks):
    march = TwistedRules(level.cells, len(blocks), level.keys["lefties"])
    assert all(march.toggle(cell) == rules.PLACED for cell in blocks)
    while march.ending is None:
        march.step()
    return march.ending


def test_the_set_is_complete_named_and_clean():
    paths = sorted(FOLDER.glob("*.txt"))
    levels = [level_files.read(path) for path in paths]
    assert [int(path.name[:2]) for path in SERIES] == list(range(1, 71))
    assert list(Counter(FORMAT.chapter_of(path.name) for path in SERIES).values()) == [10] * 7
    names = {level.keys["name"] for level in levels if 0 < len(level.keys["name"]) <= 18}
    assert len(names) == len(paths) and max(len(level.keys["tip"]) for level in levels) <= 21
    assert [level_files.clean_text(level) for level in levels] == [p.read_text() for p in paths]
    assert not FORMAT.is_listed(PRACTICE, "puzzle") and not FORMAT.is_listed(PRACTICE, "free")


@each([*SERIES, FOLDER / PRACTICE])
def test_par_is_the_fewest_and_the_hint_wins(path):
    level = level_files.read(path)
    blocks, par = int(level.keys["blocks"]), int(level.keys["par"])
    hint = rules.cells_of(level.keys["hint"])
    fewer, enough = (solutions(level.cells, level.keys["lefties"], n) for n in (par - 1, par))
    assert enough and not fewer and 0 < par <= blocks
    assert ending(level, []) != rules.WON and ending(level, hint) == rules.WON and len(hint) == par
    assert level.cells[:16] == level.cells[-16:] == b"#" * 16  # For the status.


@each(NEW)
def test_a_new_level_has_one_way_at_par(path):
    level = level_files.read(path)
    assert len(solutions(level.cells, level.keys["lefties"], int(level.keys["par"]), 2)) == 1


@each(NEW)
def test_a_new_level_cannot_be_won_without_its_chapters_idea(path):
    level = level_files.read(path)
    cells, lefties = bytes(level.cells), level.keys["lefties"]
    cells, lefties = {
        "Left-turners": (cells, ""),
        "Tunnels": (cells.translate(bytes.maketrans(b"TU", b"..")), lefties),
        "Cracked floors": (cells.replace(b"~", b"O"), lefties),
        "Switches and gates": (cells.replace(b"S", b"."), lefties),
    }[FORMAT.chapter_of(path.name)]
    assert not solutions(cells, lefties, int(level.keys["blocks"]))


@each(chapter("Cracked floors"))
def test_a_floor_that_held_would_save_a_block(path):
    level = level_files.read(path)
    firm = level.cells.replace(b"~", b"_")  # With no switch, a floor that takes no block.
    assert solutions(firm, level.keys["lefties"], int(level.keys["par"]) - 1)


@pytest.mark.parametrize("title", IDEAS)
def test_a_chapter_teaches_then_rises_and_ends_with_all_the_ideas_so_far(title):
    levels = [level_files.read(path) for path in chapter(title)]
    pars = [int(level.keys["par"]) for level in levels]
    assert pars == sorted(pars) and pars[0] == 1 and pars[-1] >= 5
    so_far = list(IDEAS)[: list(IDEAS).index(title) + 1]
    first, last = ([idea for idea, has in IDEAS.items() if has(levels[at])] for at in (0, -1))
    assert (first, last) == ([title], so_far) and levels[0].keys["tip"]
    assert not any(IDEAS[idea](level) for idea in IDEAS if idea not in so_far for level in levels)
