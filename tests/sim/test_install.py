import json
import os
import subprocess
import sys
from importlib.util import find_spec

from pocketbug import firmware
from pocketbug.drive.build import dragging, layout
from pocketbug.drive.build.contents import build
from pocketbug.web import packages


def test_the_wheel_works_without_the_checkout(tmp_path):
    site = tmp_path / "site"

    def python(*words, **variables):
        command = [sys.executable, *map(str, words)]
        environment = os.environ | variables
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    def installed(*words):
        return python(*words, PYTHONPATH=str(site))

    offline = ["--no-build-isolation"] if find_spec("hatchling") else []
    python("-m", "pip", "wheel", "--no-deps", *offline, firmware.ROOT)
    wheel = next(tmp_path.glob("*.whl"))
    python("-m", "pip", "install", "--no-deps", "--no-index", "--no-compile", "-t", site, wheel)

    assert str(site) in installed("-c", "import pocketbug; print(pocketbug.firmware.ROOT)")
    installed("-m", "pocketbug", "bundle", "out")
    bundled, ours = layout.read_folder(tmp_path / "out"), dragging.slimmed(build())
    # By name, since pytest would take minutes to show how two drives differ.
    assert {name for name, _ in bundled.items() ^ ours.items()} == set()
    if packages.find_npm():
        assert "Wrote" in installed("-m", "pocketbug", "studio", "studio.html")
    installed("-m", "pocketbug", "new", "dodge")
    report = json.loads(installed("-m", "pocketbug", "run", "dodge", "--json"))
    assert (report["game"], report["screen"], report["state"]["lives"]) == ("dodge", "play", 3)
