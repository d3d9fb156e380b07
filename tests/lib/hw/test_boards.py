import tomllib

import pygame
import pytest

from host_sim.circuitpython._boards import BOARDS
from host_sim.paths import FIRMWARE
from host_sim.testing import headless
from lantern.core.pad import DOWN, LEFT, START, UP, A, B
from tests import kit


def test_every_simulated_board_has_a_table():
    assert list(tomllib.loads((FIRMWARE / "boards.toml").read_text())) == list(BOARDS)


@pytest.mark.parametrize("board", BOARDS)
def test_the_hardware_check_shows_the_refresh_the_buttons_and_the_battery(board):
    sim = headless(None, board, device_speed=True).press(LEFT, A, UP, A)
    sim.battery_mv = 3710
    (_, measured, _), (_, modelled, _) = [
        line.split() for line in sim.text().splitlines() if line.endswith(" ms")
    ]
    assert int(modelled) == pytest.approx(int(measured), rel=0.05)
    assert "^" not in sim.run(9).text()
    assert sim.run(2, START | B).text().count("^") == 2
    if BOARDS[board].analog:
        assert int(sim.text().split(" mV")[0].split()[-1]) == pytest.approx(3710, abs=5)
    else:
        assert "no sensor" in sim.text()
    assert "Hardware check" in sim.run(35, B).text() and "Volume" in sim.text()


def test_the_battery_gauge_follows_the_voltage():
    sim, pictures = headless(), []
    for millivolts in (4100, 3850, 3790, 3700, 3550, 3300):
        sim.battery_mv = millivolts
        gauge = sim.run(305).panel.surface.subsurface((150, 120, 10, 8))
        pictures.append(pygame.image.tobytes(gauge, "RGB"))
    assert pictures[1] == pictures[2]  # a bar holds a little below where it lit
    assert len(set(pictures)) == 5


def test_a_board_without_a_backlight_says_so():
    sim = headless("stars", "ugame22").press(START, DOWN, DOWN, DOWN, LEFT)
    assert "fixed" in sim.text() and sim.errors == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[pygamer]", "[other]", "boards.toml has no table [pygamer]"),
        ('"JOYSTICK_X"', '"JOY_X"', "[pygamer] stick: this board has no pin JOY_X"),
        ('"A6"', '"BATTERY"', "[pygamer] battery: this board has no pin BATTERY"),
        ('"A6"', '"JOYSTICK_X"', "[pygamer] battery: JOYSTICK_X in use"),
        ('["SPEAKER"]', '["D5"]', "[pygamer] audio_pins: Invalid left_channel pin"),
        ('"dac"', '"pwm"', "[pygamer] audio: no module named 'audiopwmio'"),
        ('"dac"', '"loud"', "[pygamer] audio: expected dac"),
        ('"START"', '"STRAT"', "[pygamer] buttons: STRAT is not one of"),
        ("battery_divider", "divider", "[pygamer] divider: there is no such key"),
        ("battery_divider = 2", 'battery_divider = "2"', "battery_divider: expected a value"),
        ('name = "Adafruit PyGamer"', "name = PyGamer", "boards.toml line 4: expected"),
    ],
)
@pytest.mark.parametrize("game", [None, "counter"])
def test_a_wrong_table_is_named_on_screen_and_on_serial(drive, old, new, message, game):
    kit.add_game(drive)
    path = drive / "boards.toml"
    path.write_text(path.read_text().replace(old, new, 1))
    sim = kit.start(drive, game)
    if not sim.errors:  # a game does not look for mistakes that do it no harm
        kit.quit_game(sim)
    sim.step()
    assert message in kit.words(sim) and message in sim.serial
    assert sim.brightness > 0 and sim.autoreload and len(sim.errors) <= 2
