"""Damaged saves: what the console keeps of them, and what it tells."""

import random

import pytest

from host_sim.device.flash import SAVE_FILE_SIZE, Flash
from host_sim.saves.contents import Contents
from host_sim.testing import headless
from lantern.core.pack import pack
from lantern.core.pad import DOWN, LEFT, START, UP, A, B
from lantern.hw.storage import report
from lantern.hw.storage.archive import HEADER, SLOTS, Archive
from tests import kit

GAMES = ("asteroids", "one", "two")  # in the order of their records
OLDER, NEWER = SLOTS[1], SLOTS[0]


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    drive = kit.make_drive(tmp_path_factory.mktemp("drive"))
    for name in GAMES:
        kit.add_game(drive, name)
    return drive


def write(flash, place, archive):
    image = bytes(archive.seal())
    if not place:
        flash.nvm[: len(image)] = image
    for at in range(0, len(image) if place else 0, 511):
        start = place + at + at // 511 + 1
        flash.file[start : start + 511] = image[at : at + 511].ljust(511, b"\0")


def played():
    """Each game has counted to 5, and in the newer slot `two` has counted on to 6."""
    flash, archive = Flash(), Archive()
    flash.install_file()
    archive.sequence = 5
    for name in GAMES:
        archive.put(name.encode(), 1, pack((5, b"data")))
    write(flash, OLDER, archive)
    archive.put(b"two", 1, pack((6, b"data")))
    write(flash, NEWER, archive)
    return flash


def flip(flash, text, *slots):
    for slot in slots:
        flash.file[flash.file.index(text, slot)] ^= 4
    return flash


def counts(sim):
    records = kit.records_read(sim)
    return [records[name][1][1] if records[name][0] > 0 else None for name in GAMES]


@pytest.mark.parametrize("usb", [False, True])
def test_the_same_bit_in_both_slots_costs_one_record_which_is_named(games, usb):
    flash = flip(played(), b"data", *SLOTS)
    sim = kit.start(games, flash=flash, usb=usb)
    assert "Damaged, and left as it is: Asteroids." in kit.words(sim)
    assert "older" not in sim.text() and "damaged" not in sim.press(A).run(3).text()
    kit.start(games, "one", flash=flash, usb=usb).press(A, A, A)
    sim = kit.start(games, flash=flash)
    assert counts(sim) == [None, 8, 6] and "damaged" not in sim.text()
    assert "save is damaged" in kit.words(sim.press(LEFT, A).run(2))


def test_a_games_saves_keep_the_salvage_and_the_news_for_the_launcher(games):
    flash = flip(played(), b"data", *SLOTS)
    sim = kit.start(games, "one", flash=flash)
    assert "Save trouble" in sim.text()
    assert not [name for name in sim.modules if name.endswith(("salvage", "copy", "report"))]
    assert "left as it is: Asteroids." in kit.words(kit.quit_game(sim.press(A, A, A)))
    assert counts(sim) == [None, 8, 6]


def test_damage_during_play_is_salvaged_from_the_deepest_call(games):
    sim = kit.start(games, "one", flash=played())
    flip(sim.flash, b"data", *SLOTS).file[NEWER + 30] ^= 1
    sim.press(START, UP, UP, LEFT, B)  # which stores the brightness
    assert sim.errors == [] and counts(kit.start(games, flash=sim.flash)) == [None, 5, 6]


@pytest.mark.parametrize("at", [29, HEADER + 4, HEADER + 7], ids=["name", "length", "name length"])
def test_a_record_whose_name_or_length_is_hit_in_both_slots_is_mended(games, at):
    flash = played()
    for slot in SLOTS:
        flash.file[slot + 1 + at] ^= 1
    sim = kit.start(games, flash=flash)
    assert "Mended: Asteroids. Nothing was lost." in kit.words(sim) and counts(sim) == [5, 5, 6]


@pytest.mark.parametrize(
    ("text", "words", "count"),
    [(b"data", "Mended: Asteroids.", 6), (b"\x06\x44", "An older save may be in use: Two.", 5)],
)
def test_damage_to_the_newer_slot_is_mended_or_the_step_back_is_told(games, text, words, count):
    sim = kit.start(games, flash=flip(played(), text, NEWER))
    assert words in kit.words(sim) and counts(sim) == [5, 5, count]


def test_a_slot_that_is_wiped_is_noticed(games):
    flash = played()
    flash.file[NEWER : NEWER + 512] = bytes(512)
    assert "may be in use: Asteroids, One, Two." in kit.words(kit.start(games, flash=flash))


@pytest.mark.parametrize("at", [5, 9, 24, 34], ids=["checksum", "sequence", "name", "data"])
@pytest.mark.parametrize("saved_since", [False, True])
def test_damage_to_nvm_is_told_once_and_casts_no_doubt_on_an_unused_slot(games, at, saved_since):
    flash, archive = Flash(), Archive()
    flash.install_file()
    archive.sequence = 5
    for name in GAMES:
        archive.put(name.encode(), 1, pack((5, b"data")))
    write(flash, 0, archive)
    if saved_since:
        write(flash, NEWER, archive)
    flash.nvm[at] ^= 4
    sim = kit.start(games, flash=flash)
    assert "was damaged" in kit.words(sim) and "may be" not in kit.words(sim)
    sim.press(A).run(3)
    sim = kit.start(games, flash=flash)
    assert "damaged" not in sim.text() and counts(sim)[1:] == [5, 5]


@pytest.mark.parametrize("slot", SLOTS)
def test_a_format_is_believed_only_under_its_checksum(games, slot):
    flash = played()
    flash.file[slot + 4] = 3
    assert kit.start(games, "two", flash=flash).press(A).game.count == 7
    sim = kit.start(games, flash=flash)
    assert "Nothing was lost" in kit.words(sim) and counts(sim) == [5, 5, 7]


@pytest.mark.parametrize("usb", [False, True])
def test_a_later_lanterns_saves_can_be_given_up_in_settings(games, usb):
    flash = played()
    kit.make_later_format(memoryview(flash.file)[NEWER + 1 :])
    sim = kit.start(games, flash=flash, usb=usb).press(LEFT, A, DOWN, DOWN, A)
    assert "Newer Lantern's saves" in sim.press(A, A).text() and flash.steps == 0
    assert "Asteroids" in sim.press(A, DOWN, A).text() and sim.errors == []
    kit.start(games, "two", flash=flash, usb=usb).press(A)
    assert kit.start(games, "two", flash=flash).game.count == 6


@pytest.mark.parametrize(("size", "count"), [(0, 0), (4096, 0), (8192, 6), (SAVE_FILE_SIZE + 1, 6)])
def test_a_file_of_another_size_is_reported_and_never_written(games, size, count):
    flash = played()
    flash.file = remains = (flash.file + b"\n")[:size]
    sim = kit.start(games, "two", flash=flash)
    assert "Save trouble" in sim.text() and sim.press(A).game.count == count + 1
    words = kit.words(kit.quit_game(sim)) + " " + kit.words(sim.press(A))
    assert f"saves.bin has {size} bytes" in words and flash.file == remains


def test_news_that_fills_the_box_goes_on_in_the_next(games):
    flash, archive = Flash(), Archive()
    names = [f"the_game_of_number_{number}" for number in range(15)]
    for name in names:
        archive.put(name.encode(), 1, b"data")
    write(flash, 0, archive)
    flash.nvm[:] = flash.nvm.replace(b"data", b"date")
    sim = kit.start(games, flash=flash)
    words = kit.words(sim) + kit.words(sim.press(A)) + kit.words(sim.press(A))
    assert "More" in words and all(name in words for name in names)


def test_another_programs_nvm_is_no_damage(games):
    flash = Flash()
    flash.nvm[:600] = random.Random(1).randbytes(600)
    sim = kit.start(games, flash=flash)
    assert "damaged" not in sim.text()
    sim = kit.quit_game(sim.press(A).run(2).press(A))
    assert "damaged" not in sim.text() and kit.records_read(sim).keys() == {".", "asteroids"}


def test_a_power_cut_while_the_salvage_is_stored_loses_nothing_more(games):
    for step in range(0, 18, 4):
        flash = flip(flip(played(), b"\x06\x44", NEWER), b"data", OLDER)  # each needs the other
        sim = kit.start(games, flash=flash)
        flash.cut_at = step
        assert not sim.press(A).running
        assert counts(kit.start(games, flash=flash)) == [5, 5, 5]


def test_a_first_save_that_was_cut_short_in_nvm_is_named_and_does_not_bar_the_next(games):
    flash, archive = Flash(), Archive()
    archive.put(b"one", 1, bytes(400))
    flash.nvm[:256] = archive.seal()[:256]
    assert kit.start(games, "one", flash=flash).press(A).console.save_problem == ""
    assert "Lost: One." in kit.words(kit.start(games, flash=flash))


def test_whole_saves_need_no_more_code():
    loaded = set()
    sim = headless("stars", flash=played())
    sim.flash.charge = lambda *_: loaded.update(sim.modules)
    kit.quit_game(sim.press(START, UP, UP, LEFT, B))
    assert {name.split(".")[-1] for name in loaded if ".storage." in name} == {"archive", "saves"}


def spoil(rng, flash):
    """Do one piece of damage to one copy, and leave some trace of that copy."""
    memory, start = rng.choice([(flash.nvm, 0), (flash.file, OLDER), (flash.file, NEWER)])
    at = start + rng.choice((rng.randrange(24), rng.randrange(1500)))
    size = rng.choice((1, 4, 60, 512))
    if rng.random() < 0.5:
        memory[at] ^= 1 << rng.randrange(8)
    else:
        filling = rng.choice((bytes(size), b"\xff" * size, rng.randbytes(size)))
        memory[at + 5 : at + 5 + size] = filling


@pytest.mark.parametrize("rounds", [400, pytest.param(30_000, marks=pytest.mark.slow)])
def test_any_damage_leaves_each_record_as_it_was_or_names_it(rounds):
    names, exact = ["asteroids", "farm", "stars", "valor"], 0
    for seed in range(rounds):
        rng, flash, archive, saved = random.Random(seed), Flash(), Archive(), {}
        flash.install_file()
        slots = list(SLOTS)
        for _ in range(rng.randrange(1, 12)):
            name = rng.choice(names).encode()
            saved[name] = (1, rng.randbytes(rng.choice((8, 150, 500))))
            archive.put(name, *saved[name])
            if rng.random() < 0.3:
                write(flash, 0, archive)
            else:
                write(flash, slots[0], archive)
                slots.reverse()
        for _ in range(rng.choice((1, 1, 2, 3))):
            spoil(rng, flash)
        contents = Contents(bytes(flash.file), bytes(flash.nvm), names)
        found, news = contents.records(), contents.report.news
        exact += found == saved
        for name in saved:
            named = {kind + name for kind in (report.OLDER, report.DAMAGED, report.LOST)}
            gone = name not in found and report.UNNAMED in news
            assert found.get(name) == saved[name] or named & set(news) or gone, (seed, name)
    assert exact > rounds * 0.75
