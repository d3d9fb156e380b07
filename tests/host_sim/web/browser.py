"""What the page's tests and its benchmark share: Chromium, and a way into a running page."""

import contextlib
import json
import shutil

import pytest

from host_sim.paths import FIRMWARE
from host_sim.probe import bots
from host_sim.probe.recording import Recorder
from host_sim.probe.simulator import Simulator

PHONE = {
    "viewport": {"width": 390, "height": 720},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
SMALL = {
    "viewport": {"width": 480, "height": 300}
}  # with no GPU, painting is much of a test's time

# The screen's frames come only when a test asks, so that nothing depends on the wall clock.
STILL = """
let waiting = [], now = 0;
window.requestAnimationFrame = (callback) => waiting.push(callback);
window.frames_ = (count, hertz) => {
  for (let frame = 0; frame < count; frame++) {
    now += 1000 / hertz;
    for (const callback of waiting.splice(0)) callback(now);
  }
};
"""
_SCREEN = """() => {
  window.hex = (byte) => byte.toString(16).padStart(2, "0");
  window.screenBytes = () => {
    const canvas = document.getElementById("screen");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const bytes = new Uint8Array(data.length / 2);
    for (let at = 0; at < data.length; at += 4) {
      bytes[at / 2] = (data[at] & 0xf8) | (data[at + 1] >> 5);
      bytes[at / 2 + 1] = ((data[at + 1] << 3) & 0xe0) | (data[at + 2] >> 3);
    }
    return bytes;
  };
}"""
SEEDED = "crypto.getRandomValues = (array) => array.fill(%d * 4);"
# All that reaches the loudspeaker also reaches `window.heard`.
LISTENING = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    connect.call(this, (window.heard = new AnalyserNode(this.context, { fftSize: 32768 })));
  }
  return connect.call(this, target);
};
window.loudness = () => {
  const samples = new Float32Array(32768);
  window.heard?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
"""


def find_chromium():
    """The build without a window opens a page in half the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def chromium():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        arguments = ["--disable-gpu", "--disable-quic"]
        with playwright.chromium.launch(executable_path=find_chromium(), args=arguments) as browser:
            yield browser


class Tab:
    """A page, or a frame of one, whose console has shown its first picture."""

    def __init__(self, page):
        self.page = page
        self.wait()

    def wait(self):
        self.page.evaluate(
            "async () => { window.player = await (await import('lantern/main.js')).ready }"
        )
        self.page.evaluate(_SCREEN)
        self.run("import json, sys\nfrom host_sim.circuitpython._machine import machine")

    def reload(self):
        self.page.reload()
        self.wait()

    def frames(self, count, hertz=60):
        self.page.evaluate(f"frames_({count}, {hertz})")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames(5)

    def run(self, source):
        self.page.evaluate("(source) => { player.python.runPython(source) }", source)

    def value(self, expression):
        """Evaluate Python in the page. `game` is the running game's rules."""
        self.run(f"game = machine.loop.console.game\nanswer = json.dumps({expression})")
        return json.loads(self.page.evaluate("player.python.globals.get('answer')"))

    def state_crc(self):
        self.run((FIRMWARE / "host_sim/probe/state.py").read_text("utf-8"))
        return self.value("state_crc(game)")

    def rgb565(self):
        """The canvas, as `Panel.rgb565` gives the simulator's screen."""
        return bytes.fromhex(self.page.evaluate("Array.from(screenBytes(), hex).join('')"))

    def follow_script(self, buttons):
        """Let the firmware read these buttons, one for each tick, in place of the player's."""
        self.run(
            "from binascii import unhexlify\nfrom host_sim.probe.firmware import Tap\n"
            f"script = iter(unhexlify('{buttons.hex()}') + bytes(600))\n"
            "Tap(machine.loop.console, lambda driver: driver.read() * 0 + next(script))"
        )


class Fingers:
    def __init__(self, page):
        self._page, self._session = page, page.context.new_cdp_session(page)
        self._down = {}

    def put(self, **fingers):
        """Put down, move or (with None) lift fingers. A place is amid the buttons named."""
        for finger, place in fingers.items():
            if place is None:
                kind, points = "touchEnd", [self._down.pop(finger)]
            else:
                kind = "touchMove" if finger in self._down else "touchStart"
                boxes = [
                    self._page.locator(f"[data-button={name}]").bounding_box()
                    for name in place.split()
                ]
                self._down[finger] = {
                    "id": sum(finger.encode()),
                    "x": sum(box["x"] + box["width"] / 2 for box in boxes) / len(boxes),
                    "y": sum(box["y"] + box["height"] / 2 for box in boxes) / len(boxes),
                }
                points = list(self._down.values())
            self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def bot_run(game, most):
    """Let a game's bot play from seed 0. Return its buttons, and the checksum and picture after."""
    sim, recorder = Simulator(usb=True), Recorder(marks=False)
    pilot = bots.Pilot(bots.load_bot(sim.layout, game).play)
    sim.watchers += [pilot, recorder]
    sim.start(game).step()
    while sim.ticks < most and not pilot.finished:
        assert sim.step() and not sim.errors
    found = bytes(recorder.finish().buttons), sim.state_crc(), sim.panel.rgb565()
    sim.switch_off()
    return found
