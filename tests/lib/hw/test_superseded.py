"""A game that uses what docs/superseded.md lists still runs and saves."""

import shutil

import pytest

from host_sim.device.flash import Flash, PowerCut
from host_sim.paths import FIRMWARE
from lantern.core.pad import DOWN, LEFT, START, A, B
from tests import kit


@pytest.fixture(params=["shared", "shared and lean"])
def games(drive, request):
    kit.add_game(drive, "other", padding=1500)
    folder = kit.add_game(drive, "one", padding=900)
    shutil.copyfile(FIRMWARE / "games/farm/art/ground.bmp", folder / "art.bmp")
    with open(folder / "view.py", "a") as view:
        view.write("from lantern.gfx.sprites import Sheet\n")
        view.write("ART = Sheet('/games/one/art.bmp', shared=True)\n")
    text = (folder / "view.py").read_text()
    shown = "ART.sprite(self.screen, 0, 0, 16)\n        self.text.write("
    (folder / "view.py").write_text(text.replace("self.text.write(", shown))
    with open(folder / "rules.py", "a") as rules:
        rules.write(f"Game.LEAN = {'lean' in request.param}\n")
    return drive


def counts(drive, flash):
    return [kit.start(drive, game, flash=flash).game.count for game in ("one", "other")]


def art(sim):
    return sim.panel.rgb565()[16 * 320 : 80 * 320]


@pytest.mark.parametrize("usb", [False, True], ids=["battery", "usb"])
def test_the_art_and_every_record_outlast_a_save(games, usb):
    flash = kit.start(games, "other").press(A, A).flash
    for _ in range(2):
        sim = kit.start(games, "one", flash=flash, usb=usb)
        before = art(sim)
        sim.press(A, A, A, START, B)
        assert len(set(before)) > 8 and art(sim) == before
    assert not kit.quit_game(sim).in_game
    assert counts(games, flash) == [6, 2]


def test_a_power_cut_leaves_the_old_save_or_the_new(games):
    seen = set()
    for step in range(0, 24, 3):
        flash = kit.start(games, "other").press(A).flash
        sim = kit.start(games, "one", flash=flash).press(A)
        flash.cut_at = flash.steps + step
        try:
            sim.press(A)
        except PowerCut:
            pass
        flash.cut_at = None
        seen.add(tuple(counts(games, flash)))
    assert seen == {(1, 1), (2, 1)}


def test_a_failed_save_is_made_good_by_the_next(games):
    sim = kit.start(games, "one", flash=Flash())
    before = art(sim)
    sim.flash.failing = True
    assert "Not saved" in sim.press(A).text() and art(sim) == before
    sim.flash.failing = False
    kit.quit_game(sim)
    assert counts(games, sim.flash) == [1, 0]


def test_a_change_of_volume_is_kept(games):
    sim = kit.start(games, "one").press(START, DOWN, DOWN, LEFT, B, A)
    assert kit.start(games, "other", flash=sim.flash).console.settings.volume == 2


def test_a_game_may_load_and_unload_its_own_modules(drive):
    step = """
    if pad.pressed & B:
        from lantern.core import load, unload
        self.kept.append(load("games.counter.extra").VALUE)
        unload("games.counter.extra")
    """
    folder = kit.add_game(drive, step=step)
    (folder / "extra.py").write_text("VALUE = 7")
    sim = kit.start(drive, "counter").press(B, B)
    assert (sim.errors, sim.game.kept) == ([], [7, 7])
    assert "games.counter.extra" not in sim.modules


def test_data_py_is_unloaded_once_the_rules_are_made(drive):
    folder = kit.add_game(drive)
    (folder / "data.py").write_text(
        "from lantern.core import toml\nRATE = toml.load('/games/counter/game.toml')['rate']"
    )
    rules = (folder / "rules.py").read_text()
    reading = "from .data import RATE\n        self.kept = [RATE]"
    (folder / "rules.py").write_text(rules.replace("self.kept = []", reading))
    sim = kit.start(drive, "counter")
    assert sim.game.kept == [60] and "games.counter.data" not in sim.modules
