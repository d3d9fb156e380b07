"""Still Standing: what outlasts a run, and the change between the game's two acts.

The menus (front.py) and the island (play.py and its helpers) do not fit in memory together.
One act is unloaded and the other compiled behind a card, a module or two to each page of it.
"""

from __future__ import annotations

from lantern.core import unload
from lantern.core.menu import Dialogue
from lantern.core.pack import pack
from lantern.core.rules import Rules

from .state import CELLS, DAY, HOUR, flatten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from lantern.core.pad import Pad
    from lantern.core.rng import Random

    from .state import Run

PACKAGE = __name__[:-5]


def module(name: str) -> Any:
    """Import one of this game's modules late."""
    return __import__(PACKAGE + name, None, None, ["__file__"])


def forget(names: str) -> None:
    for name in names.split():
        unload(PACKAGE + name)


class Game(Rules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.cells = bytearray(CELLS)  # made now, while the heap still has room in one piece
        self.items, self.kinds, self.recipes = module("data").load(folder)
        self.ponds: list[int] = []  # the middle cell of each
        self.run: Run | None = None
        self.records: list[list[Any]] = []  # best first: score, day, ending, seed, name
        self.result: list[Any] = []  # the record of a run that has only just ended
        self.kind: int = self.kinds.cast[0]  # the last choices of contestant and of spoilage
        self.rot = 0
        self.card: Dialogue | None = None
        self.progress = 0  # out of 100, while the card is up
        self._work: Any = None
        self.act: Any = module("front").Front(self)

    def step(self, pad: Pad) -> None:
        if self.act:
            self.act.step(pad)
        else:
            self.progress = next(self._work)
            if self.act:
                self.card = self._work = None

    def words(self, key: str) -> list[str]:
        """Return the pages of a line of host.txt."""
        start = key.encode() + b" "
        with open(self.folder + "host.txt", "rb") as file:
            for line in file:
                if line.startswith(start):
                    return line[len(start) :].decode().strip().split("|")
        raise ValueError("%shost.txt: no line starts with %s" % (self.folder, key))

    def switch(self, to_island: bool) -> None:
        """Leave this act for the other."""
        self.act = None
        forget("front play backpack wildlife hands goods")
        self.card = Dialogue(self.words("card-in" if to_island else "card-out"), 26, 1)
        self.progress = 0
        self._work = self._load(self.card, to_island)

    def _load(self, card: Dialogue, to_island: bool) -> Iterator[int]:
        # A page lasts more ticks than a slow frame can skip, so the view sees every one.
        for _ in range(5):
            yield 0
        if to_island:
            card.page = 1
            yield from module("island").grow(self)
            forget("island")
        for name in ("hands", "wildlife", "backpack", "play", "") if to_island else ("front",):
            card.page += 1
            if name:
                module(name)
            for _ in range(5):
                yield self.progress + (2 if to_island else 20)
        self.act = module("play").Play(self) if to_island else module("front").Front(self)
        yield 100

    def finish(self, run: Run, ending: int) -> None:
        """End the run: 0 to 2 is the need that ran out, and 3 a win."""
        score = run.clock // HOUR * (4 + run.rot)
        if ending == 3:
            score += 500 + sum([run.hero.share(need) for need in range(3)])
        name = self.kinds.name[run.hero.kind]
        self.result = [score, run.clock // DAY + 1, ending, run.seed, name]
        self.records = sorted(self.records + [self.result], reverse=True)[:5]
        self.run = None
        self.tune = "won" if ending == 3 else "lost"
        self.wants_save = True

    def pause_entries(self) -> tuple[str, ...]:
        return self.act.pause_entries() if self.act else ()

    def pause_choice(self, entry: str) -> None:
        self.act.pause_choice(entry)

    def save(self) -> bytes:
        if not (self.run or self.records):
            return b""
        run = flatten(self.run) if self.run else ()
        return pack((self.items.marks, self.kinds.marks, self.kind, self.rot, self.records, run))

    def load(self, data: bytes, version: int) -> None:
        try:
            module("saves").restore(self, data)
        finally:
            forget("saves")
        self.act = module("front").Front(self)

    def snapshot(self) -> object:
        act = self.act.snapshot() if self.act else self.progress
        return (act, self.records, self.rng.state, flatten(self.run) if self.run else ())
