"""The bots' proof that the year is worth playing."""

from functools import partial
from itertools import pairwise

import pytest

from games.farm.bots.habits import Careful, Loyal, OneCrop, Sleeper
from lantern.core.rules import WON


def play(farmhand, habit, seed, days=100):
    """Return the player at the end, and the days on which it first had, built or did something."""
    hand, seen, news, day = farmhand(seed=seed), set(), [], 1
    farm = hand.farm
    for held in habit(hand.game).play():
        hand.run(1, held)
        if farm.day != day:
            now = {("had", item) for item, demand in enumerate(farm.demand) if demand}
            now |= {("tool", farm.hoe), ("tool", farm.can)}
            for name in ("built", "granted", "ribbons"):
                now |= {(name, *entry) for entry in enumerate(getattr(farm, name))}
            news += [day] * bool(now - seen)
            seen, day = seen | now, farm.day
        if hand.game.outcome == WON or day > days:
            break
    return hand, news


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 10))]
)
def test_care_wins_one_crop_is_slower_and_sleep_gets_nowhere(farmhand, seed):
    careful, news = play(farmhand, Careful, seed)
    days = careful.farm.day
    assert careful.game.outcome == WON and 35 <= days <= 45
    assert max(after - before for before, after in pairwise([0, *news, days])) <= 3
    assert {"boat", "built", "friend", "ribbon"} <= set(careful.medals)
    rivals = [OneCrop] + [partial(Loyal, rank=rank) for rank in range(4 if seed else 0)]
    slower = [play(farmhand, habit, seed)[0].farm.day for habit in rivals]
    assert min(slower) >= 1.15 * days
    sleeper = play(farmhand, Sleeper, seed, 5 * days)[0]
    assert not sleeper.farm.has_boat and sleeper.farm.gold < 50_000
    print(seed, days, careful.ticks, slower, sleeper.farm.gold)
