"""Saves in the browser's storage, and as the file that a board uses."""

import pytest

from host_sim.device.flash import Flash
from host_sim.paths import FIRMWARE
from host_sim.testing import headless
from lantern.core.pad import A
from lantern.hw.storage.archive import Archive
from tests import kit

BLUR = "dispatchEvent(new Event('blur'))"


def test_saves_and_settings_survive_a_reload_and_leaving_saves(tab):
    tab.press("z", "x", "x")
    tab.press(
        "Enter", "ArrowDown", "ArrowDown", "ArrowLeft"
    )  # less volume, and the menu stays open
    tab.reload()
    assert tab.value("[game.count, machine.loop.console.settings.volume]") == [3, 2]


def test_two_games_on_one_site_keep_their_own_though_their_folders_match(visit, counter, make_page):
    tabs = [visit(counter), visit(make_page(manifest='title = "Another"\nrate = 60'))]
    for index in (0, 1, 0, 1, 1):
        tabs[index].press("z")
    for tab in tabs:
        tab.page.evaluate("player.start('counter')")
    assert [tab.value("game.count") for tab in tabs] == [2, 3]


def test_two_tabs_of_one_game_take_turns(visit, counter):
    first, second = visit(counter), visit(counter)
    first.press("x", "x")
    second.page.evaluate(BLUR)  # nobody has played there, so it has nothing to save
    assert second.page.evaluate("localStorage.length") == 0
    first.page.evaluate(BLUR)
    second.page.wait_for_function("() => player.board.nvm.is_stale()", polling=20)
    second.press("ArrowUp", "z")
    assert second.value("game.count") == 3 and second.page.is_visible("text=another tab")
    first.page.wait_for_function("() => player.board.nvm.is_stale()", polling=20)
    first.page.evaluate("player.board.save(); player.start('counter')")  # not its older game
    assert first.value("game.count") == 3


def test_a_damaged_entry_is_left_as_it_is(tab):
    key = """'["lantern","counter","Counter"]'"""
    tab.page.evaluate(f"localStorage.setItem({key}, '1:xyz'); player.start('counter')")
    assert tab.value("machine.loop.console.save_problem") == "is damaged"
    tab.press("z", "z")
    tab.page.evaluate(BLUR)
    assert tab.value("game.count") == 1
    assert tab.page.evaluate(f"localStorage.getItem({key})") == "1:xyz"


def load(tab, data):
    """Give the page a file, and return what it says."""
    tab.page.evaluate("document.getElementById('saves-status').textContent = ''")
    file = {"name": "my.bin", "mimeType": "application/octet-stream", "buffer": data}
    tab.page.set_input_files("#saves-file", file)
    return tab.page.inner_text("#saves-status:not(:empty)")


def download(tab, folder):
    with tab.page.expect_download() as offered:
        tab.page.get_by_role("button", name="Download").press("Enter")
    offered.value.save_as(folder / offered.value.suggested_filename)
    return (folder / "saves.bin").read_bytes()


def records(file):
    """Those of a save file's first slot."""
    archive = Archive()
    archive.data[:] = b"".join(file[at + 1 : at + 512] for at in range(4096, 8192, 512))
    assert archive.open()
    return {name: archive.get(name) for name, _, _ in archive.records()}


def test_saves_go_to_the_simulator_and_back(tab, drive, tmp_path):
    kit.add_game(drive)
    folder = tmp_path / "saves"
    # The board has saved more often than the page, and to nvm, which the file must outrank.
    kit.start(drive, "counter", usb=True, flash=Flash(folder)).press(*[A] * 9).switch_off()
    tab.press("z", "x")
    tab.page.get_by_role("button", name="Saves").press("Enter")
    download(tab, folder)
    sim = kit.start(drive, "counter", flash=Flash(folder))
    assert sim.game.count == 2
    file = bytes(sim.press(A).flash.file)

    for bad, cause in {
        b"": "holds no Lantern saves",
        file + bytes(10**6): "holds no Lantern saves",
        file.replace(b"counter", b"cOunter", 1): "is damaged",
        file.replace(b"LNT\1", b"LNT\2"): "newer Lantern",
    }.items():
        assert cause in load(tab, bad)
    assert load(tab, file) == "my.bin would replace your save of Counter."
    assert tab.value("game.count") == 2
    tab.page.get_by_role("button", name="Replace it").press("Enter")
    assert tab.value("game.count") == 3


def test_a_loaded_files_other_games_are_in_the_next_download(tab, tmp_path):
    released = (FIRMWARE / "tests/lib/hw/stored/format-1/saves.bin").read_bytes()
    stored = headless(flash=Flash(_with(tmp_path / "board", released))).stored
    archive = Archive(memoryview(stored))
    assert archive.open()
    games = {name: archive.get(name) for name, _, _ in archive.records() if name[:1] != b"."}
    tab.press("z")
    tab.page.get_by_role("button", name="Saves").press("Enter")
    assert "no save of a game that is here" in load(tab, released)
    found = records(download(tab, tmp_path))
    assert games and games.items() < found.items() and b"counter" in found


def _with(folder, file):
    folder.mkdir()
    (folder / "saves.bin").write_bytes(file)
    return folder


@pytest.mark.slow
def test_medals_survive_a_reload_and_go_into_the_file(visit, make_page, tmp_path):
    table = '[b]\ntitle = "Bee"\nhint = "Press B."'
    tab = visit(make_page(step="if pad.pressed & B: self.award('b')", medals=table))
    tab.press("x")
    assert tab.value("machine.loop.console.strip.has_notice")
    tab.reload()
    tab.press("x")
    assert not tab.value("machine.loop.console.strip.has_notice")
    tab.page.get_by_role("button", name="Saves").press("Enter")
    assert b".counter" in records(download(tab, tmp_path))
