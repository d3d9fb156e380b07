"""A rival is met. Their needs, their character and what they remember decide what they do."""

from __future__ import annotations

from micropython import const

from .items import stow
from .run import VISIT, Run
from .speech import FRIEND, Page, lowest, reply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_NEEDY = const(60)  # points, below which they ask for help


def visit(run: Run) -> Iterator[Page]:
    """Return the talk with the rival who has been met. Each has one piece of business a day."""
    seat = run.caller
    run.remark -= VISIT
    if run.met >> seat & 1:
        return iter(reply(run, seat, "grudge" if run.trust[seat] < -1 else "hello"))
    run.met |= 1 << seat
    trust, gift = run.trust[seat], run.cast.gift[seat]
    food = [run.items.food[item] * count for item, count in zip(run.bag.items, run.bag.counts)]
    # The sly may steal from all but their friends, and anyone steals from an enemy.
    if max(food) and (trust < -1 or (run.cast.sly[seat] and trust < 2 and run.rng.below(3))):
        from .theft import steal

        return steal(run, seat, food.index(max(food)))
    if trust < -1:
        return iter(reply(run, seat, "grudge"))
    if run.levels[seat * 3 + lowest(run, seat)] < _NEEDY:
        from .plea import beg

        return beg(run, seat)
    if not (gift and run.cast.needs[seat]):
        return iter(reply(run, seat, "hello"))
    if trust >= FRIEND:
        stow(run, gift, 1)
        return iter(reply(run, seat, "friend", run.items.name[gift].decode()))
    from .barter import trade

    return trade(run, seat)
