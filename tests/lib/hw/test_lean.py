"""Saving still holds for a game that takes the memory of the archive, or of the code that saves."""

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
    shutil.copyfile(FIRMWARE / "games/farm/ground.bmp", folder / "art.bmp")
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
        assert ("lantern.hw.saves" in sim.modules) != sim.game.LEAN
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
    assert kit.start(games, "other", flash=sim.flash).console.volume == 2


def test_a_shared_picture_of_another_size_is_named(games):
    shutil.copyfile(FIRMWARE / "games/farm/icon.bmp", games / "games/one/art.bmp")
    assert "art.bmp: not 128x64" in kit.start(games, "one").errors[0]
