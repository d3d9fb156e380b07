import pytest

from host_sim.circuitpython._boards import BOARDS
from host_sim.device.layout import Layout
from host_sim.probe.simulator import Simulator
from lantern.core.pad import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from tests import kit


@pytest.fixture
def play(drive):
    kit.add_game(drive)
    return lambda board="pygamer": kit.start(drive, "counter", board)


@pytest.mark.parametrize("board", BOARDS)
def test_each_button_arrives_as_itself(play, board):
    sim = play(board)
    for held in (UP, DOWN, LEFT, RIGHT, A, B, UP | LEFT, DOWN | RIGHT | B):
        assert sim.run(1, held).game.held == held
    assert sim.run(1, SELECT).game.held == (0 if "ugame" in board else SELECT)


def test_taps_shorter_than_a_frame_all_count(play):
    sim = play()
    for held in (A, 0, A, 0, A, 0):
        sim.set_buttons(held)
    assert sim.run(8).game.count == 3


def test_releasing_one_key_keeps_another(play):
    sim = play("pybadge")
    assert sim.run(2, LEFT | B).run(2, LEFT).game.held == LEFT
    assert sim.game.presses == 1


def test_no_key_sticks_when_the_queue_overflows(play):
    sim = play()
    for _ in range(40):
        sim.set_buttons(B)
        sim.set_buttons(B | SELECT)
    assert sim.run(80, SELECT).game.held == SELECT
    assert sim.run(2).game.held == 0


def test_the_press_that_launched_a_game_is_not_passed_to_it(drive):
    kit.add_game(drive)
    sim = kit.start(drive).run(10, A)
    assert sim.in_game and sim.game.count == 0
    assert sim.run(1).press(A).game.count == 1


def readings(sim, xs):
    seen = []
    for x in xs:
        sim.stick = [x, 32768]
        seen.append(sim.run(1).game.held)
    return seen


def start_with_stick(drive, x):
    kit.add_game(drive)
    sim = Simulator(Layout(drive))
    sim.stick = [x, 32768]
    return sim.start("counter")


def test_the_stick_has_a_dead_zone_and_hysteresis(drive):
    sim = start_with_stick(drive, 32768)
    sim.step()
    xs = [44000, 47000, 44000, 43000, 40000, 44000, 18000, 44000]
    assert readings(sim, xs) == [0, RIGHT, RIGHT, RIGHT, 0, 0, LEFT, 0]


def test_the_stick_is_centred_where_it_rests(drive):
    sim = start_with_stick(drive, 38000)
    sim.step()
    assert readings(sim, [48000, 24000]) == [0, LEFT]


def test_a_stick_held_at_power_on_is_not_the_centre(drive):
    sim = start_with_stick(drive, 64000)
    sim.step()
    assert readings(sim, [64000, 32768, 2000]) == [RIGHT, 0, LEFT]
