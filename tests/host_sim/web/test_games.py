"""The page runs the firmware as the simulator does."""

import json
from pathlib import Path

import pytest

from host_sim.device.layout import Layout
from host_sim.testing import headless
from host_sim.web import build
from lantern.core.pad import RIGHT, A
from tests import kit
from tests.host_sim.scenes import replay
from tests.host_sim.test_displayio import load_scenes
from tests.host_sim.web.browser import SEEDED, SMALL, STILL, Tab, bot_run

GAMES = Layout().games()


@pytest.fixture(scope="module")
def console(micropython, tmp_path_factory):
    path = tmp_path_factory.mktemp("console") / "lantern.html"
    path.write_bytes(build.build(Layout(), None, micropython))
    return path


def test_the_console_is_one_small_file_that_asks_for_nothing(browser, console):
    assert console.stat().st_size <= 1_500_000
    assert "Damien P. George" in console.read_text("utf-8")
    with browser.new_context(**SMALL) as context:
        page, requests, complaints = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))  # as of a blocked one
        page.add_init_script(STILL)
        page.goto(console.as_uri())
        tab = Tab(page)
        assert tab.rgb565() == headless(usb=True).panel.rgb565()
        tab.press("ArrowRight", "z")
        assert tab.value("machine.loop.console.name") == Layout().cards()[1]
        assert page.inner_text("h1") == tab.value("machine.loop.console.title")
        tab.press("Enter", "ArrowUp", "z")  # Quit to launcher
        assert page.inner_text("h1") == "Lantern"
        started = page.evaluate("player.step(16, 1), [player.game, player.ticks]")
        assert started == [Layout().cards()[1], 0]  # the launcher's last tick is not the game's
    assert (requests, complaints) == ([console.as_uri()], [])


def replays(tab, game, most):
    buttons, crc, picture = bot_run(game, most)
    tab.run("machine.set_buttons(0)")  # one that is down at start-up would not count
    tab.page.evaluate("([game, held]) => { localStorage.clear(); player.start(game);"
        "for (const mask of held) player.step(mask, 1) }", [game, list(buttons)])  # fmt: skip
    assert (game, tab.page.evaluate("player.ticks")) == (game, len(buttons))
    assert (game, tab.state_crc()) == (game, crc)
    assert tab.rgb565() == picture, game


def test_each_game_replays_to_cpythons_checksum_and_the_simulators_picture(visit, console):
    tab, scrolled = visit(console.as_uri(), SEEDED % 0), []
    for game in GAMES:
        replays(tab, game, 200)
        assert tab.value("bool(machine.loop.console.speaker.output)"), game + " has no sound"
        scrolled.append(tab.value("bool(sys.modules['lantern.gfx.stage'].scroller)"))
    assert any(scrolled)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_long_run_replays_too(visit, console, game):
    replays(visit(console.as_uri(), SEEDED % 0), game, 20_000)


SCENES = """
import bitmaptools, displayio, js
from binascii import unhexlify
from busdisplay import BusDisplay
from host_sim.web.vm.screen import Panel

class Display(BusDisplay):
    def __init__(self, width, height):
        self._c_start(None)
        self.panel = Panel(machine._page, width, height)

    def refresh(self):
        self.panel.refresh(self)
        js.photograph()
        with open("/screen", "rb") as file:
            self.framebuffer = file.read()

def problems():
    with open("/scenes") as file:
        return [check(json.loads(line), displayio, bitmaptools, Display) for line in file]
"""
PHOTOGRAPH = """async (scenes) => {
  const { show } = await import("lantern/panel.js"), { FS } = player.python;
  FS.writeFile("/scenes", scenes);
  window.photograph = () => { show(); FS.writeFile("/screen", screenBytes()) };
}"""


@pytest.mark.parametrize("randoms", [3, pytest.param(35, marks=pytest.mark.slow)])
def test_drawing_passes_the_displayio_scenes(visit, counter, randoms):
    scenes = load_scenes()
    left_out = [scene for scene in scenes if scene["name"].startswith("random_")][randoms:]
    tab, scenes = visit(counter), [scene for scene in scenes if scene not in left_out]
    tab.page.evaluate(PHOTOGRAPH, "\n".join(map(json.dumps, scenes)))
    tab.run(Path(replay.__file__).read_text("utf-8") + SCENES)
    found = zip(scenes, tab.value("problems()"), strict=True)
    # MicroPython has no __slots__, so `grid.scale = 2` does nothing where a board refuses it.
    lenient = {"errors_tilegrid": [[19, "raises", "AttributeError", None]]}
    assert {scene["name"]: problems for scene, problems in found if problems} == lenient


OTHER_DRAWING = """
if self.game.ticks == 1:
    import bitmaptools, displayio, io, terminalio
    from adafruit_display_text.label import Label
    disk = displayio.OnDiskBitmap(stage.folder + "icon.bmp")
    self.screen.append(displayio.TileGrid(disk, pixel_shader=disk.pixel_shader, x=120))
    self.screen.append(Label(terminalio.FONT, text="Hello", x=70, y=20))
    data = bytes([at * 37 % 251 for at in range(2048)])
    layouts = (1, 1), (2, 2), (4, 4), (8, 1), (16, 2), (24, 1), (32, 4)
    for place, (bits, size) in enumerate(layouts):
        bitmap = displayio.Bitmap(20, 20, 65536)
        bitmaptools.readinto(bitmap, io.BytesIO(data), bits, size, bits == 2, size > 1, bits == 4)
        shader = displayio.ColorConverter(input_colorspace=displayio.Colorspace.RGB565)
        self.screen.append(displayio.TileGrid(bitmap, pixel_shader=shader, x=22 * place, y=50))
    view = memoryview(bytearray(data))[4:12].cast("H")
    self.text.number(view[1] + len(view), 12, 3)
"""


def test_what_the_scenes_leave_out_is_drawn_as_in_the_simulator(visit, make_page, drive):
    tab = visit(make_page(draw=OTHER_DRAWING))
    tab.frames(4)
    sim = headless(kit.add_game(drive, draw=OTHER_DRAWING), usb=True).run(3)
    assert not sim.errors and tab.rgb565() == sim.panel.rgb565()


def test_a_crash_shows_its_place_and_its_recording_repeats_it(visit, make_page, drive, capsys):
    step = (
        "if self.presses == 3 and self.count == 2: raise ValueError('<b>%d' % self.rng.below(9999))"
    )
    tab = visit(make_page(step=step))
    tab.press("z")
    tab.page.evaluate("player.start('counter')")  # so the recording must bring its save
    tab.press("x", "z")
    tab.page.keyboard.down("ArrowRight")
    tab.frames(200, 20)
    rules = kit.add_game(drive, step=step) / "rules.py"
    line = rules.read_text().split("raise ValueError")[0].count("\n") + 1
    error = tab.page.inner_text("#crash-error")
    assert error.startswith("ValueError: <b>")
    assert tab.page.inner_text("#crash-place") == f"games/counter/rules.py line {line}"
    with tab.page.expect_download() as offered:
        tab.page.get_by_role("button", name="Download the recording").dispatch_event("click")
    status, out, err = kit.lantern(
        capsys, "play", rules.parent, "--headless", "--replay", offered.value.path()
    )
    assert status == 1 and f"stopped by {error}" in err and "from a web page" in out
    tab.page.keyboard.up("ArrowRight")
    tab.page.get_by_role("button", name="Start again").press("Enter")
    tab.page.wait_for_function("() => player.ticks === 0", polling=20)
    tab.press("z")
    assert tab.value("[game.count, game.held & %d]" % (A | RIGHT)) == [3, 0]
