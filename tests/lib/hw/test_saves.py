"""Saves, through games that count presses of A and save each time."""

import copy
from pathlib import Path

import pytest

from host_sim.budgets import TRANSITION_MS
from host_sim.circuitpython._boards import BOARDS
from host_sim.device.flash import Flash, PowerCut, SaveFile
from host_sim.device.layout import Layout
from host_sim.testing import headless
from lantern.core.pad import DOWN, LEFT, RIGHT, START, UP, A, B
from lantern.hw.storage.archive import CARD, Archive
from tests import kit

FIXTURES = Path(__file__).parent / "stored"


@pytest.fixture
def games(drive):
    kit.add_game(drive, "one", padding=900)
    kit.add_game(drive, "two", padding=1500)
    return drive


def counts(drive, flash, **options):
    return tuple(
        kit.start(drive, game, flash=flash, **options).game.count for game in ("one", "two")
    )


def as_read(sim):
    archive = Archive(memoryview(sim.stored))
    archive.open()
    return archive


def clone(flash):
    flash.charge = None
    return copy.deepcopy(flash)


def stored(version, data, name=b"one"):
    archive, flash = Archive(), Flash()
    archive.put(name, version, data)
    archive.put(b"two", 1, b"\x62\x05\x40")
    image = archive.seal()
    flash.nvm[: len(image)] = image
    return flash


@pytest.mark.parametrize("usb", [False, True], ids=["battery", "usb"])
@pytest.mark.parametrize("board", BOARDS)
def test_each_game_keeps_its_own_save(games, board, usb):
    flash = Flash()
    for game, presses in (("one", 2), ("two", 3), ("one", 2)):
        sim = kit.start(games, game, board, flash=flash, usb=usb).press(*[A] * presses)
        assert "▣" in sim.text() or BOARDS[board].width == 320
    assert counts(games, flash, board=board, usb=not usb) == (4, 3)
    assert (flash.nvm == Flash().nvm) != usb and any(flash.file) != usb


def test_the_cable_can_come_and_go_during_play(games):
    flash = Flash()
    sim = kit.start(games, "one", flash=flash, usb=True)
    for count, usb in enumerate((True, False, True, False, True), 1):
        sim.usb = usb
        sim.press(A)
        assert "Not saved" not in sim.text()
        assert counts(games, clone(flash)) == (count, 0)
        flash.charge = sim.charge
    assert kit.quit_game(sim).errors == []
    assert not sim.writable  # the computer gets its drive back


def test_files_copied_by_hand_save_to_nvm(tmp_path):
    drive, flash = kit.make_drive(tmp_path, save_file=False), Flash()
    kit.add_game(drive, "one")
    sim = kit.start(drive, "one", flash=flash).press(A)
    assert flash.file is None and not sim.writable
    assert kit.start(drive, "one", flash=flash).game.count == 1


@pytest.mark.parametrize(
    ("history", "board", "skew"),
    [
        ((), "pygamer", 512),
        (("usb",), "pygamer", 3584),
        (("battery", "battery", "usb"), "pygamer", 0),
        (("usb", "battery", "battery"), "pimoroni_picosystem", 2560),
    ],
    ids=["first save", "newest in nvm", "all three copies", "both slots"],
)
def test_a_power_cut_on_battery_leaves_the_old_save_or_the_new(games, history, board, skew):
    before = Flash(skew=skew)
    for power in history:
        for game in ("two", "one"):
            kit.start(games, game, board, flash=before, usb=power == "usb").press(A)
    old, seen = len(history), set()
    for step in range(1000):
        flash = clone(before)
        sim = kit.start(games, "one", board, flash=flash)
        flash.cut_at = flash.steps + step
        sim.press(A, START, DOWN, DOWN, LEFT, DOWN, DOWN, A).run(3)  # save, change volume, quit
        finished, flash.cut_at = sim.running, None
        after = kit.start(games, "one", board, flash=flash)
        assert not flash.directory_lost and "left as it is" not in kit.words(after), step
        seen.add(after.game.count)
        assert as_read(after).get(b"two")[1][:2] == (bytes([0x62, old]) if old else b""), step
        if finished:
            break
    assert finished and not sim.in_game and step > 30
    assert seen == {old, old + 1}


def test_a_power_cut_on_usb_costs_only_what_is_newer_than_the_file(games):
    before = Flash()
    kit.start(games, "two", flash=before).press(A)
    kit.start(games, "one", flash=before, usb=True).press(A)
    seen = set()
    for step in range(0, 36, 3):
        flash = clone(before)
        sim = kit.start(games, "one", flash=flash, usb=True)
        flash.cut_at = flash.steps + step
        sim.press(A)
        seen.add(counts(games, flash))
    assert seen == {(1, 1), (0, 1), (2, 1)}


def test_the_model_punishes_closing_the_file_and_blocks_that_look_erased():
    flash = Flash()
    flash.install_file()
    file = SaveFile(flash)
    for block in (b"\xff" * 4 + bytes(508), b"\x55" * 512):
        file.seek(4096)
        file.write(block)
        flash.sync()
    assert flash.file[4096:4608] == b"\x55" * 4 + bytes(508)
    flash.cut_at = flash.steps + 3
    with pytest.raises(PowerCut):
        file.close()
    assert flash.directory_lost and flash.file is None


def test_unchanged_data_is_not_written_again(games):
    flash = Flash()
    kit.quit_game(kit.start(games, "one", flash=flash).press(A))
    steps = flash.steps
    kit.quit_game(kit.start(games, "one", flash=flash).press(START, B))
    assert flash.steps == steps


def test_quitting_saves(drive):
    kit.add_game(drive, step="self.count += bool(pad.pressed & B)")
    sim = kit.quit_game(kit.start(drive, "counter").press(B, B))
    assert sim.press(A).run(2).game.count == 2


@pytest.mark.parametrize("board", ["pygamer", "ugame22"])
def test_an_oversized_save_says_so_and_the_old_one_stays(drive, board):
    kit.add_game(drive, step="if pad.pressed & B: self.padding = 5000")
    sim = kit.start(drive, "counter", board).press(A, B, A)
    assert "Not saved: no room" in sim.text() and sim.game.count == 2
    assert "Not saved" not in sim.run(300).text()
    assert "Quit anyway?" in kit.words(kit.quit_game(sim))
    assert sim.press(B).in_game and sim.errors == []
    assert kit.quit_game(sim).press(A).run(2).press(A).run(2).game.count == 1


@pytest.mark.parametrize("usb", [False, True])
def test_a_failed_write_says_so_and_is_tried_again(games, usb):
    sim = kit.start(games, "one", usb=usb)
    sim.flash.failing = True
    assert "Not saved: write error" in sim.press(A).text()
    sim.flash.failing = False
    assert counts(games, kit.quit_game(sim).flash) == (1, 0)


def test_a_board_with_too_little_nvm_says_so_and_leaves_it_alone(games, monkeypatch):
    monkeypatch.setattr(BOARDS["pygamer"], "nvm_size", 256)
    sim = kit.start(games, "one", usb=True)
    assert "Not saved: no storage" in sim.press(A).text() and sim.flash.steps == 0
    sim = kit.quit_game(kit.start(games, "two"))  # on battery the file takes the last game's name
    assert kit.heading(kit.start(games, flash=sim.flash)) == "Two"


def test_an_older_save_goes_through_the_migration(games):
    flash = kit.start(games, "one").press(A, A).flash
    kit.add_game(games, "one", version=2)
    assert kit.start(games, "one", flash=flash).game.count == 20


@pytest.mark.parametrize("kind", ["is from a newer version", "is damaged", "could not be read"])
def test_a_save_that_cannot_be_used_is_reported_and_left(games, kind):
    flash = stored(9 if "newer" in kind else 1, b"\x62\x05" if "read" in kind else b"\x62\x05\x40")
    if "damaged" in kind:
        flash.nvm[26] ^= 1
    record = bytes(flash.nvm[14:27])
    sim = kit.start(games, "one", flash=flash)
    assert f"This game's save {kind}." in kit.words(sim)
    kit.quit_game(sim.press(A, A, A))
    other = kit.start(games, "two", flash=flash).press(A)
    assert other.game.count == 6 and record in other.stored


def test_a_later_lanterns_archive_is_never_written_over(games):
    flash = stored(1, b"\x62\x05\x40")
    kit.make_later_format(flash.nvm)
    sim = kit.start(games, "one", flash=flash, usb=True)
    assert "newer version" in kit.words(sim)
    assert not kit.quit_game(sim.press(A, A)).in_game and flash.steps == 0


def test_a_removed_games_save_waits_for_it(games):
    flash = kit.start(games, "one").press(A).flash
    (games / "games/one").rename(games / "one")
    kit.start(games, "two", flash=flash).press(A)
    (games / "one").rename(games / "games/one")
    assert counts(games, flash) == (1, 1)


@pytest.mark.parametrize("usb", [False, True])
def test_settings_erases_one_save_after_asking(games, usb):
    flash = kit.start(games, "one").press(A).flash
    kit.start(games, "two", flash=flash).press(A)
    sim = kit.select(kit.start(games, flash=flash, usb=usb), "Settings").press(A, DOWN, DOWN, A)
    assert "One" in sim.text() and "Two" in sim.text()
    assert "One" in sim.press(A, A).text()  # the cursor starts on Keep
    assert "One" not in sim.press(A, DOWN, A).text()
    sim.press(B, B).run(3)
    assert kit.select(sim, "Two").press(A).run(2).game.count == 1
    assert counts(games, flash) == (0, 1)


def test_settings_and_the_last_game_outlast_the_power(games):
    sim = kit.start(games, "two").press(START, UP, UP, LEFT, LEFT, UP, RIGHT, B)
    sim = kit.start(games, flash=sim.flash)
    assert (sim.console.settings.volume, sim.brightness, kit.heading(sim)) == (4, 0.45, "Two")


@pytest.mark.parametrize("name", ["nvm.bin", "saves.bin"])
def test_saves_stored_in_format_1_still_open(tmp_path, name):
    drive = kit.make_drive(tmp_path / "drive", ["stars"])
    (tmp_path / name).write_bytes((FIXTURES / "format-1" / name).read_bytes())
    sim = kit.start(drive, flash=Flash(tmp_path))
    assert (
        sim.console.settings.volume,
        sim.console.settings.brightness,
        sim.console.settings.last_game,
    ) == (2, 4, "stars")
    assert sim.press(A).run(2).game.records == [6405, 0, 0]


def test_a_game_that_saved_nothing_leaves_with_no_reset_and_is_remembered(games):
    sim = kit.quit_game(kit.start(games, "one").press(A))
    for game in ("two", "one", "two"):
        sim = kit.start(games, game, flash=sim.flash).run(60)
        file, began = bytes(sim.flash.file), sim.ms
        assert kit.heading(kit.quit_game(sim)) == game.title()
        assert sim.flash.file == file and sim.ms > began  # a reset starts the clock again
        assert kit.heading(kit.start(games, flash=sim.flash)) == game.title()
    sim = kit.start(games, "one", flash=sim.flash).press(A)
    assert kit.heading(kit.start(games, flash=sim.flash)) == "One"


@pytest.mark.parametrize("board", ["pygamer", "ugame22"])
@pytest.mark.parametrize("usb", [False, True], ids=["newest in the file", "newest in nvm"])
def test_a_power_cut_while_such_a_game_leaves_costs_nothing(games, board, usb):
    before = kit.start(games, "one", board, usb=usb).press(A, START, UP, UP, UP, LEFT, B).flash
    first = clone(before).steps
    whole = kit.quit_game(kit.start(games, "two", board, flash=clone(before))).flash
    assert whole.steps > first
    for step in range(first, whole.steps):
        flash = clone(before)
        flash.cut_at = step
        assert not kit.quit_game(kit.start(games, "two", board, flash=flash)).running
        sim = kit.start(games, "one", board, flash=flash)
        assert (sim.game.count, sim.console.settings.volume) == (1, 2)


def test_the_screens_about_saves_open_within_the_budget_for_a_transition():
    """The model is an eighth under the emulator here, so that much is kept in hand."""
    flash, archive = Flash(), Archive()
    for game in map(str.encode, Layout().games()):
        archive.put(game, 1, bytes(400))
        archive.put(CARD + game, 1, archive.as_card(game, [1, 2, 3], b"Day 12, 340 gold"))
    flash.nvm[: archive.length] = archive.seal()
    sim = headless(flash=flash, metered=True).press(LEFT)
    for buttons, heading in (((), "Settings"), ((DOWN, DOWN), "Saves"), ((), "Erase?")):
        assert heading in sim.press(*buttons).run(1, A).text()
        assert sum(sim.cost.values()) / 1e6 < TRANSITION_MS * 7 / 8, heading
        sim.run(1)
