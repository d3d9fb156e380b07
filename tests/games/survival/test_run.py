"""The island, the balance, and a run from its first lesson to the records."""

import itertools
import zlib

import pytest

from games.survival import bot
from games.survival.model.generate import grow
from games.survival.model.land import BEACH, BLOCKS, COLUMNS, FOREST, GROUND, MEADOW, POND, ROCKS
from games.survival.rules import Game
from host_sim.testing import Player
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

slow = pytest.mark.slow


@pytest.mark.parametrize("seeds", [25, pytest.param(1000, marks=slow)])
def test_water_food_and_materials_can_be_reached_on_foot(castaway, seeds):
    for seed in range(seeds):
        player = castaway(seed)
        cells, reached, kinds = player.cells, [player.cell()], set()
        seen = set(reached)
        for cell in reached:
            for near in {cell - 1, cell + 1, cell - COLUMNS, cell + COLUMNS} - seen:
                seen.add(near)
                kinds.add(cells[near])
                if not BLOCKS[cells[near]]:
                    reached.append(near)
        assert {GROUND[kind] for kind in kinds} >= {BEACH, MEADOW, FOREST, ROCKS, POND}, seed
        found = {player.game.items.on_cell[kind >> 1] for kind in kinds}
        assert found >= set(map(player.item, ("Blackberries", "Stick", "Stone", "Vine"))), seed


def test_a_seed_gives_the_island_that_it_gave_in_the_first_release(castaway):
    """A save holds only the seed, so another island would put the contestant in the sea."""
    assert [zlib.crc32(castaway(seed).cells) for seed in range(4)] == [
        2130975015,
        2135844054,
        3564764857,
        1961666759,
    ]


def test_the_progress_bar_only_goes_forwards(castaway):
    percents = list(grow(castaway().state))
    assert percents == sorted(percents) and 0 <= percents[0] < 10 < 90 < percents[-1] <= 100
    assert max(after - before for before, after in itertools.pairwise(percents)) < 15


def wins(play, seeds):
    return sum(Player(Game, seed).play(play) == "won" for seed in range(seeds))


@slow
def test_a_careful_bot_wins_most_runs():
    won = wins(bot.play, 100)
    print("careful:", won)
    assert 60 <= won <= 90


@slow
def test_staying_by_the_start_loses():
    won = wins(bot.stay_home, 100)
    print("stay at home:", won)
    assert won < 20


def test_a_sample_of_the_balance():
    assert wins(bot.stay_home, 3) == 0
    player = Player(Game, 0)
    assert player.play(bot.play) == "won"
    assert 17 < player.ticks / 1800 < 23  # minutes
    assert player.events.count("host") >= 9
    (kept,) = Player(Game, 1, player.saved).game.records
    assert vars(kept) == vars(player.game.records[0])


def test_a_seed_can_be_entered_again(castaway):
    first = castaway(5)
    again = Player(Game, 6).press(A, DOWN, DOWN, A)
    for figure in f"{first.state.seed:05}":
        while f"{again.game.scene.seed:05}"[again.game.scene.digit] != figure:
            again.press(UP)
        again.press(RIGHT)
    again.press(A, UP, UP, A)
    assert again.game.run.land.cells == first.cells != castaway(6).cells


def test_the_map_fills_in(castaway):
    player = castaway().quiet()
    before = int.from_bytes(player.state.land.seen).bit_count()
    assert before < int.from_bytes(player.run(40, RIGHT).state.land.seen).bit_count() < 30


def test_the_first_minutes_teach_drinking_eating_and_sleeping(castaway):
    player = castaway()
    player.state.animals.clear()

    def hear(lesson):
        assert (player.state.lesson, player.scene) == (lesson, "host")
        while player.scene == "host":
            player.press(A)

    hear(1)
    player.run(20, RIGHT).press(A)
    hear(2)
    player.run(30, LEFT).set_points(90, 90, 99).press(A, A)
    hear(3)
    player.run(3000)
    hear(4)
    player.open(3).press(A).run(200)
    hear(5)


def test_the_five_best_runs_are_kept_best_first(castaway):
    saved = b""
    for hours in (3, 9, 1, 7, 5, 2):
        player = castaway() if not saved else castaway(save=saved)
        player.alone().run(hours * 200).set_points(0, 50, 50).run(120).press(B)
        saved = player.game.save()
    assert [record.score for record in player.game.records] == [36, 28, 20, 12, 8]


def test_each_dawn_is_saved(castaway):
    player = castaway().alone()
    player.state.clock = 4799
    assert Player(Game, 0, player.run(1).saved).game.run.clock == 4800


def test_a_full_contestant_does_not_eat(castaway):
    assert castaway().alone().give("Blackberries", 3).press(A).count("Blackberries") == 3


def test_the_result_ignores_the_buttons_for_a_second(castaway):
    player = castaway().alone().set_points(0, 50, 50).run(77)
    assert player.press(*[A] * 12).scene == "result"
    assert player.run(10).press(A).scene == "records"
