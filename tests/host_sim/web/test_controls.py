"""Keys, fingers, gamepads, time, sound and the page around the screen."""

import json

import pytest

from lantern.core.pad import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from tests.host_sim.web.browser import LISTENING, PHONE, SMALL, STILL, Fingers, Tab

GAMEPAD = """
window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
navigator.getGamepads = () => [null, pad];
"""


def held(tab):
    tab.frames(2)
    return tab.value("machine.loop.console.pad.held")


def test_keys_and_gamepads(tab):
    tab.page.evaluate(GAMEPAD)
    keyboard = tab.page.keyboard
    for code, button in {"KeyW": UP, "ArrowLeft": LEFT, "KeyX": B, "KeyC": SELECT}.items():
        keyboard.down(code)
        assert held(tab) == button
        keyboard.up(code)
    tab.page.dispatch_event("#screen", "keydown", {"code": "KeyA", "key": "q"})  # as on AZERTY
    keyboard.down("ArrowLeft")
    keyboard.up("ArrowLeft")
    keyboard.press("Control+KeyD")
    tab.frames(2)
    assert held(tab) == LEFT
    keyboard.up("KeyA")
    keyboard.press("KeyZ")  # down and up between two frames
    assert (held(tab), tab.value("game.count")) == (0, 2)

    tab.page.evaluate(
        "pad.axes = [0.9, 0.2]; pad.buttons[0].pressed = pad.buttons[13].pressed = true"
    )
    assert held(tab) == RIGHT | DOWN | A
    tab.page.evaluate("navigator.getGamepads = () => []")  # unplugged
    assert held(tab) == 0


def test_losing_the_focus_lets_go_and_pauses(tab):
    tab.page.keyboard.down("ArrowUp")
    assert held(tab) == UP
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    ticks = tab.value("game.ticks")
    tab.frames(60)
    assert tab.value("game.ticks") == ticks and tab.page.is_visible("#paused")
    tab.page.keyboard.down("KeyZ")  # which only ends the pause
    assert held(tab) == 0 and tab.value("[game.ticks, game.count]") == [ticks + 1, 0]
    for code in ("ArrowUp", "KeyZ"):
        tab.page.keyboard.up(code)


@pytest.mark.parametrize("rate", [30, 60])
def test_speed_is_the_same_on_every_screen(tab, rate):
    if rate == 30:
        tab.page.evaluate("player.start('')")  # the launcher
    assert tab.value("machine.loop.console.rate") == rate
    for hertz in (60, 120, 144, 50, 25):
        before = tab.page.evaluate("player.ticks")
        tab.frames(2 * hertz, hertz)
        assert abs(tab.page.evaluate("player.ticks") - before - 2 * rate) <= 2, hertz
    before = tab.page.evaluate("player.ticks")
    tab.frames(1, 0.1)  # after a stall nothing jumps
    assert tab.page.evaluate("player.ticks") - before <= 4


def test_touch_in_portrait_and_landscape(visit, counter):
    tab = visit(counter, **PHONE | {"device_scale_factor": 1})
    fingers = Fingers(tab.page)
    for width, height in ((390, 720), (844, 360)):
        tab.page.set_viewport_size({"width": width, "height": height})
        for place, buttons in {"LEFT": LEFT, "LEFT UP": LEFT | UP, "DOWN": DOWN}.items():
            fingers.put(left=place)
            assert held(tab) == buttons
        for place, buttons in {"A": A, "A B": A | B, "B": B}.items():
            fingers.put(right=place)
            assert held(tab) == DOWN | buttons
        fingers.put(third="A", fourth="START")
        assert held(tab) == DOWN | A | B | START
        fingers.put(left=None, right=None, third=None, fourth=None)
        assert held(tab) == 0
    moved = "[visualViewport.scale, scrollX, scrollY, String(getSelection())]"
    assert tab.page.evaluate(moved) == [1, 0, 0, ""]


BOXES = """() => [...document.querySelectorAll("#screen, nav button, [data-button]")]
  .map((element) => element.getBoundingClientRect())
  .map(({ left, top, right, bottom }) => [left, top, right, bottom])"""


def test_at_every_size_the_scale_is_whole_and_nothing_overlaps(visit, counter):
    page = visit(counter, device_scale_factor=2.625).page
    for width, height in (
        *((320, 540), (412, 800), (768, 1024)),
        *((568, 300), (640, 480), (915, 380), (960, 600), (1440, 790)),
    ):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => new ResizeObserver(done).observe(document.body))")
        boxes = page.evaluate(BOXES)
        scale = (boxes[0][2] - boxes[0][0]) * 2.625 / 160
        assert round(scale) >= 4 and scale == pytest.approx(round(scale), abs=0.002), width
        for index, (left, top, right, bottom) in enumerate(boxes):
            assert 0 <= left < right <= width and 0 <= top < bottom <= height, (width, index)
            for x1, y1, x2, y2 in boxes[:index]:
                overlap = min(right - x1, x2 - left, bottom - y1, y2 - top)
                assert overlap < 0.1, (width, index)


def test_controls_have_labels_and_the_keyboard_reaches_them(tab):
    page, reached = tab.page, []
    page.focus("#screen")
    for _ in range(12):
        page.keyboard.press("Tab")
        reached.append(
            page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")
        )
    assert reached == [
        *("Keys and help", "Saves", "Mute", "Full screen", "Up", "Left", "Right", "Down"),
        *("B", "A", "Select", "Start"),
    ]
    page.get_by_role("button", name="A", exact=True).focus()
    tab.press("Enter")
    assert tab.value("game.count") == 1
    page.get_by_role("button", name="Full screen").press("Space")
    page.wait_for_selector("#full[aria-pressed=true]")
    assert page.evaluate("document.fullscreenElement !== null") and held(tab) == 0
    page.evaluate("document.exitFullscreen()")


PITCH = """() => {
  const levels = new Float32Array(heard.frequencyBinCount);
  heard.getFloatFrequencyData(levels);
  return (levels.indexOf(Math.max(...levels)) * heard.context.sampleRate) / heard.fftSize;
}"""


def test_sound_starts_at_the_first_press_and_is_in_tune(visit, make_page):
    url = make_page(
        step="if pad.pressed & B: self.emit('tone')", sounds='[effects]\ntone = "flute 200 a4"'
    )
    tab = visit(url, LISTENING)
    page = tab.page
    tab.frames(5)
    assert page.evaluate("window.heard") is None
    tab.press("x")
    page.wait_for_function(
        f"() => loudness() > 0.05 && Math.abs(({PITCH})() - 440) < 2", polling=50
    )
    page.get_by_role("button", name="Mute").press("Enter")
    page.wait_for_function("() => loudness() < 0.0001", polling=50)
    tab.reload()
    assert page.get_attribute("#mute", "aria-pressed") == "true"


def test_a_games_words_stay_text(visit, make_page):
    words = ["</title></script><i>&lt;", "<!--<script>{{files}} \\1 é<img src=x>", "<b>Ⓐ</b>"]
    title, about, line = map(json.dumps, words)
    page = visit(make_page(manifest=f"title = {title}\nabout = {about}\ncontrols = [{line}]")).page
    assert [page.title(), page.inner_text("h1")] == [words[0]] * 2
    assert page.text_content("#help .about") == words[1]
    assert page.text_content("#help li") == "<b>A</b>"


@pytest.mark.parametrize(
    "sandbox",
    [pytest.param("allow-scripts allow-same-origin", marks=pytest.mark.slow), "allow-scripts"],
)
def test_it_plays_in_a_frame(browser, counter, sandbox):
    """The first is as on itch.io. The second refuses storage. No request is sent."""
    with browser.new_context(**SMALL) as context:
        page = context.new_page()
        page.add_init_script(STILL)
        frame = f'<iframe sandbox="{sandbox}" src="http://files.shop.test/" height=480></iframe>'
        page.route(
            "http://shop.test/", lambda route: route.fulfill(body=frame, content_type="text/html")
        )
        page.route(
            "http://files.shop.test/",
            lambda route: route.fulfill(path=counter.removeprefix("file://")),
        )
        page.goto("http://shop.test/")
        tab = Tab(page.frames[1])
        page.mouse.click(150, 150)
        tab.page.wait_for_function("() => document.hasFocus()", polling=20)
        for _ in range(2):
            page.keyboard.press("z")
            tab.frames(5)
        tab.page.evaluate("player.start('counter')")
        assert tab.value("game.count") == 2
        said = tab.page.is_visible("text=will not store saves")
        assert said == ("same-origin" not in sandbox)
