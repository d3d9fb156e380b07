"""Make room for the island's code. This module is unloaded afterwards.

The tables and the animals were made among garbage, so they lie all over the heap and cut it into
gaps too small to compile in. A board never moves an object, but a copy takes the first gap that
fits, so the copies fill the small gaps and leave the large ones whole.
"""

from __future__ import annotations

import gc

from .state import Creature

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def settle(game: Any) -> None:
    items, kinds, run = game.items, game.kinds, game.run
    for table in (items, kinds):
        for key in dir(table):
            if key[0] != "_":
                _move(table, key)
    items.points = (items.food, items.hydration, items.stimulant)
    _move(game, "recipes")
    for record in game.records:
        if record[4] in kinds.name:  # then it needs no copy of its own
            record[4] = kinds.name[kinds.name.index(record[4])]
    gc.collect()
    game.records = [record[:] for record in game.records]
    for index, old in enumerate([run.hero] + run.animals):
        gc.collect()
        new = Creature(kinds, old.kind)
        for key in old.__dict__:
            if key != "points" and key != "full":
                setattr(new, key, _copy(getattr(old, key)))
        if index:
            run.animals[index - 1] = new
        else:
            run.hero = new


def _move(owner: Any, key: str) -> None:
    gc.collect()
    setattr(owner, key, _copy(getattr(owner, key)))


def _copy(value: Any) -> Any:
    if isinstance(value, bytes):
        return bytes(memoryview(value))
    if isinstance(value, (list, tuple)):
        parts = list(value)
        for at in range(len(parts)):
            parts[at] = _copy(parts[at])
        return parts if isinstance(value, list) else tuple(parts)
    return value
