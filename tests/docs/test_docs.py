import re
import subprocess
import sys

from pocketbug import firmware
from pocketbug.pytest_plugin import require_micropython

DOCS = firmware.ROOT / "docs"


def test_the_tutorials_game_passes_the_tutorials_test(tmp_path):
    require_micropython()
    blocks = re.findall(
        r"```\w+ (\S+)\n(.*?)```", (DOCS / "making/tutorial.md").read_text("utf-8"), re.S
    )
    (tmp_path / "tapper").mkdir()
    for name, text in blocks:
        (tmp_path / "tapper" / name).write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "tapper"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "2 passed" in done.stdout, done.stdout


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    pages, targets = [firmware.ROOT / "README.md", *DOCS.glob("*.md")], set()
    for page in [*pages, *DOCS.glob("reference/*.md")]:
        links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
        assert [link for link in links if not (page.parent / link).exists()] == [], page
        targets |= {page.parent / link for link in links} if page == pages[0] else set()
    assert set(pages[1:]) <= targets
