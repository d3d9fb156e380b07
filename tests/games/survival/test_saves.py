import itertools
from pathlib import Path

import pytest

from games.survival import bot
from games.survival.rules import Game
from games.survival.state import flatten
from host_sim.probe.bots import monkey
from host_sim.testing import Player
from lantern.core.pack import pack
from lantern.core.pad import A, B

RELEASED = bytes.fromhex(Path(__file__).with_name("save_v1.hex").read_text())

MOMENTS = {
    "walking": lambda run: run.clock > 3000 and run.hero.moving,
    "asleep": lambda run: run.hero.rest and run.wake_at - run.clock < 300,
    "in mid throw": lambda run: run.flight == 12,
    "hearing the host": lambda run: run.remark > 10,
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
    assert pack(flatten(second.state)) == pack(flatten(first.state))
    assert second.game.cells == first.game.cells


@pytest.mark.parametrize("ticks", range(0, 100, 9))
def test_quitting_while_the_island_grows_loses_nothing(castaway, ticks):
    early = Player(Game).press(A, A).run(ticks)
    assert castaway(save=early.game.save()).game.save() == castaway().game.save()


def test_quitting_during_a_faint_does_not_undo_it(castaway):
    player = castaway().alone().give("Orange").set_points(0, 50, 50).run(2)
    assert castaway(save=player.game.save()).press(A).run(100).game.outcome == "lost"


def test_the_largest_save_fits(castaway):
    player = castaway(rot=2)
    player.game.records = [[2000, 10, 3, 99999, b"Longname"]] * 5
    run = player.state
    run.clock = run.wake_at = run.fire_until = run.cast = 48_000
    run.spots = [600 << 10] * len(run.spots)
    for bag in (run.bag, run.litter):
        for slot in range(len(bag.items)):
            bag.extras[slot] = 2200 << 12
    assert len(player.game.save()) <= 1100


def carried(player):
    names = player.game.items.names.split(b"|")
    return [(names[item], n) for item, n in zip(player.bag.items, player.bag.counts, strict=True)]


def test_the_released_save_loads(castaway):
    player = castaway(save=RELEASED)
    assert (player.state.seed, player.state.clock, player.state.rivals) == (33641, 10722, 8)
    assert player.game.save() == RELEASED


def test_a_save_survives_new_tables(castaway, edited):
    edited("items.toml", "[blackberries]", "[mango]\nicon = 2\nfood = 9\n\n[blackberries]")
    newcomer = "[hare]\nhunger = [9, 9]\nhydration = [9, 9]\nsleep = [9, 9]\nrecovery = 30\n"
    folder = edited("creatures.toml", "[dot]", newcomer + 'home = "rocks"\n\n[dot]')
    before, after = castaway(save=RELEASED), castaway(save=RELEASED, folder=folder)
    assert carried(after) == carried(before)
    assert (after.hero.kind, after.hero.levels) == (before.hero.kind + 1, before.hero.levels)


def test_a_damaged_save_is_refused_or_playable(castaway):
    refused = 0
    for at in range(0, len(RELEASED), 13):
        damaged = RELEASED[:at] + bytes([RELEASED[at] ^ 0x5B]) + RELEASED[at + 1 :]
        try:
            player = castaway(save=damaged)
        except ValueError:
            refused += 1
        else:
            player.run(30).press(A).game.save()
    assert refused > 10
