"""The real window under Xvfb, with real key and mouse events; and its parts off screen."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pygame
import pytest
from PIL import Image

from pocketbug.formats import script
from pocketbug.start import Start
from pocketbug.window.player import Player
from pocketbug.window.window import Window, open_display
from tests.support.helpers import make_game

POCKETBUG = [sys.executable, "-m", "pocketbug"]


def until(condition, seconds=20):
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)
    return result


@pytest.fixture
def x_display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Xvfb and xdotool are needed")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        environment = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
        yield environment | {"DISPLAY": ":" + server.stdout.readline().decode().strip()}
        server.terminate()


def test_keys_and_mouse_play_and_the_recording_replays(x_display, tmp_path):
    def xdotool(*words):
        done = subprocess.run(["xdotool", *map(str, words)], env=x_display, capture_output=True)
        return done.stdout.decode().split()

    def window():
        """Looked up each time, since SDL may make its window anew as it first draws."""
        return until(lambda: xdotool("search", "--onlyvisible", "--pid", process.pid))[0]

    def click(x, y):
        xdotool("mousemove", "--window", window(), 3 * x + 1, 3 * y + 1, "click", 1)

    def photo():
        before = set(tmp_path.glob("*.png"))
        xdotool("key", "F2")
        time.sleep(0.2)
        return next(iter(set(tmp_path.glob("*.png")) - before), None)

    command = [*POCKETBUG, "play", "ox", "--mode", "two-player", "--record", "played.txt"]
    with subprocess.Popen(command, env=x_display, cwd=tmp_path) as process:
        try:
            until(lambda: xdotool("mousemove", "--window", window(), 5, 5) or photo())
            xdotool("key", "--delay", 60, "Right", "x", "Down", "space")
            click(76 + 20, 26 + 30)  # The pen, on the top left cell.
            click(56, 110)  # The RIGHT button.
            click(76 + 160 + 48, 94)  # The A button.
            time.sleep(1.5)
            last = until(photo)
            xdotool("key", "Escape")
            assert process.wait(20) == 0
        finally:
            process.kill()
    replay = [*POCKETBUG, "run", "--script", "played.txt", "--json", "--png", "replayed.png"]
    report = json.loads(subprocess.check_output(replay, cwd=tmp_path))
    assert report["state"]["board"][:5] == ["OX......", *["........"] * 2, "....O...", "....X..."]
    assert Image.open(tmp_path / "replayed.png") == Image.open(last)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_run():
    bare = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND", "DISPLAY"))}
    done = subprocess.run(POCKETBUG, env=bare, capture_output=True, text=True, timeout=30)
    assert done.returncode == 1
    assert "`pocketbug run`" in done.stderr.splitlines()[-1]


@pytest.fixture
def off_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    open_display()
    yield
    pygame.display.quit()


def look(player, question):
    answers = []
    player.do(lambda board: answers.append(question(board)))
    return until(lambda: answers)[0]


def test_a_controller_presses_buttons_and_sound_plays(off_screen):
    with Player(Start("ox", mode="two-player")) as player:
        window = Window(player)
        heard = []
        player.speaker.hear = lambda kind, value, hear=player.speaker.hear: (
            hear(kind, value),
            heard.append(pygame.mixer.get_busy()),
        )
        for value in (30000, 15000, 30000, 0):  # One push that wavers.
            window.handle(pygame.Event(pygame.CONTROLLERAXISMOTION, axis=0, value=value))
        window.handle(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A))
        until(lambda: look(player, lambda board: board.state["board"][3] == "....O..."))
        assert any(heard)


def test_the_meter_shows_what_was_redrawn(off_screen):
    with Player(Start("bugs")) as player:
        window = Window(player)
        window.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_F3, scancode=pygame.KSCAN_F3))
        frame = until(
            lambda: player.last_frame and player.last_frame["areas"] and player.last_frame
        )
        window.draw()
        left, top, right, bottom = frame["areas"][0]
        assert (top, bottom) == (0, 10) and right - left in (10, 20)


def test_saving_a_file_restarts_the_game_and_an_error_keeps_the_window(off_screen, tmp_path):
    body = "def setup(self):\n    self.add(Text(0, 0, {}))"
    with Player(Start(make_game(tmp_path, body.format("'one'")))) as player:
        for source, shown in (("(", "game.py, line"), ("'two'", "two")):
            make_game(tmp_path, body.format(source))
            until(lambda shown=shown: shown in " ".join(look(player, lambda b: b.text).split()))


def test_a_program_that_never_waits_cannot_freeze_the_window(off_screen, tmp_path):
    (tmp_path / "code.py").write_text("import time\ntime.sleep(0.1)\nwhile True:\n    pass\n")
    with Player(Start(drive=tmp_path)) as player:
        Window(player).run(seconds=0.2)
        until(lambda: player.frames > 20)
        assert not player.problem


def test_the_window_says_where_a_game_ended_the_console(off_screen, tmp_path):
    with Player(Start(make_game(tmp_path, "def setup(self):\n    raise SystemExit"))) as player:
        assert until(lambda: player.problem).startswith("games/probe/game.py:6: SystemExit")


@pytest.mark.skipif(os.name != "posix", reason="only these systems send SIGHUP")
def test_closing_the_terminal_keeps_the_recording(tmp_path):
    make_game(tmp_path, "def setup(self):\n    self.every(300, lambda: print('playing'))")
    command = [*POCKETBUG, "play", "probe", "--record", "played.txt"]
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env=environment,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # In spite of any nohup.
    ) as process:
        next(line for line in process.stderr if line.startswith(b"playing"))
        process.stderr.close()
        os.killpg(process.pid, signal.SIGHUP)
        assert process.wait(20) == 128 + signal.SIGHUP
    assert script.read(tmp_path / "played.txt").duration > 250


def press(window, key):
    window.handle(pygame.Event(pygame.KEYDOWN, key=key, scancode=0))


def test_a_key_steps_frame_by_frame(off_screen):
    with Player(Start("snake")) as player:
        window = Window(player)
        press(window, pygame.K_F6)
        stopped_at = look(player, lambda board: player.frames)
        press(window, pygame.K_F6)
        press(window, pygame.K_F6)
        until(lambda: player.frames == stopped_at + 2)
        window.run(seconds=0.2)
        assert player.frames == stopped_at + 2
        press(window, pygame.K_F7)
        until(lambda: player.frames > stopped_at + 5)


def test_a_key_plays_at_the_boards_speed(off_screen, tmp_path):
    """These 40,000 lines a frame take a board a quarter of a second."""
    body = "def draw(self):\n    for _ in range(20_000):\n        pass"
    with Player(Start(make_game(tmp_path, body))) as player:
        press(Window(player), pygame.K_F4)
        first = look(player, lambda board: player.frames) + 2
        until(lambda: player.frames >= first)
        began = time.monotonic()
        until(lambda: player.frames >= first + 4)
        assert time.monotonic() - began > 0.7 and not player.last_frame


def test_the_mouse_and_a_stick_tilt_and_that_is_recorded(off_screen, tmp_path):
    with Player(Start("ox", board="pybadge"), tmp_path / "played.txt") as player:
        window = Window(player)
        left, top, scale = window.placement()
        spot = (left + (76 + 120) * scale, top + 26 * scale)
        for event in (
            pygame.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT, pos=spot),
            pygame.Event(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_RIGHT, pos=spot),
            pygame.Event(pygame.CONTROLLERAXISMOTION, axis=2, value=-32768),
            pygame.Event(pygame.MOUSEWHEEL, y=-2),
        ):
            window.handle(event)
            frames = player.frames
            until(lambda frames=frames: player.frames > frames + 1)
    lines = (tmp_path / "played.txt").read_text().splitlines()
    sensed = [line for line in lines if line.startswith(("tilt", "light"))]
    assert sensed == ["tilt 50 -100", "tilt 0 0", "tilt -100 0", "light 30"]


def test_the_meter_outlasts_a_reload(off_screen):
    with Player(Start("ox")) as player:
        player.toggle_meter()
        until(lambda: player.last_frame)
        look(player, lambda board: (board.machine.reload(), setattr(player, "last_frame", None)))
        until(lambda: player.last_frame)
