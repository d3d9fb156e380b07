"""A rival steals, and can be chased."""

from __future__ import annotations

from micropython import const

from .run import HUNGER, SLEEP, THIRST, Run
from .speech import Page, amount, deal, reply, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_CHASE = const(8)  # the points of water and of sleep that it takes


def steal(run: Run, seat: int, slot: int) -> Iterator[Page]:
    item, count = run.bag.items[slot], run.bag.counts[slot] + 1 >> 1
    names = run.cast.name_of(seat), amount(run, item, count), _CHASE
    page = say("`%s` is making off with `%s`! A chase costs %d water and sleep." % names)[0]
    page.answers = [b"Let it go", b"Give chase"]
    run.game.emit("stolen")
    yield page
    if page.index:
        run.hero.gain(THIRST, -_CHASE)
        run.hero.gain(SLEEP, -_CHASE)
        run.film("", 4)
        yield from reply(run, seat, "caught")
    else:
        run.supply(seat, HUNGER, run.items.food[item] * run.bag.take(slot, count))
        deal(run, seat, 1, 0)
