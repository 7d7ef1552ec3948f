from textwrap import dedent

import pytest

from pocketbug.drive.build import layout

STAY = "\nwhile True: __import__('time').sleep(10)"  # At its end, the terminal would come back.


@pytest.fixture
def program(pocketbug, tmp_path):
    """Starts an ordinary program on a PyBadge. `files` are the others on its drive."""
    drives = iter(range(100))

    def start(code, files=None, ends=False, **options):
        contents = {"code.py": dedent(code).lstrip("\n") + STAY * (not ends), **(files or {})}
        drive = tmp_path / f"drive-{next(drives)}"
        layout.write(
            {n: d.encode() if isinstance(d, str) else d for n, d in contents.items()}, drive
        )
        return pocketbug(drive=drive, **{"board": "pybadge"} | options)

    return start
