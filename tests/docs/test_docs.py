"""The manual's links lead somewhere, its pictures can be redrawn, and the README's game runs."""

import re

from pocketbug import firmware
from tests.tools import pictures
from tests.tools.listings import DOCS, README, readme_game

PAGES = {path: path.read_text("utf-8") for path in [README, *DOCS.rglob("*.md")]}


def links(page):
    """Each as (file, heading)."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page])
    return [((page.parent / name).resolve() if name else page, part) for name, part in found]


def headings(page):
    titles = re.findall(r"(?m)^#+ (.*)", PAGES[page])
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.relative_to(firmware.ROOT)}: {file.name}#{part}"
        for page in PAGES
        for file, part in links(page)
        if not file.exists() or (part and part not in headings(file))
    ]
    assert broken == []


def test_every_page_and_picture_can_be_reached_from_the_readme():
    reached = [README]
    for page in reached:
        reached += {file for file, _ in links(page)} - set(reached) if page in PAGES else ()
    assert {*PAGES, *pictures.IMAGES.iterdir()} - set(reached) == set()


def test_every_page_that_the_code_names_exists():
    folders = [firmware.ROOT / name for name in ("firmware", "sim", "tests/tools")]
    sources = [
        path for each in folders for kind in ("py", "pyi", "js") for path in each.rglob(f"*.{kind}")
    ]
    text = "".join(path.read_text("utf-8") for path in sources)
    named = set(re.findall(r"docs/([\w/-]+\.md)", text))
    assert named and [name for name in named if not (DOCS / name).exists()] == []


def test_make_pictures_draws_every_picture():
    assert set(pictures.pictures()) == {path.name for path in pictures.IMAGES.iterdir()}


def test_a_players_pages_have_no_programmers_words():
    text = " ".join(PAGES[page] for page in DOCS.glob("playing/*.md"))
    assert re.findall(r"(?i)\b(?:heaps?|state|vm|nvm|garbage|bytecode)\b", text) == []


def test_the_readmes_game_counts_presses(pocketbug):
    board = pocketbug(readme_game())
    board.press("A", "B", "A")
    board.wait(5100)
    assert (board.screen, board.warnings) == ("over", [])
    assert "3 presses" in board.text
