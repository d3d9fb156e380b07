"""For .ci/check-wheel: check that the tutorial's moth or fox plays on a phone, with sound.

python -m tests.host_sim.web.plays FILE.html
"""

import sys
from pathlib import Path

from tests.host_sim.web.browser import (
    LISTENING,
    PHONE,
    SEEDED,
    STILL,
    Fingers,
    Tab,
    chromium,
    find_chromium,
)


def check(path):
    with chromium() as browser:
        page = browser.new_context(**PHONE).new_page()
        page.add_init_script(STILL + LISTENING + SEEDED % 0)  # or a second lamp may lie in the way
        page.goto(path.resolve().as_uri())
        tab = Tab(page)
        fingers = Fingers(page)
        if path.stem == "fox":
            tab.frames(5)
            fingers.put(thumb="A")
            tab.frames(5)
            fingers.put(thumb=None)
            tab.frames(5)
        fingers.put(thumb="RIGHT")
        tab.frames(100)  # from where it starts to the first lamp, or the first wall
        assert tab.value("game.hero.x == 124" if path.stem == "fox" else "game.score == 1")
        page.wait_for_function("() => loudness() > 0.01", polling=50)
    print(f"{path.name} plays by touch, with sound")


if __name__ == "__main__":
    if find_chromium():
        check(Path(sys.argv[1]))
    else:
        print("There is no chromium on the PATH, so the page was not played.")
