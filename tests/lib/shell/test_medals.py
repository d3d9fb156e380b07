"""Medals, the progress on a card, and the question before a round is quit."""

import pytest

from host_sim.device.flash import Flash
from lantern.core.pad import DOWN, LEFT, RIGHT, START, UP, A, B
from tests import kit

LEFTY = '[left]\ntitle = "Lefty"\nhint = "Go left."\n'
RIGHTY = '[right]\ntitle = "Twenty-two letters, no"\nhint = "Go right."\n'
STEP = """
if pad.held & LEFT: self.award("left")
if pad.held & RIGHT: self.award("right")
if pad.pressed & DOWN: self.award("down")
if pad.pressed & B: self.outcome = "lost"
self.in_round = self.count == 5
"""
PROGRESS = "    def progress(self): return 'Count %d' % self.count\n"


@pytest.fixture
def folder(drive):
    folder = kit.add_game(drive, step=STEP)
    (folder / "medals.toml").write_text(LEFTY + RIGHTY)
    with open(folder / "rules.py", "a") as file:
        file.write(PROGRESS)
    return folder


def test_each_notice_shows_once_in_turn_and_play_goes_on(drive, folder):
    sim = kit.start(drive, "counter").run(1, LEFT).run(1, RIGHT)
    assert "★ Medal: Lefty" in sim.text()
    seen = []
    for _ in range(9 * 60):
        assert not sim.run(1, LEFT).in_transition
        seen += [line for line in sim.text().split("\n") if "Medal" in line and line not in seen]
    assert seen == ["★ Medal: Lefty", "★ Medal: Twenty-two letters, no"]
    assert "Medal" not in sim.text() and sim.errors == []


@pytest.mark.parametrize("button", [A, B, START], ids=["a save", "an outcome", "a pause"])
def test_a_medal_outlasts_the_power_switch_and_a_new_order(drive, folder, button):
    flash = Flash()
    assert "Lefty" in kit.start(drive, "counter", flash=flash).press(LEFT, button).text()
    (folder / "medals.toml").write_text(RIGHTY + LEFTY)
    sim = kit.start(drive, "counter", flash=flash).press(LEFT)
    assert "Medal" not in sim.text() and "Twenty-two" in sim.press(RIGHT).text()


def test_a_medal_that_is_not_listed_is_told_of(drive, folder):
    sim = kit.start(drive, "counter").press(DOWN)
    assert "not in medals.toml" in sim.text() and sim.errors == []


def test_quitting_a_round_asks_first(drive, folder):
    sim = kit.start(drive, "counter").press(*[A] * 5, START, UP, A)
    assert "If you quit now, it is lost" in kit.words(sim)
    assert "Paused" in sim.press(B).text()
    assert sim.press(A).in_game and not sim.press(A).run(2).in_game
    assert sim.errors == []
    assert not kit.quit_game(kit.start(drive, "counter")).in_game
