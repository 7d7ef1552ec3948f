import functools
import http.server
import threading

import pytest

from tests.sim.web import chromium

READY = "ready 160 0"
# Notes each oscillator's pitch as it starts.
SOUND_SPY = """
    window.pitches = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function () {
        pitches.push(this.frequency.value);
        start.call(this);
    };
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        if (to === this.context.destination) {
            const analyser = connect.call(this, new AnalyserNode(this.context));
            const samples = new Float32Array(2048);
            window.loudest = () => (analyser.getFloatTimeDomainData(samples), Math.max(...samples));
        }
        return connect.call(this, to);
    };
"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def middle(tab, selector, across=0.5, down=0.5):
    box = tab.page.locator(selector).bounding_box()
    return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] * down}


def button(tab, name):
    return middle(tab, f"[data-button={name}]")


def assert_fits(tab, side, least):
    """Its pixels are sharp, and no two of its parts overlap."""
    size = tab.page.viewport_size
    tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    parts = tab.page.locator("main button:visible, #bezel, #screen")
    edges = parts.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")
    screen = edges.pop(4)
    assert len(edges) == 12
    for index, box in enumerate(edges):
        assert 0 <= box["left"] < box["right"] <= size["width"]
        assert 0 <= box["top"] < box["bottom"] <= size["height"]
        for other in edges[:index]:
            across = min(box["right"], other["right"]) - max(box["left"], other["left"])
            down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
            assert min(across, down) < 1
    scale = screen["width"] * tab.page.evaluate("devicePixelRatio") / side
    assert scale == pytest.approx(round(scale), abs=0.01) and screen["width"] >= least


@pytest.mark.parametrize(
    ("device", "sizes"),
    [
        (chromium.DESKTOP, [(1280, 800, 480)]),
        (chromium.UPRIGHT, [(390, 664, 240), (750, 340, 240), (280, 653, 240), (480, 320, 240)]),
    ],
)
@pytest.mark.sampled(1)
def test_it_fits_every_screen(visit, device, sizes):
    tab = visit(device).hears(READY)
    for board, side in (("palm", 160), ("picosystem", 240)):
        tab.page.locator("#board").select_option(board, force=True)
        tab.page.wait_for_selector(f"#screen[width='{side}']")
        for width, height, least in sizes:
            tab.page.set_viewport_size({"width": width, "height": height})
            assert_fits(tab, side, least)


def test_keys_and_the_pen(visit):
    tab = visit(chromium.DESKTOP).hears(READY)
    keys = {"ArrowUp": "UP", "ArrowLeft": "LEFT", "x": "A", "Space": "A", "z": "B"}
    keys |= {"a": "A", "b": "B"}
    for key, name in (keys | {"Backspace": "SELECT"}).items():
        tab.page.keyboard.press(key)
        tab.hears(f"press {name}", f"release {name}")
    tab.page.mouse.move(**middle(tab, "#screen", 10.5 / 160, 20.5 / 160))
    tab.page.mouse.down()
    tab.hears("pen 10 20")
    tab.page.mouse.move(**middle(tab, "#screen", 1.2, 0.503))
    tab.hears("drag 159 80")
    tab.page.mouse.up()
    tab.page.get_by_role("button", name="Mute").click()
    tab.page.keyboard.press("Enter")
    tab.hears("paused")


def test_escape_the_focus_and_turning_the_phone_each_pause(visit):
    tab = visit(chromium.UPRIGHT).hears(READY)
    device = tab.page.context.new_cdp_session(tab.page)
    turned = {"width": 664, "height": 390, "deviceScaleFactor": 1, "mobile": True}
    turned["screenOrientation"] = {"type": "landscapePrimary", "angle": 90}
    for leave in (
        lambda: tab.page.keyboard.press("Escape"),
        lambda: tab.page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: device.send("Emulation.setDeviceMetricsOverride", turned),
    ):
        tab.page.keyboard.down("ArrowDown")
        tab.hears("press DOWN")
        leave()
        tab.hears("paused")
        tab.page.keyboard.up("ArrowDown")
        tab.page.keyboard.press("Enter")


def test_the_keys_have_their_true_names_on_any_layout(visit):
    german = "navigator.keyboard.getLayoutMap = async () => new Map([['KeyZ', 'y']])"
    tab = visit(before=german).hears(READY)
    names = tab.page.locator("#actions kbd")
    assert names.all_inner_texts() == ["Y", "B", "X", "A"]
    # German, then French, Dvorak and Russian.
    presses = [("KeyZ", "y", "B"), ("KeyY", "z", "B"), ("KeyQ", "a", "A"), ("KeyB", "x", "A")]
    for code, key, name in [*presses, ("KeyZ", "я", "B"), ("KeyX", "q", "A")]:
        for kind in ("keydown", "keyup"):
            tab.page.dispatch_event("body", kind, {"code": code, "key": key})
        tab.hears(f"press {name}", f"release {name}")
    assert names.all_inner_texts() == ["Y", "B", "Q", "A"]


def test_on_a_phone_the_menu_has_only_what_applies_and_a_pinch_does_not_last(visit):
    tab = visit(chromium.UPRIGHT).hears(READY)
    words = tab.menu().inner_text("#menu")
    assert "The Palm is" in words
    assert not [word for word in ("drop", "Keys", "tilt", "Light") if word in words]
    device = tab.page.context.new_cdp_session(tab.page)
    device.send("Input.synthesizePinchGesture", {"x": 200, "y": 300, "scaleFactor": 2})
    tab.page.wait_for_function("visualViewport.scale > 1.5")
    tab.page.keyboard.press("Escape")
    # Chromium does not always zoom out when it is asked to. Then the handheld takes a pinch.
    tab.page.wait_for_selector("meta[content$='maximum-scale=1']", state="attached")
    tab.page.wait_for_function("visualViewport.scale == 1 || document.querySelector('.zoomed')")
    device.send("Input.synthesizePinchGesture", {"x": 100, "y": 160, "scaleFactor": 0.4})
    tab.page.wait_for_function("visualViewport.scale == 1")


def test_the_screen_alone_fills_its_frame(visit, page_file):
    frame = {"viewport": {"width": 320, "height": 320}}
    tab = visit(frame, url=page_file.as_uri() + "?screen").hears(READY)
    assert tab.page.locator("#screen").bounding_box() == {"x": 0, "y": 0} | frame["viewport"]
    assert tab.page.locator("button:visible").count() == 0
    tab.page.keyboard.press("x")
    tab.hears("press A")


def test_a_real_keyboard_types_a_name_and_does_not_mute(visit):
    tab = visit().hears(READY)
    tab.page.keyboard.down("ArrowLeft")
    tab.page.keyboard.press("Backspace")
    tab.page.keyboard.up("ArrowLeft")
    tab.page.wait_for_selector("#typing")
    tab.page.keyboard.type("Max Zap")
    tab.page.keyboard.press("Backspace")
    tab.page.dispatch_event("body", "keydown", {"code": "Semicolon", "key": "ö"})
    tab.page.keyboard.press("Enter")
    tab.hears("named Max Zaö")
    assert tab.page.get_attribute("#mute", "aria-pressed") == "false"


def test_two_thumbs_and_a_slide_across_the_pad(visit):
    tab = visit(chromium.UPRIGHT).hears(READY)
    device = tab.page.context.new_cdp_session(tab.page)

    def touch(kind, *points):
        fingers = [point | {"id": finger} for finger, point in enumerate(points)]
        device.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": fingers})

    touch("Start", button(tab, "LEFT"))
    touch("Start", button(tab, "LEFT"), button(tab, "A"))
    tab.hears("press LEFT", "press A")
    touch("Move", middle(tab, "#pad", 0.2, 0.2), button(tab, "A"))
    tab.hears("press UP")
    touch("Move", button(tab, "RIGHT"), button(tab, "A"))
    tab.hears("release LEFT", "press RIGHT")
    touch("Move", button(tab, "RIGHT"), button(tab, "B"))
    tab.hears("release A", "press B")
    touch("End")
    tab.until(lambda: {"release RIGHT", "release B"} <= set(tab.printed))
    touch("Start", middle(tab, "#screen", 0.503, 0.503))
    touch("Start", middle(tab, "#screen", 0.503, 0.503), middle(tab, "#screen", 0.6))
    touch("Move", middle(tab, "#screen", 0.003, 0.003), middle(tab, "#screen", 0.9, 0.9))
    touch("End")
    tab.hears("pen 80 80")
    assert tab.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_every_control_has_a_name_and_a_visible_focus(visit):
    tab = visit().hears(READY)
    names = []
    for _ in range(11):
        tab.page.keyboard.press("Tab")
        assert tab.page.evaluate("getComputedStyle(document.activeElement).outlineWidth") == "3px"
        names.append(tab.page.evaluate("document.activeElement.ariaLabel"))
        if names[-1] == "B":
            tab.page.keyboard.press("Space")
            tab.hears("press B", "release B")
    assert ",".join(names) == "Mute,Full screen,Menu,Up,Left,Right,Down,B,A,Select,Start"


def test_a_controller_and_the_sensors_of_another_board(visit):
    pad = "window.pad = { buttons: [], axes: [0, 0, 0, 0] };"
    tab = visit(before=pad + "navigator.getGamepads = () => [null, pad]").hears(READY)
    tab.page.evaluate("pad.buttons[1] = { pressed: true }; pad.axes[0] = -1")
    tab.hears("press B", "press LEFT")
    tab.page.evaluate("pad.buttons = []; pad.axes[0] = 0")
    tab.hears("release LEFT")
    tab.menu().get_by_label("Board", exact=True).select_option("pybadge")
    tab.page.keyboard.press("Escape")
    tab.hears("ready 128 2")
    tab.page.evaluate("pad.axes[3] = 0.5")
    tab.hears("sense 0 50 50")
    tab.page.evaluate("pad.axes[3] = 0")
    tab.hears("sense 0 0 50")
    tab.page.evaluate(
        "dispatchEvent(new DeviceOrientationEvent('deviceorientation', {beta: 0, gamma: -30}))"
    )
    tab.hears("sense -50 0 50")
    tab.page.mouse.move(**middle(tab, "#screen", 1, 0))
    tab.page.mouse.down(button="right")
    tab.page.mouse.wheel(0, -100)
    tab.hears("sense 100 -100 60")
    tab.page.reload()
    tab.hears("ready 128 2")


def test_sound_mute_the_lights_and_full_screen(visit):
    tab = visit(before=SOUND_SPY).hears(READY)
    tab.page.keyboard.press("ArrowUp")
    tab.hears("release UP")
    for key, pitch in (("x", 880), ("z", 220)):
        tab.page.keyboard.press(key)
        tab.until(lambda pitch=pitch: pitch in tab.page.evaluate("pitches"))
    tab.until(lambda: 0.005 < tab.page.evaluate("loudest()") < 1)
    glows = tab.page.locator("#lights i").evaluate_all(
        "all => all.map(i => getComputedStyle(i).backgroundColor)"
    )
    assert [glow == "rgb(0, 255, 0)" for glow in glows] == [True, True, False, False, False]
    tab.page.keyboard.press("m")
    tab.page.evaluate("pitches.length = 0")
    tab.page.keyboard.press("x")
    tab.hears("release B", "release A")
    tab.page.keyboard.press("ArrowUp")
    tab.hears("release UP")
    assert tab.page.evaluate("pitches") == []
    tab.until(lambda: tab.page.evaluate("loudest()") == 0)
    tab.page.get_by_role("button", name="Full screen").click()
    tab.page.wait_for_function("document.fullscreenElement")


def test_a_hidden_tab_pauses_and_stands_still(visit):
    tab = visit().hears(READY)
    tab.until(lambda: tab.page.evaluate(chromium.HAS_PICTURE))
    playing = tab.picture().tobytes()
    tab.page.keyboard.down("ArrowUp")
    tab.page.evaluate(HIDE, True)
    tab.hears("release UP", "paused")
    tab.until(lambda: tab.picture().tobytes() != playing)
    paused = tab.picture().tobytes()
    tab.page.keyboard.press("Enter")
    tab.page.wait_for_timeout(300)
    assert tab.picture().tobytes() == paused
    tab.page.evaluate(HIDE, False)
    tab.until(lambda: tab.picture().tobytes() != paused)


def test_from_a_static_host_it_asks_for_nothing_more_and_keeps_a_title_as_text(visit, page_file):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=page_file.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/{page_file.name}"
        tab = visit(url=url).hears(READY)
        server.shutdown()
    assert [request for request in tab.requests if not request.startswith("blob:")] == [url]
    assert tab.page.title() == "</title><b>Probe</b> {{script}} & co"
    licences = tab.page.text_content("details")
    assert "Damien P. George" in licences and "adafruit_ticks" in licences
