"""A benchmark of the web page in headless Chromium. docs/web.md has its figures.

    python -m tests.host_sim.web.speed [GAME...]

Each game's bot is recorded in the simulator, and the page plays that in real time, at a phone's
size, with sound, and with the processor slowed four times.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from host_sim.device.layout import Layout
from host_sim.web import build, runtime
from tests.host_sim.web.browser import PHONE, SEEDED, Tab, bot_run, chromium

SLOWER = 4
SKIPPED, SECONDS = 10, 30  # of the bot's run

MEASURE = """async (count) => {
  const frames = [], step = player.step.bind(player), end = player.ticks + count;
  await new Promise((done) => {
    player.step = (held, ticks) => {
      const start = performance.now(), before = player.ticks;
      step(held, ticks);
      frames.push([start, performance.now() - start, player.ticks - before]);
      if (player.ticks >= end) done();
    };
  });
  return frames;
}"""


def opened(browser, path, slower):
    page = browser.new_context(**PHONE).new_page()
    page.add_init_script(SEEDED % 0)
    page.add_init_script(
        "window.go = requestAnimationFrame; requestAnimationFrame = (f) => { window.next = f }"
    )
    slow(page, slower)
    page.goto(path.as_uri())
    return Tab(page)


def slow(page, rate):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def first_picture(browser, path, slower):
    times = []
    for _ in range(3):
        page = opened(browser, path, slower).page
        times.append(page.evaluate("performance.getEntriesByName('first picture')[0].startTime"))
        page.context.close()
    return f"{statistics.median(times) / 1000:.2f} s"


def play(browser, path, game):
    tab = opened(browser, path, 1)
    rate = tab.page.evaluate("player.rate")
    buttons = bot_run(game, (SKIPPED + SECONDS) * rate)[0]
    tab.follow_script(buttons)
    tab.page.keyboard.press("c")  # which starts the sound
    tab.page.evaluate(f"while (player.ticks < {SKIPPED * rate}) player.step(0, 1)")
    slow(tab.page, SLOWER)
    tab.page.evaluate("requestAnimationFrame = go; go.call(window, next)")
    frames = tab.page.evaluate(MEASURE, len(buttons) - SKIPPED * rate)
    tab.page.context.close()
    seconds = (frames[-1][0] - frames[0][0]) / 1000
    ticks = sum(count for _, _, count in frames[:-1])
    cuts = statistics.quantiles([ms for _, ms, _ in frames], n=100)
    return (
        f"{ticks / seconds:.1f} of {rate} ticks and {(len(frames) - 1) / seconds:.1f} pictures a "
        f"second over {seconds:.0f} s; a frame takes {cuts[49]:.1f} ms, 99 in 100 {cuts[98]:.1f} ms"
    )


def main():
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        print("Chromium", browser.version)
        for game in sys.argv[1:] or [None, *Layout().games()]:
            path = Path(scratch, f"{game}.html")
            size = path.write_bytes(build.build(Layout(), game, runtime.get()))
            quick, slowed = (first_picture(browser, path, slower) for slower in (1, SLOWER))
            print(f"{game or 'console'}: {size // 1000} KB; first picture {quick}, slowed {slowed}")
            if game:
                print("   ", play(browser, path, game), flush=True)


if __name__ == "__main__":
    main()
