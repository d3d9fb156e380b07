"""What every round has: the boat, catches, hits and food."""

import pygame
import pytest

from games.stars.model import boat
from games.stars.model.boat import HASTE, MAGNET, NO_POWER, SHIELD
from games.stars.model.things import FOOD, PUFF, STAR, WRECK
from games.stars.rules import CLASSIC, ENDLESS
from host_sim.paths import FIRMWARE
from lantern.core.pad import LEFT, RIGHT, A
from tests.games.stars.rounds import begin, calm, drop, in_air, night


@pytest.fixture
def player():
    return calm(night(1))


def moved(player, ticks, held):
    before = player.scene.sky.boat.x
    return player.run(ticks, held).scene.sky.boat.x - before


def test_the_boat_rows_at_its_speed_and_the_basket_stays_on_the_screen(player):
    assert moved(player, 10, RIGHT) == 23
    assert player.run(40, RIGHT | A).scene.sky.boat.x == 151
    assert player.run(70, LEFT).scene.sky.boat.x == 9


def test_a_dashes_the_way_she_faces_and_then_she_needs_a_rest(player):
    player.run(40, RIGHT).run(1, LEFT)
    assert moved(player, 20, A) == -46
    assert moved(player.run(1), 18, A) == 0
    assert moved(player.run(1), 20, A) == -46
    assert player.events[-3:] == ["dash", "tired", "dash"]


def test_the_catch_area_is_the_basket_as_drawn():
    image = pygame.image.load(FIRMWARE / "games/stars/art/basket.bmp").subsurface((0, 0, 18, 10))
    image.set_colorkey(0)
    assert image.get_bounding_rect().width == boat.BASKET_WIDTH
    caught = [drop(calm(night(1)), STAR, offset=x).scene.sky.stars for x in (-13, -12, 12, 13)]
    assert caught == [0, 1, 1, 0]


def test_things_that_land_together_each_count_once(player):
    sky = drop(player, STAR, STAR, WRECK, WRECK).scene.sky
    assert (sky.stars, sky.lives, sky.near_misses) == (2, 2, 0)


def test_a_caught_star_bursts(player):
    player.scene.sky.spawn(STAR, 80, 90, 0, 100)
    assert [puff.x for puff in in_air(player.run(1), PUFF)] == [80]
    assert in_air(player.run(12), PUFF) == []


def test_a_streak_climbs_the_scale_and_each_scale_multiplies_the_score(player):
    del player.events[:]
    for _ in range(9):
        drop(player, STAR)
    assert player.events == [f"note{n}" for n in range(1, 8)] + ["scale", "note1"]
    assert (player.scene.sky.score, player.medals) == (8 * 10 + 20, [])
    for _ in range(32):
        drop(player, STAR)
    assert (player.scene.sky.multiplier, player.medals) == (5, ["full_song"])


@pytest.mark.parametrize(("kind", "offset"), [(STAR, 30), (WRECK, 0)])
def test_a_lost_star_or_a_hit_ends_a_streak(player, kind, offset):
    assert drop(player, *[STAR] * 8).scene.sky.multiplier == 2
    sky = drop(player, kind, offset=offset).scene.sky
    assert (sky.streak, sky.multiplier) == (0, 1)


def test_in_a_festival_it_is_a_wait_that_ends_it():
    player = begin(ENDLESS)
    sky = drop(player, *[STAR] * 8).scene.sky
    for _ in range(140):
        assert sky.multiplier == 2 or sky.ticks > 150
        for thing in sky.things:
            thing.x = 4
        player.run(1)
    assert (sky.stars, sky.multiplier) == (8, 1)


def test_a_near_miss_scores_once_and_a_wide_one_does_not(player):
    for offset in (13, -18, 19):
        drop(player, WRECK, offset=offset)
    sky = player.scene.sky
    assert (sky.near_misses, sky.score, sky.lives) == (2, 10, 3)
    for _ in range(13):
        drop(player, WRECK, offset=15)
    assert player.medals == ["close_shave"]


def test_a_hit_stops_everything_for_a_moment_and_then_gives_grace(player):
    sky = player.scene.sky
    sky.spawn(WRECK, 80, 92, 0, 100)
    assert moved(player.run(1), 12, LEFT) == 0 > moved(player, 1, LEFT)
    assert drop(player, WRECK).scene.sky.lives == 2
    assert drop(player.run(60), WRECK).scene.sky.lives == 1


def test_food_gives_a_life_back_up_to_three_and_a_power_that_runs_out(player):
    sky = drop(drop(player, WRECK), FOOD, pose=HASTE).scene.sky
    assert (sky.lives, sky.boat.power) == (3, HASTE)
    assert (drop(player, FOOD, pose=MAGNET).scene.sky.lives, sky.boat.power) == (3, MAGNET)
    assert (player.run(boat.POWER_TICKS).events[-1], sky.boat.power) == ("hungry", NO_POWER)
    assert player.medals == [] and drop(player, FOOD, pose=SHIELD).medals == ["night_market"]


def test_tofu_takes_one_blow():
    player = drop(calm(begin(CLASSIC)), FOOD, pose=SHIELD)
    assert drop(player, WRECK, WRECK).scene.sky.lives == 3
    assert drop(player, WRECK).scene.sky.lives == 2


def test_sausage_rows_faster_and_needs_no_rest(player):
    assert moved(drop(player, FOOD, pose=HASTE), 20, RIGHT) == 61
    assert player.run(9, LEFT | A).run(1).run(1, A).events[-2:] == ["dash", "dash"]


def test_omelette_draws_stars_in(player):
    drop(player, FOOD, pose=MAGNET).scene.sky.spawn(STAR, 80 + 36, 50, 0, 100)
    assert player.run(60).scene.sky.stars == 1
