"""Slots of items that stack, and the hotbar's buttons. `lantern.gfx.hotbar` draws them."""

from __future__ import annotations

from array import array

from lantern.core.pad import LEFT, RIGHT, UP, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.menu import Listener
    from lantern.core.pad import Pad


class Bag:
    """`size` slots in rows of ten. The first row is the hotbar. Items are 1 to 255, and 0 is none.

    `limits[item]` is the most that one slot holds. `extras` is the game's own number for each
    slot, such as water or freshness.
    """

    def __init__(self, size: int, limits: bytes | bytearray) -> None:
        self.limits = limits
        self.items = bytearray(size)
        self.counts = bytearray(size)
        self.extras = array("i", [0] * size)
        self.selected = self.cursor = 0  # in the hotbar, and in the open bag
        self.lifted = -1  # the slot that waits to be swapped
        self._tapped = False

    def count(self, item: int) -> int:
        """Return how many of an `item` there are in all."""
        total = slot = 0
        for held in self.items:
            if held == item:
                total += self.counts[slot]
            slot += 1  # noqa: SIM113 (enumerate allocates)
        return total

    def room(self, item: int) -> int:
        """Return how many more of an `item` would fit."""
        total = 0
        for held in self.items:
            if held == item or not held:
                total += self.limits[item]
        return total - self.count(item)

    def add(self, item: int, count: int = 1, extra: int = 0) -> bool:
        """Add `count` of an `item`, or none if they do not fit. Stacks take the mean `extra`."""
        if self.room(item) < count:
            return False
        for fresh in (False, True):  # top up the stacks before starting another
            for slot in range(len(self.items)):
                if count and self.items[slot] == (0 if fresh else item):
                    had = self.counts[slot]
                    more = max(0, min(count, self.limits[item] - had))
                    self.items[slot] = item
                    self.counts[slot] = had + more
                    self.extras[slot] = (self.extras[slot] * had + extra * more) // (had + more)
                    count -= more
        return True

    def take(self, slot: int, count: int = 1) -> int:
        """Take up to `count` from one `slot`, and return how many that was."""
        count = min(count, self.counts[slot])
        self.counts[slot] -= count
        if not self.counts[slot]:
            self.items[slot] = self.extras[slot] = 0
        return count

    def remove(self, item: int, count: int = 1) -> bool:
        """Remove `count` of an `item`, from the last slots first, or none if there are too few."""
        if self.count(item) < count:
            return False
        for slot in range(len(self.items) - 1, -1, -1):
            if self.items[slot] == item:
                count -= self.take(slot, count)
        return True

    def step(self, pad: Pad, game: Listener) -> bool:
        """Work the hotbar from `pad`, and let `game` emit the sounds. True means open the bag.

        B steps on, B with left or right picks, and B with up opens.
        """
        turn = 0
        if pad.pressed & B:
            self._tapped = True
        if not pad.held & B:
            turn = 1 if self._tapped else 0  # only on release is it known to be a plain tap
            self._tapped = False
        elif pad.pressed & UP:
            self._tapped = False
            self.cursor = self.selected
            game.emit("select")
            return True
        elif pad.repeated & (LEFT | RIGHT):
            self._tapped = False
            turn = -1 if pad.repeated & LEFT else 1
        if turn:
            self.selected = (self.selected + turn) % 10
            game.emit("move")
        return False
