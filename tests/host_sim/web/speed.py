"""A benchmark of the web page in headless Chromium. docs/web.md has its figures.

    python -m tests.host_sim.web.speed [GAME...]

Each game's bot is recorded in the simulator, and the page plays that at a phone's size, with sound.
Times are the processor time of the page's own thread, so other programs hardly change them.
"""

import contextlib
import itertools
import json
import statistics
import sys
import tempfile
from pathlib import Path

from host_sim.device.layout import Layout
from host_sim.web import build, runtime
from tests.host_sim.web.browser import PHONE, SEEDED, STILL, Tab, bot_run, chromium

SKIPPED, SECONDS = 10, 30  # of the bot's run


@contextlib.contextmanager
def marks(browser, name):
    """Collect the thread's processor time, in ms, at each `performance.mark` of that name."""
    times = []
    browser.start_tracing(categories=["blink.user_timing"])
    yield times
    events = json.loads(browser.stop_tracing())["traceEvents"]
    times += sorted(event["tts"] / 1000 for event in events if event["name"] == name)


def opened(browser, path):
    page = browser.new_context(**PHONE).new_page()
    page.add_init_script(STILL + SEEDED % 0)
    page.goto(path.as_uri())
    return Tab(page)


def first_picture(browser, path):
    with marks(browser, "first picture") as times:
        tabs = [opened(browser, path) for _ in range(3)]
    for tab in tabs:
        tab.page.context.close()
    return statistics.median(times) / 1000


def play(browser, path, game):
    tab = opened(browser, path)
    rate = tab.page.evaluate("player.rate")
    buttons = bot_run(game, (SKIPPED + SECONDS) * rate)[0]
    tab.follow_script(buttons)
    tab.page.keyboard.press("c")  # which starts the sound
    tab.page.evaluate(f"while (player.ticks < {SKIPPED * rate}) player.step(0, 1)")
    with marks(browser, "frame") as times:
        tab.page.evaluate(
            f"while (player.ticks < {len(buttons)}) performance.mark('frame'), player.step(0, 1)"
        )
    tab.page.context.close()
    frames = [end - start for start, end in itertools.pairwise(times)]
    cuts = statistics.quantiles(frames, n=100)
    return (
        f"{len(frames)} frames at {rate} Hz: median {cuts[49]:.1f} ms, "
        f"99th percentile {cuts[98]:.1f} ms, longest {max(frames):.0f} ms"
    )


def main():
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        print("Chromium", browser.version)
        for game in sys.argv[1:] or [None, *Layout().games()]:
            path = Path(scratch, f"{game}.html")
            size = path.write_bytes(build.build(Layout(), game, runtime.get()))
            seconds = first_picture(browser, path)
            print(f"{game or 'console'}: {size // 1000} KB; first picture {seconds:.2f} s")
            if game:
                print("   ", play(browser, path, game), flush=True)


if __name__ == "__main__":
    main()
