"""Still Standing: what outlasts a run, and which act is on.

The game is too large to be in memory all at once, so it is played in acts, each loaded when it
is due: the menus (front.py), the island (play.py), the open backpack (backpack.py), and the
interval that leads on to the island or off it (interval.py).
"""

from __future__ import annotations

from lantern.core import bag, load, unload  # noqa: F401 (bag: before the tables cut up the heap)
from lantern.core.rules import Rules

from .state import CELLS, flatten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.core.pad import Pad
    from lantern.core.rng import Random

    from .state import Run

_PACKAGE = __name__[:-5]


def module(name: str) -> Any:
    """Import one of this game's modules late."""
    return load(_PACKAGE + name)


def forget(names: str) -> None:
    for name in names.split():
        unload(_PACKAGE + name)


class Game(Rules):
    LEAN = True

    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.cells = bytearray(CELLS)  # made now, while the heap still has room in one piece
        self.items, self.kinds, self.recipes = module("data").load(folder)
        forget("tables")
        self.run: Run | None = None
        self.play: Any = None  # the island's act, which waits while the backpack is open
        self.records: list[list[Any]] = []  # best first: score, day, ending, seed, name
        self.kind: int = self.kinds.cast[0]  # the last choices of contestant and of spoilage
        self.rot = 0
        self._next = ""
        self.act: Any = module("front").Act(self)

    def step(self, pad: Pad) -> None:
        if self.act:
            self.act.step(pad)
        elif self._next:
            self.act = module(self._next).Act(self)
        elif self.play.tick:
            self.act = self.play
        else:
            self.play.resume()  # in a tick of its own: the view has much to do in the next

    def switch(self, name: str) -> None:
        """Start another act, or with "" the waiting one, at the next tick.

        By then the view has made room to compile it.
        """
        self.act = None
        self._next = name
        if self.play:
            self.play.suspend()
        forget("front choices newrun backpack pockets workbench bed")

    def leave_island(self) -> None:
        """Free its rules. Should the game go on from here, it arrives there afresh."""
        if self.play or getattr(self.act, "inward", False):
            self.switch("interval")
        self.play = None
        forget("play hands goods")

    def words(self, key: str, needed: bool = True) -> list[str]:
        """Return the pages of a line of host.txt."""
        start = key.encode() + b" "
        with open(self.folder + "host.txt", "rb") as file:
            for line in file:
                if line.startswith(start):
                    return line[len(start) :].decode().strip().split("|")
        if not needed:
            return [""]
        raise ValueError("%shost.txt: no line starts with %s" % (self.folder, key))

    def pause_entries(self) -> tuple[str, ...]:
        return self.play.pause_entries() if self.play and not self._next else ()

    def pause_choice(self, entry: str) -> None:
        self.play.pause_choice(entry)

    def save(self) -> bytes:
        if not (self.run or self.records):
            return b""
        from lantern.core.pack import pack  # a lean game's console unloads it

        head = [self.items.marks, self.kinds.marks, self.kind, self.rot, self.records]
        return pack(head + flatten(self.run))

    def load(self, data: bytes, version: int) -> None:
        module("saves").restore(self, data)
        forget("saves")
        self.act = module("front").Act(self)

    def snapshot(self) -> object:
        return (self.act and self.act.snapshot(), self.records, self.rng.state, flatten(self.run))
