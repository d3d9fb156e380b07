"""The island, the balance, and a run from its first lesson to the records."""

import itertools
import zlib

import pytest

from games.survival import bot
from games.survival.model.land import (
    BEACH,
    BLOCKS,
    COLUMNS,
    FOREST,
    GROUND,
    MEADOW,
    PLANTS,
    POND,
    ROCKS,
)
from games.survival.model.landing import grow
from games.survival.rules import Game
from host_sim.testing import Player
from lantern.core.pad import DOWN, RIGHT, UP, A, B

slow = pytest.mark.slow


@pytest.mark.parametrize("seeds", [6, pytest.param(300, marks=slow)])
@pytest.mark.parametrize("island", range(3))
def test_water_food_and_materials_can_be_reached_on_foot(castaway, island, seeds):
    for seed in range(seeds):
        player = castaway(seed, island=island)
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
    ripe = bytes(kind & ~1 if kind >= PLANTS else kind for kind in range(256))
    assert [zlib.crc32(castaway(seed).cells.translate(ripe)) for seed in range(4)] == [
        2130975015,
        2135844054,
        3564764857,
        1961666759,
    ]


def test_the_progress_bar_only_goes_forwards(castaway):
    percents = list(grow(castaway().state))
    assert percents == sorted(percents) and 0 <= percents[0] < 10 < 90 < percents[-1] <= 100
    assert max(after - before for before, after in itertools.pairwise(percents)) < 15


def wins(play, island):
    won = 0
    for seed in range(100):
        player = Player(Game, seed)
        player.game.feats, player.game.island = 1023, island
        won += player.play(play) == "won"
    print(play.__name__, island, won)
    return won


@slow
@pytest.mark.parametrize(("island", "least"), [(0, 50), (1, 20), (2, 20)])
def test_a_careful_bot_can_win_on_every_island(island, least):
    assert least <= wins(bot.play, island) <= 80


@slow
@pytest.mark.parametrize("habit", [bot.fruit_and_sleep, bot.never_craft])
def test_a_simple_habit_loses(habit):
    assert wins(habit, 0) < 10


def test_a_sample_of_the_balance():
    assert Player(Game, 0).play(bot.fruit_and_sleep) == "lost"
    player = Player(Game, 0)
    assert player.play(bot.play) == "won"
    assert 18 < player.ticks / 1800 < 30  # minutes
    assert {"camper", "finalist", "won0"} <= set(player.medals)
    (kept,) = Player(Game, 1, player.saved).game.records
    assert vars(kept) == vars(player.game.records[0])


def test_a_seed_can_be_entered_again(castaway):
    first = castaway(5)
    again = Player(Game, 6).press(A, DOWN, DOWN, DOWN, A)
    for figure in f"{first.state.seed:05}":
        while f"{again.game.scene.seed:05}"[again.game.scene.digit] != figure:
            again.press(UP)
        again.press(RIGHT)
    again.press(A, UP, UP, UP, A)
    assert again.game.run.land.cells == first.cells != castaway(6).cells


def test_the_map_fills_in(castaway):
    player = castaway().quiet()
    before = int.from_bytes(player.state.land.seen).bit_count()
    assert before < int.from_bytes(player.run(40, RIGHT).state.land.seen).bit_count() < 30


def test_the_first_day_has_five_lessons(castaway):
    player = castaway()
    player.state.animals.clear()
    said = ""
    while player.state.clock < 2500:
        said += player.run(1).hear()
    for words in ("Welcome", "a drink", "blackberries", "backpack", "To sleep", "all my advice"):
        assert said.count(words) == 1, words


def test_the_five_best_runs_are_kept_best_first(castaway):
    saved = b""
    for hours in (3, 9, 1, 7, 5, 2):
        player = castaway() if not saved else castaway(save=saved)
        player.alone().run(hours * 200).set_points(0, 50, 50).run(120).press(B)
        saved = player.game.save()
    assert [record.score for record in player.game.records] == [36, 28, 20, 12, 8]
