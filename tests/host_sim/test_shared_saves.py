"""Windows and bots that share a folder of saves, and what leaving a window saves."""

import signal
import subprocess
import sys

import pygame
import pytest

from host_sim import cli
from host_sim.cli.playthrough import Playthrough
from host_sim.saves import folder
from host_sim.testing import headless
from host_sim.window import Window
from lantern.core.pad import DOWN, LEFT, START, UP, A, B
from tests import kit


@pytest.fixture
def games(drive, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for name in ("one", "two"):
        game = kit.add_game(drive, name, step="self.count += bool(pad.pressed & B)")
        (game / "bot.py").write_text(f"def play(game):\n    yield from (0, {A}, 0, 0)\n")
    return drive


def window(games, *arguments):
    return Playthrough(cli.parse(["play", "--drive", str(games), *arguments]))


def count(games, saves, game="one"):
    return kit.start(games, game, saves=saves).game.count


@pytest.mark.parametrize("flags", [(), ("--usb",)])
def test_a_window_keeps_what_another_run_saved_meanwhile(games, capsys, own_data_folder, flags):
    first = window(games, "one").sim.press(A)
    line = ("play", "two", "--drive", games, "--headless", "--bot", *flags, "--saves")
    assert kit.lantern(capsys, *line)[0] == 0
    kit.quit_game(first.press(A))
    assert (count(games, own_data_folder), count(games, own_data_folder, "two")) == (2, 1)


def test_a_window_keeps_the_settings_that_another_changed(games, own_data_folder):
    first = window(games, "one").sim.press(A)
    window(games, "two").sim.press(START, UP, UP, LEFT, B)
    assert kit.quit_game(first.press(A)).console.settings.brightness == 4


def test_two_windows_on_one_game_are_told_and_only_the_first_saves(games, capsys, own_data_folder):
    first = window(games, "one")
    first.sim.press(A)
    second = window(games)
    assert second.sim.press(A).run(2).press(A, A, A).game.count == 4
    for _ in range(30):
        first.advance()
    assert "only this window saves" in first.warning() and "nothing" in second.warning()
    assert capsys.readouterr().err.count("lantern: one ") == 2
    with Window(second.sim, second.advance, second.warning) as shown:
        shown.frame()
        picture = pygame.display.get_surface()
        footer = picture.subsurface(0, picture.height - 40, picture.width, 40)
        assert pygame.mask.from_threshold(footer, (248, 184, 64), (1, 1, 1)).count()
    first.sim.press(B)
    assert first.finish(as_quit=True) and count(games, own_data_folder) == 2
    assert kit.quit_game(second.sim).press(A).run(2).press(A).game.count == 3
    assert second.warning() == "" and count(games, own_data_folder) == 3


def test_processes_that_save_all_the_time_lose_nothing(games, tmp_path):
    command = [sys.executable, "-m", "host_sim", "play", "--drive", games, "--headless", "--bot"]
    for name in ("one", "two"):
        (games / f"games/{name}/bot.py").write_text(f"def play(game): yield from [0, {A}] * 60")
    runs = [subprocess.Popen([*command, name, "--saves", tmp_path]) for name in ("one", "two")]
    assert [run.wait(120) for run in runs] == [0, 0]
    assert (count(games, tmp_path), count(games, tmp_path, "two")) == (60, 60)


def test_a_lock_that_is_never_let_go_fails_the_save_and_says_so(games, tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "_PATIENCE", 0)
    sim = kit.start(games, "one", saves=tmp_path)
    with folder.SaveFolder(tmp_path).lock:
        assert "Not saved" in sim.press(A).text()
    kit.quit_game(sim)
    assert count(games, tmp_path) == 1


def test_a_bot_in_a_window_uses_your_saves_only_if_told_to(games, capsys, own_data_folder):
    line = ("play", "one", "--drive", games, "--bot", "--frames", 5)
    assert kit.lantern(capsys, *line)[0] == 0 and not own_data_folder.exists()
    assert kit.lantern(capsys, *line, "--saves")[0] == 0 and count(games, own_data_folder) == 1


def leave_after(monkeypatch, buttons, leave):
    """Make a window's run start with these presses, and then call `leave`."""
    advance = Playthrough.advance

    def press_and_leave(playthrough):
        monkeypatch.setattr(Playthrough, "advance", advance)
        playthrough.sim.press(*buttons)
        leave()
        return True

    monkeypatch.setattr(Playthrough, "advance", press_and_leave)


def close():
    pygame.event.post(pygame.event.Event(pygame.QUIT))


@pytest.mark.parametrize(
    ("more", "leave", "status"),
    [
        ((), close, 0),
        ((START, DOWN, A), close, 0),
        ((), lambda: signal.raise_signal(signal.SIGINT), 130),
        ((START,), lambda: signal.raise_signal(signal.SIGTERM), 143),
    ],
    ids=["closed", "closed over the controls", "Ctrl-C", "ended while paused"],
)
def test_leaving_saves_as_quit_does(
    games, capsys, monkeypatch, own_data_folder, tmp_path, more, leave, status
):
    leave_after(monkeypatch, (B, B, *more), leave)
    line = ("play", "one", "--drive", games)
    assert kit.lantern(capsys, *line, "--record", tmp_path / "run.txt") == (status, "", "")
    assert count(games, own_data_folder) == 2
    assert (
        "matches" in kit.lantern(capsys, *line, "--headless", "--replay", tmp_path / "run.txt")[1]
    )


def test_a_save_that_fails_on_leaving_is_reported(games, capsys, monkeypatch):
    kit.add_game(games, "big", step="self.count = 1", padding=5000)
    leave_after(monkeypatch, (B,), close)
    status, _, err = kit.lantern(capsys, "play", "big", "--drive", games)
    assert status == 1 and "big could not be saved" in err


def test_closing_in_a_run_of_still_standing_leaves_it_to_continue(own_data_folder):
    playthrough = Playthrough(cli.parse(["play", "survival", "--bot", "--saves"]))
    for _ in kit.until(lambda: playthrough.sim.ticks > 200, 1000, playthrough.sim):
        playthrough.advance()
    assert playthrough.finish(as_quit=True)
    with headless("survival", saves=str(own_data_folder)) as sim:
        assert "Continue" in sim.text()
    assert not sim.running
