"""Medals, the progress on a card, and the question before a round is quit."""

import pygame
import pytest

from host_sim.bench.frames import trace_game
from host_sim.bench.heap import Rerun
from host_sim.budgets import BOARD_HEAP_KB
from host_sim.circuitpython._boards import BOARDS
from host_sim.device.flash import Flash
from host_sim.device.layout import Layout
from host_sim.probe.recording import Recording
from lantern.core import medals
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


@pytest.mark.parametrize("board", BOARDS)
def test_the_notice_is_gold_and_whole_on_every_board(drive, folder, board):
    sim = kit.start(drive, "counter", board).run(3)
    before = sim.panel.rgb565()
    assert "★ Medal: Twenty-two letters, no" in sim.press(RIGHT).text()
    gold = pygame.mask.from_threshold(sim.panel.surface, (0xF8, 0xB8, 0x40), (8, 8, 8))
    assert gold.count() > 160 * 4 and sim.run(5 * 60).panel.rgb565() == before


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


def play(drive, flash, *buttons):
    return kit.quit_game(kit.start(drive, "counter", flash=flash).press(*buttons)).run(3)


def list_of_saves(drive, flash):
    return kit.select(kit.start(drive, flash=flash), "Settings").press(A, DOWN, DOWN, A)


def test_the_card_and_the_list_show_what_was_earned_without_loading_the_game(drive, folder):
    assert "0/2" in kit.start(drive).text()
    sim = play(drive, Flash(), RIGHT, A, A)
    assert "Count 2 1/2" in kit.words(sim) and "games.counter.rules" not in sim.modules
    words = kit.words(sim.press(DOWN))
    assert all(part in words for part in ("1 of 2 medals", "Lefty", "Twenty-two", "Go left."))
    assert "Go right." in sim.press(DOWN).text() and kit.heading(sim.press(B)) == "Counter"
    words = kit.words(list_of_saves(drive, sim.flash))
    assert "Counter ★ 1" in words and "Count 2" in words and "bytes" not in words


def test_a_medal_that_is_taken_out_of_the_table_is_back_when_its_name_is(drive, folder):
    flash = play(drive, Flash(), RIGHT).flash
    (folder / "medals.toml").write_text(LEFTY)
    assert "1/1" in play(drive, flash, LEFT).text()
    (folder / "medals.toml").write_text(RIGHTY + LEFTY)
    assert "2/2" in kit.start(drive, flash=flash).text()


@pytest.mark.parametrize(
    "method", ["", "    progress = 7\n", "    def progress(self): return 1 // 0\n"]
)
def test_with_no_progress_to_tell_the_game_is_still_saved(drive, folder, method):
    flash = play(drive, Flash(), A).flash
    rules = folder / "rules.py"
    rules.write_text(rules.read_text().replace(PROGRESS, method))
    sim = play(drive, flash, A)
    assert "Saved game" in sim.text() and "Count 1" not in sim.text()
    assert sim.press(A).run(2).game.count == 2 and sim.errors == []


@pytest.mark.parametrize(("downs", "left"), [(0, "Count 1 1/2"), (1, "1/2"), (2, "0/2")])
def test_erasing_names_the_medals_and_can_spare_them(drive, folder, downs, left):
    sim = list_of_saves(drive, play(drive, Flash(), LEFT, A).flash).press(A)
    assert {"Counter", "Count 1", "1 medal"} < set(sim.text().split("\n"))
    sim.press(*[DOWN] * downs, A, B, B).run(3)
    words = kit.words(kit.select(sim, "Counter"))
    assert left in words and ("Count 1" in words) == (downs == 0) and "Saved game" not in words


def test_a_card_that_is_damaged_is_told_of_and_left_as_it_is(drive, folder):
    flash = kit.start(drive, "counter").press(LEFT, A, A, A).flash
    flash.file[:] = flash.file.replace(b"Count ", b"Mount ")
    sim = kit.start(drive, flash=flash)
    assert "left as it is: Counter (medals and card)" in kit.words(sim)
    sim = kit.start(drive, "counter", flash=sim.press(A).flash).press(RIGHT, A)
    assert sim.game.count == 4 and "Medal not saved" in sim.text()
    assert "cannot be read" in list_of_saves(drive, flash).press(A).text()


def test_a_card_with_no_room_does_not_keep_the_game_from_being_saved(drive, folder):
    sim = kit.start(drive, "counter")
    sim.game.padding = 4025
    assert "Medal not saved" in sim.press(LEFT, A).text()
    assert kit.start(drive, "counter", flash=sim.flash).game.count == 1


def test_a_recording_plays_the_same_whatever_medals_are_held(drive, folder):
    crcs = []
    for flash in (Flash(), play(drive, Flash(), LEFT, RIGHT).flash):
        sim = kit.start(drive, "counter", flash=flash)
        buttons = (LEFT, 0, B, 0, RIGHT, START, 0, START, 0, A, 0)
        crcs.append([(sim.run(1, held).ticks, sim.state_crc()) for held in buttons])
    assert crcs[0] == crcs[1]


def test_the_command_moves_medals_with_their_save(drive, folder, tmp_path, capsys):
    home, backup = tmp_path / "saves", tmp_path / "backup.bin"

    def saves(*words):
        status, out, err = kit.lantern(capsys, "saves", *words, "--saves", home)
        assert (status, err) == (0, "")
        return out

    kit.start(drive, "counter", saves=home).press(LEFT, RIGHT, A).switch_off()
    assert "version 1  Count 1  2 medals" in saves() and ".counter" not in saves("backup", backup)
    saves("erase", "counter")
    assert "counter" not in saves()
    assert "Restored counter in" in saves("restore", backup, "counter")
    assert "Count 1 2/2" in kit.words(kit.start(drive, saves=home))


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('title = "A"', "line 1: start each of up to 30 medals"),
        (LEFTY + '[b]\ntitle = "B"', r"line 4: \[b\] hint is missing"),
        (LEFTY + "points = 3", "points is not one of hint, title"),
        (LEFTY.replace('"Lefty"', "3"), "title must be words in quotes"),
        (LEFTY.replace("Lefty", "x" * 23), "up to 22 letters"),
        (LEFTY.replace("Lefty", "星"), "a letter that the font lacks"),
        (LEFTY.replace("Go left.", "word " * 20), "hint must fit 3 lines"),
        ("".join(LEFTY.replace("[left", f"[m{n}") for n in range(31)), r"\[m30\] start each"),
        ("".join(LEFTY.replace("left]", n + "]") for n in ("plumless", "buckeroo")), "rename it"),
    ],
)
def test_a_mistake_in_the_table_is_named(tmp_path, table, message):
    (tmp_path / "medals.toml").write_text(table, "utf-8")
    with pytest.raises(ValueError, match=message):
        medals.read(str(tmp_path / "medals.toml"))


def test_check_finds_what_is_wrong_with_medals_and_progress(folder, capsys, monkeypatch):
    monkeypatch.setattr("host_sim.cli.check.TICKS", 120)
    (folder / "medals.toml").write_text(LEFTY + RIGHTY + LEFTY.replace("[left", "[spare"))
    rules = folder / "rules.py"
    rules.write_text(rules.read_text().replace("'Count %d' % ", ""))
    status, out, _ = kit.lantern(capsys, "check", folder)
    assert status == 1 and "error: medals.toml has no medal [down]" in out
    assert "medals.toml:7: warning: nothing awards the medal [spare]" in out
    assert "warning: progress() returns " in out
    (folder / "medals.toml").write_text(LEFTY + '[right]\ntitle = "R"\nhint = 4\n')
    assert "medals.toml:6: error: [right] hint must be" in kit.lantern(capsys, "check", folder)[1]


def test_a_notice_allocates_nothing_on_micropython(drive, folder, vm):
    def go_left_and_right(game):
        yield from [0] * 5 + [LEFT, RIGHT] * 300

    layout = Layout(drive)
    trace = trace_game(layout, "pygamer", Recording("counter", 0), go_left_and_right, 600)
    assert [
        frame.number for frame in trace.frames if frame.transition and 1 < frame.number < 600
    ] == []
    with Rerun(vm, layout, "pygamer", trace) as rerun:
        assert rerun.run(trace.scripts[-1], BOARD_HEAP_KB, lock=True).error == ""
