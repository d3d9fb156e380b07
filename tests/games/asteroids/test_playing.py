"""The whole game: what is on the screen, the bots, and the heap at the highest settings."""

import statistics
from itertools import islice

import pygame
import pytest

from games.asteroids import bot
from games.asteroids.model.tables import OPTIONS
from games.asteroids.rules import Game
from host_sim.bench.heap import Rerun
from host_sim.bench.runs import Run
from host_sim.budgets import HEAP_KB
from host_sim.device.layout import Layout
from host_sim.testing import Player, headless
from lantern.core.pad import DOWN, RIGHT, START, UP, A, B


def lit(sim, x, y, width, height):
    """Count the pixels that are not black in a part of space."""
    return int(
        pygame.surfarray.array3d(sim.panel.surface)[x : x + width, y + 8 : y + 8 + height]
        .any(axis=2)
        .sum()
    )


def empty_space():
    sim = headless("asteroids").press(A)
    for rock in sim.game.scene.space.rocks:
        rock.alive = False
    return sim


def test_the_title_has_a_silent_demo_that_scores_for_nobody():
    player = Player(Game).run(3000)
    assert player.game.scene.demo.score > 0
    assert (player.events, player.game.outcome, player.game.high_score()) == ([], "playing", 0)
    sim = headless("asteroids")
    assert len({lit(sim.run(30), 0, 50, 50, 62) for _ in range(8)}) > 1


def test_a_rock_in_a_corner_is_drawn_whole_and_leaves_nothing_behind():
    sim = empty_space().run(180)
    ship = lit(sim, 0, 0, 160, 112)
    rock = sim.game.scene.space.rocks[0]
    rock.alive, rock.dx, rock.dy, rock.x, rock.y = True, 0, 0, 30 << 16, 30 << 16
    whole = lit(sim.run(2), 0, 0, 160, 112) - ship
    rock.x = rock.y = 0
    sim.run(2)
    corners = [lit(sim, x, y, 10, 10) for x in (0, 150) for y in (0, 102)]
    assert min(corners) > 0 and sum(corners) == whole
    rock.alive = False
    assert lit(sim.run(2), 0, 0, 160, 112) == ship


def test_the_ship_blinks_only_while_it_is_safe():
    sim = empty_space().run(4)
    shown = [lit(sim.run(1), 74, 50, 12, 12) > 0 for _ in range(150)]
    assert set(shown[:20]) == set(shown[90:110]) == {True, False}
    assert all(shown[115:])


def test_the_options_show_each_value_in_full():
    sim = headless("asteroids").press(DOWN, A)
    assert "Classic\n3\n0.750\n0.011\n0.002\n0.140\n0.500\n5\n0.500\n8\n0.000" in sim.text()
    assert "Arcade\n3\n1.250\n0.025" in sim.press(RIGHT, RIGHT).run(10).text()
    assert "This is the highest" in sim.press(DOWN).run(60, RIGHT).text()


def test_from_a_score_to_the_table_to_a_new_record():
    sim = empty_space()
    sim.game.scene.space.score = 150
    assert "♥3 |||||" in sim.run(1).text() and "HI    150" in sim.text()
    assert "♥3 ||||." in sim.press(A).text()
    assert "New high score!" in sim.press(START, DOWN, A).text()
    assert "1  BAA     150" in sim.run(60).press(UP, A, A, A).text()
    assert "NEW RECORD" not in sim.press(A).text()
    sim.game.scene.space.score = 200
    assert "NEW RECORD" in sim.run(1).text()
    assert sim.errors == []


def test_the_bench_reaches_32_small_rocks_with_5_bullets_in_flight():
    player, crowded = Player(Game), 0
    for held in bot.swarm(player.game):
        if player.run(1, held).game.scene.name != "play":
            continue
        space = player.game.scene.space
        crowded += sum(body.alive for body in space.rocks + space.bullets) == 32 + 5
    assert crowded >= 600


def highest(game):
    """Visit every screen, put every setting at its top, play, and open the pause menu's help."""
    for button in (UP, A, B, DOWN, A):
        yield from (button, 0)
    for option in OPTIONS:
        yield from (DOWN, 0)
        while getattr(game.settings(), option.key) < option.high:
            yield from (RIGHT, 0)
    yield from (A, 0)
    assert vars(game.scene.space.settings) == {option.key: option.high for option in OPTIONS}
    yield from islice(bot.play(game), 700)
    for button in (START, DOWN, DOWN, A, B, B):
        yield from (0, button)


def test_the_highest_settings_fit_the_heap_and_never_allocate(vm):
    trace = Run("asteroids", "highest", highest, 3000).trace(Layout(), metered=False)
    assert trace.error == ""
    with Rerun(vm, Layout(), "pygamer", trace) as rerun:
        assert rerun.run(trace.scripts[-1], HEAP_KB, lock=True).error == ""


def scores(seeds):
    players = [Player(Game, seed) for seed in range(seeds)]
    for player in players:
        player.play(bot.play, bot.FRAME_CAP)
        assert "thrust" in player.events
    return [player.game.score for player in players]


def test_the_bot_averages_over_20000_on_a_few_seeds():
    assert statistics.mean(scores(2)) > 20_000


@pytest.mark.slow
def test_the_bot_averages_over_20000_on_50_seeds():
    points = scores(50)
    print(f"mean {statistics.mean(points):.0f}, lowest {min(points)}, highest {max(points)}")
    assert statistics.mean(points) > 20_000
