"""A rival offers a trade."""

from __future__ import annotations

from micropython import const

from .items import stow
from .run import Run
from .speech import Page, amount, deal, lowest, reply, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_PRICE = const(2)  # how many of what they want they ask


def trade(run: Run, seat: int) -> Iterator[Page]:
    item, gift = run.cast.needs[seat], run.cast.gift[seat]
    has = run.bag.count(item)
    names = amount(run, gift, 1), amount(run, item, _PRICE), has
    yield from reply(run, seat, "hello")
    page = say("My `%s` for your `%s`? You have %d." % names, seat)[0]
    page.answers = [b"Not now", b"Snatch it"] + [b"Trade"] * (has >= _PRICE)
    yield page
    if page.index:
        stow(run, gift, 1)
    if page.index == 1:
        run.supply(seat, lowest(run, seat), -15)
        deal(run, seat, -4, 6)
        yield from reply(run, seat, "grudge")
    elif page.index:
        run.bag.remove(item, _PRICE)
        deal(run, seat, 1, 2)
        yield from reply(run, seat, "thanks")
