import itertools
from pathlib import Path

import pytest

from games.survival import bot
from games.survival.model.run import Score
from games.survival.rules import Game
from host_sim.probe.bots import monkey
from host_sim.testing import Player
from lantern.core.pad import A, B
from tests import kit

RELEASED = bytes.fromhex(Path(__file__).with_name("save_v1.hex").read_text())
SECOND = bytes.fromhex(Path(__file__).with_name("save_v2.hex").read_text())

MOMENTS = {
    "walking": lambda run: run.clock > 3000 and run.hero.moving,
    "asleep": lambda run: run.hero.rest,
    "in mid throw": lambda run: run.flight == 12,
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_saved_run_continues_as_if_it_had_not_stopped(castaway, moment):
    first = castaway(rot=2)
    for held in bot.play(first.game):
        if MOMENTS[moment](first.run(1, held).state) and not held & B:
            break
    second = castaway(99, save=first.game.save())
    for player in (first, second):
        player.run(12)
        for held in itertools.islice(monkey(1), 1500):
            player.run(1, held)
    assert second.state.snapshot() == first.state.snapshot()
    assert second.cells == first.cells


def test_quitting_during_a_faint_does_not_undo_it(castaway):
    player = castaway().alone().give("Orange").set_points(0, 50, 50).run(2)
    assert castaway(save=player.game.save()).press(A).run(100).game.outcome == "lost"


def test_the_largest_save_fits(castaway):
    player = castaway(rot=2)
    best = Score()
    best.score, best.day, best.ending, best.seed, best.name = 2000, 10, 3, 99999, b"Longname"
    player.game.records = [best] * 5
    run = player.state
    run.clock = run.fire_until = run.bite = 48_000
    run.litter_x = run.litter_y = [600] * len(run.litter_x)
    for bag in (run.bag, run.litter):
        for slot in range(len(bag.items)):
            bag.extras[slot] = 2200
    assert len(player.game.save()) <= 880


def carried(player):
    names = player.game.items.name
    return [(names[item], n) for item, n in zip(player.bag.items, player.bag.counts, strict=True)]


def test_the_released_save_loads(castaway):
    player = castaway(save=RELEASED, version=1)
    assert (player.state.seed, player.state.clock, len(player.state.rivals)) == (33641, 10722, 8)
    assert castaway(save=player.game.save()).state.snapshot() == player.state.snapshot()


def released_as(version):
    return {1: RELEASED, 2: SECOND}.get(version) or Player(Game, 0, RELEASED, 1).game.save()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_save_survives_new_tables(castaway, edited, version):
    edited("items.toml", "[blackberries]", "[mango]\nicon = 2\nfood = 9\n\n[blackberries]")
    newcomer = "[hare]\nhunger = [9, 9]\nhydration = [9, 9]\nsleep = [9, 9]\nrecovery = 30\n"
    folder = edited("creatures.toml", "[dot]", newcomer + 'home = "rocks"\n\n[dot]')
    before = castaway(save=RELEASED, version=1)
    after = castaway(save=released_as(version), folder=folder, version=version)
    assert carried(after) == carried(before)
    assert (after.hero.kind, after.hero.levels) == (before.hero.kind + 1, before.hero.levels)


def test_an_item_that_the_tables_no_longer_have_leaves_an_empty_slot(castaway, edited):
    folder = edited("items.toml", "[orange]", "[mango]\nicon = 2\nfood = 9\n\n[orange]")
    player = castaway(folder=folder).alone().give("Mango", 3)
    bag = castaway(save=player.game.save()).bag
    assert (player.bag.counts[0], bag.items[0], bag.counts[0]) == (3, 0, 0)


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("hunger", ["[100, 600]", "[100, 50]", "[250, 200]"])
def test_the_bars_keep_their_share_when_their_lengths_change(castaway, edited, version, hunger):
    folder = edited("creatures.toml", "hunger = [100, 200]", f"hunger = {hunger}")
    before = castaway(save=RELEASED, version=1).hero
    after = castaway(save=released_as(version), folder=folder, version=version).hero
    assert before.kind == 1 and after.full != before.full
    assert [after.share(need) for need in range(3)] == [before.share(need) for need in range(3)]


@pytest.mark.parametrize(("key", "value"), [("x", 744), ("y", 616), ("facing", -1), ("facing", 4)])
def test_a_contestant_off_the_island_or_facing_nowhere_is_refused(castaway, key, value):
    player = castaway()
    setattr(player.hero, key, value)
    with pytest.raises(ValueError, match=key):
        Player(Game, 0, player.game.save())


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_damaged_save_is_refused_or_playable(castaway, version):
    data, refused = released_as(version), 0
    for at in range(0, len(data), 41):
        damaged = data[:at] + bytes([data[at] ^ 0x5B]) + data[at + 1 :]
        try:
            player = castaway(save=damaged, version=version)
        except kit.REFUSALS:
            refused += 1
        else:
            player.run(30).press(A).game.save()
    assert refused > 3
