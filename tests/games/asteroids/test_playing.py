"""Classic as a whole: what is on the screen, the bots, and the heap at the highest settings."""

import re
import statistics
from itertools import islice

import pygame
import pytest

from games.asteroids import bot
from games.asteroids.bots import classic
from games.asteroids.model.options import OPTIONS
from games.asteroids.model.space import QUARTER
from games.asteroids.rules import Game
from host_sim.bench.heap import Rerun
from host_sim.bench.runs import Run
from host_sim.budgets import HEAP_KB
from host_sim.device.layout import Layout
from host_sim.testing import Player, headless
from lantern.core.fixed import ONE
from lantern.core.pad import DOWN, RIGHT, START, UP, A, B


def lit(sim, x, y, width, height):
    """Count the pixels that are not black in a part of space."""
    return int(
        pygame.surfarray.array3d(sim.panel.surface)[x : x + width, y + 8 : y + 8 + height]
        .any(axis=2)
        .sum()
    )


def empty_space():
    sim = headless("asteroids").press(DOWN, A).run(1)
    for rock in sim.game.scene.space.rocks:
        rock.alive = False
    return sim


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


def test_the_options_show_each_value_in_full_and_say_what_it_does():
    sim = headless("asteroids").press(DOWN, DOWN, A)

    def values():
        return re.findall(r" ([\d.]+)$", sim.text(), re.MULTILINE)

    assert " ".join(values()) == "3 0.750 0.011 0.002 0.140 0.500 5 0.500 8 0.000"
    sim.press(RIGHT, RIGHT).run(10)
    assert "Arcade" in sim.text() and values()[:3] == ["3", "1.250", "0.025"]
    assert "Crashes until the game ends" in sim.press(DOWN).text()
    short = lit(sim, 70, 8, 45, 8)
    assert lit(sim.run(60, RIGHT), 70, 8, 45, 8) > short and values()[0] == "9"


def test_rocks_in_the_largest_crowd_are_drawn_within_a_pixel_of_where_they_are():
    sim = empty_space().run(200)
    for number, rock in enumerate(sim.game.scene.space.rocks):
        rock.alive, rock.size, rock.dx, rock.dy = True, QUARTER, ONE // 2, 0
        rock.x, rock.y = (10 + number % 8 * 12) * ONE, (8 + number // 8 * 10) * ONE
    sim.run(4)
    for _ in range(20):
        pixels = pygame.surfarray.array3d(sim.run(1).panel.surface).any(axis=2)
        for rock in sim.game.scene.space.rocks:
            x, y = rock.x // ONE, rock.y // ONE + 8
            assert not pixels[x - 5, y - 3 : y + 4].any() and pixels[x, y]


def test_from_a_score_to_the_table_to_a_new_record():
    sim = empty_space()
    sim.game.scene.space.score = 150
    assert "♥3 |||||" in sim.run(1).text() and "HI    150" in sim.text()
    assert "♥3 ||||." in sim.press(A).text()
    assert "New high score!" in sim.press(START, DOWN, A).text()
    assert "1   BAA      150" in sim.run(62).press(UP, A, A, A).text()
    assert "NEW RECORD" not in sim.press(A).run(1).text()
    sim.game.scene.space.score = 200
    assert "NEW RECORD" in sim.run(1).text()
    assert sim.errors == []


def test_the_bench_reaches_32_small_rocks_with_5_bullets_in_flight():
    player, crowded = Player(Game), 0
    for held in islice(bot.tour(player.game), 7000):
        if player.run(1, held).game.scene.name != "classic":
            continue
        space = player.game.scene.space
        crowded += sum(body.alive for body in space.rocks + space.bullets) == 32 + 5
    assert crowded >= 600


def highest(game):
    """Visit every screen, put every setting at its top, play, and open the pause menu's help."""
    for button in (UP, A, B, UP, A):
        yield from (button, 0)
    for option in OPTIONS:
        yield from (DOWN, 0)
        while getattr(game.settings(), option.key) < option.high:
            yield from (RIGHT, 0)
    yield from (A, 0)
    assert vars(game.scene.space.settings) == {option.key: option.high for option in OPTIONS}
    yield from islice(classic.fly(game), 700)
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
        player.play(bot.play_classic, 20_000)
        assert "thrust" in player.events
    return [max(player.game.score, player.game.records.score(0)) for player in players]


def test_the_bot_averages_over_20000_on_a_few_seeds():
    assert statistics.mean(scores(2)) > 20_000


@pytest.mark.slow
def test_the_bot_averages_over_20000_on_50_seeds():
    points = scores(50)
    print(f"mean {statistics.mean(points):.0f}, lowest {min(points)}, highest {max(points)}")
    assert statistics.mean(points) > 20_000
