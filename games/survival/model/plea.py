"""A rival begs for what they lack most."""

from __future__ import annotations

from .run import Run
from .speech import FRIEND, Page, deal, lowest, reply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def beg(run: Run, seat: int) -> Iterator[Page]:
    items, bag, need = run.items, run.bag, lowest(run, seat)
    points = (items.food, items.hydration, items.stimulant)[need]
    # What each slot would give them. A canteen with a sip in it gives water.
    offers = [
        items.water if items.use[item] == "sip" and extra else item
        for item, extra in zip(bag.items, bag.extras)
    ]
    worth = [points[item] for item in offers]
    slot = worth.index(max(worth))
    page = reply(run, seat, "begs", ("food", "water", "coffee")[need])[0]
    page.answers = [b"I have none"]
    if worth[slot]:
        page.answers = [b"Not now", b"Give " + items.name[offers[slot]], b"Refuse"]
    yield page
    if page.index == 1:
        if offers[slot] == bag.items[slot]:
            bag.take(slot)
        else:
            bag.extras[slot] -= 1
        run.supply(seat, need, worth[slot])
        deal(run, seat, FRIEND, 5)
        yield from reply(run, seat, "thanks")
    elif page.index:
        deal(run, seat, -2, 2)
        yield from reply(run, seat, "grudge")
