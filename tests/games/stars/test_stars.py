import itertools
from collections import Counter

import pygame
import pytest

from games.stars import bot, rules
from games.stars.model import sky
from games.stars.model.sky import BASKET_TOP, FOOD, SATELLITE, SLOTS, STAR
from games.stars.rules import Game
from host_sim.paths import FIRMWARE
from host_sim.testing import Player, headless
from lantern.core.fixed import ONE
from lantern.core.pad import DOWN, LEFT, RIGHT, START, A, B
from tests import kit


def begin(mode=rules.FESTIVAL, seed=0):
    player = Player(Game, seed).press(*[RIGHT] * mode)
    for _ in kit.until(lambda: player.game.scene.name == "play", 20):
        player.press(A)
    return player.run(sky.READY)


def drop_into_basket(player, *slots, offset=0):
    """Clear the sky, put these just above the basket, and let them land."""
    round_ = player.game.sky
    round_.y[:] = [-200 * ONE] * len(SLOTS)
    for slot in slots:
        round_.x[slot] = (round_.basket >> 16) + offset
        round_.y[slot] = (BASKET_TOP - 10) * ONE
        round_.speed[slot] = ONE
    return player.run(30)


def in_the_air(player):
    return Counter(kind for kind, speed in zip(SLOTS, player.game.sky.speed) if speed)


def test_a_newcomer_gets_story_and_rules_and_a_returning_player_goes_straight_in():
    player = Player(Game)
    screens = [player.press(A).game.scene.name for _ in range(6)]
    assert screens == ["story"] * 4 + ["help", "play"]
    assert Player(Game, save=player.game.save()).press(A).game.scene.name == "play"


def test_b_goes_back_from_every_screen():
    for way_in in ((A,), (DOWN, DOWN, A), (DOWN, DOWN, DOWN, A)):
        assert Player(Game).press(*way_in, B).game.scene.name == "title"


def test_the_basket_moves_at_its_speed_and_stays_on_the_screen():
    player = begin()
    round_ = player.game.sky
    start = round_.basket
    player.run(10, RIGHT)
    assert (round_.basket - start) / ONE == pytest.approx(23, abs=0.01)
    assert player.run(40, RIGHT) and round_.basket == (160 - sky.BASKET_WIDTH) * ONE
    assert player.run(70, LEFT) and round_.basket == 0


def test_things_fall_at_their_speeds_and_return_in_a_new_column():
    player = begin(rules.CLASSIC)
    round_, speeds, returns = player.game.sky, {STAR: [], FOOD: [], SATELLITE: []}, 0
    for _ in range(4000):
        round_.lives, round_.stars = 3, 0
        xs, ys = round_.x[:], round_.y[:]
        player.run(1)
        for slot, kind in enumerate(SLOTS):
            speeds[kind].append(round_.speed[slot] / ONE)
            if round_.y[slot] < ys[slot]:
                returns += 1
                assert round_.y[slot] < 0 and round_.x[slot] != xs[slot]
                assert 0 <= round_.x[slot] <= 160 - sky.KINDS[kind].width
    assert returns > 500 and in_the_air(player) == {STAR: 10, FOOD: 5, SATELLITE: 15}
    for kind, low, high in ((STAR, 0.31, 1.09), (FOOD, 0.16, 0.78), (SATELLITE, 0.94, 1.56)):
        assert low <= min(speeds[kind]) < low + 0.05 and high - 0.05 < max(speeds[kind]) <= high


def test_each_thing_counts_once():
    round_ = drop_into_basket(begin(rules.CLASSIC), 0, 1, 15).game.sky
    assert (round_.stars, round_.lives) == (2, 2)


def test_overlapping_satellites_take_one_life_and_grace_ends():
    player = drop_into_basket(begin(rules.CLASSIC), 15, 16, 17)
    assert drop_into_basket(player, 18).game.sky.lives == 2
    assert drop_into_basket(drop_into_basket(drop_into_basket(player)), 18).game.sky.lives == 1


def test_food_gives_a_life_back_up_to_three():
    player = drop_into_basket(begin(rules.CLASSIC), 15)
    assert drop_into_basket(player, 10, 11).game.sky.lives == 3
    assert player.events[-3:] == ["hit", "food", "full"]


def test_the_catch_area_is_the_basket_as_drawn():
    image = pygame.image.load(FIRMWARE / "games/stars/art/basket.bmp").subsurface((0, 0, 18, 9))
    image.set_colorkey(0)
    assert image.get_bounding_rect().size == (sky.BASKET_WIDTH, sky.BASKET_HEIGHT)
    caught = [drop_into_basket(begin(), 0, offset=x).game.sky.stars for x in (-7, -6, 17, 18)]
    assert caught == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("slots", "outcome", "lives", "stars"), [((0, 1, 15), "won", 1, 66), ((15,), "lost", 0, 65)]
)
def test_play_stops_at_the_outcome_and_can_restart(slots, outcome, lives, stars):
    player = begin(rules.CLASSIC)
    round_ = player.game.sky
    round_.stars, round_.lives = 65, 1
    drop_into_basket(player, *slots)
    frozen = round_.y[:]
    assert (player.run(200, LEFT).game.outcome, player.game.tune) == (outcome, outcome)
    assert (round_.lives, round_.stars, round_.y) == (lives, stars, frozen)
    assert (player.press(A).game.outcome, player.game.sky.stars) == ("playing", 0)


def test_festival_builds_up_to_classic_and_only_a_quicker_win_is_a_record():
    player = begin(seed=1)
    assert sum(in_the_air(player).values()) < 10
    assert player.play(bot.play) == "won" and in_the_air(player) == in_the_air(begin(rules.CLASSIC))
    best = player.game.records[rules.FESTIVAL]
    player.press(A).game.sky.ticks = 2 * best
    player.game.sky.stars = 65
    assert drop_into_basket(player, 0).game.outcome == "won" and not player.game.new_record
    assert Player(Game, save=player.saved).game.records == [best, 0, 0]


def test_endless_goes_past_66_and_quitting_keeps_the_record():
    sim = headless("stars").press(LEFT, *[A] * 6)
    sim.game.sky.stars = 70
    sim.run(2).press(START, DOWN, DOWN, A)
    assert sim.game.outcome == "playing"
    assert "Most stars 70" in headless("stars", flash=sim.flash).text()


@pytest.mark.parametrize("data", [b"\x62\x09\x63\0\0\0", b"\x62\0\x63\x40\0\0", b"\x05"])
def test_a_save_that_makes_no_sense_is_refused(data):
    with pytest.raises((ValueError, TypeError)):
        Player(Game, save=data)


@pytest.mark.parametrize("seeds", [30, pytest.param(200, marks=pytest.mark.slow)])
def test_balance(seeds):
    players = [Player(Game, seed) for seed in range(seeds)]
    times = sorted(p.game.time() / 60 for p in players if p.play(bot.play) == "won")
    idle = [begin(seed=seed).play(lambda game: itertools.repeat(0)) for seed in range(seeds)]
    print(f"won {len(times)} of {seeds}, in {times[0]:.0f} to {times[-1]:.0f} s,")
    print(f"median {times[len(times) // 2]:.0f} s; a still basket won {idle.count('won')}")
    assert len(times) >= 0.7 * seeds
    assert times[0] >= 90 and times[-1] <= 150
    assert idle.count("lost") > 0.98 * seeds


def test_go_sounds_once_as_the_things_start_to_fall():
    player = begin()
    assert player.run(60).events.count("go") == 1


def test_two_stars_in_one_tick_both_count():
    first, second = [slot for slot, kind in enumerate(SLOTS) if kind == STAR][:2]
    player = begin()
    round_ = player.game.sky
    round_.y[:] = [-200 * ONE] * len(SLOTS)
    for slot in (first, second):
        round_.x[slot], round_.y[slot] = round_.basket >> 16, BASKET_TOP * ONE
    assert player.run(1).game.sky.stars == 2
