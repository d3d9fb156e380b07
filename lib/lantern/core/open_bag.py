"""Sorting a Bag that is open. A game need only keep this in memory for that long."""

from __future__ import annotations

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.bag import Bag
    from lantern.core.menu import Listener
    from lantern.core.pad import Pad


def swap(bag: Bag, first: int, second: int) -> None:
    """Exchange the slots `first` and `second` of a `bag`."""
    bag.items[first], bag.items[second] = bag.items[second], bag.items[first]
    bag.counts[first], bag.counts[second] = bag.counts[second], bag.counts[first]
    bag.extras[first], bag.extras[second] = bag.extras[second], bag.extras[first]


def browse(bag: Bag, pad: Pad, game: Listener) -> bool:
    """Sort a `bag` by `pad`, and let `game` emit the sounds. True means B: close.

    Arrows move, and A lifts a slot and then swaps it.
    """
    cursor, lifted = bag.cursor, bag.lifted
    if pad.pressed & B:
        bag.lifted = -1
        game.emit("back")
        return lifted < 0
    if pad.pressed & A:
        if lifted >= 0:
            swap(bag, lifted, cursor)
        bag.lifted = cursor if lifted < 0 and bag.items[cursor] else -1
        game.emit("deny" if bag.lifted == lifted else "select")
    elif pad.repeated & (LEFT | RIGHT):
        bag.cursor += (cursor + (-1 if pad.repeated & LEFT else 1)) % 10 - cursor % 10
    elif pad.repeated & (UP | DOWN):
        bag.cursor = (cursor + (-10 if pad.repeated & UP else 10)) % len(bag.items)
    if bag.cursor != cursor:
        game.emit("move")
    return False
