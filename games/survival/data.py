"""The three data files and their keys. This module is unloaded afterwards.

A table holds a column for each key, so `items.weight[item]` is an item's weight. Row 0 is nothing.
"""

from __future__ import annotations

from .tables import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each key's default, and what it may be: a range of numbers, kilograms up to a float, one of
# some words, a list of ranges, or of a type. A default of None means that it must be given.
_PLANTS = "palm tree bramble shrub toadstools glowcaps branch stones creeper"
_NEED = [(1, 250), (5, 3600)]
_POINTS = (0, 250)
_ITEM = {
    "icon": (None, (1, 254)),
    "weight": (0, 25.0),
    "stack": (20, (1, 99)),
    "food": (0, _POINTS),
    "hydration": (0, _POINTS),
    "stimulant": (0, _POINTS),
    "spoils": (0, (0, 3600)),
    "crushing": (0, (0, 99)),
    "piercing": (0, (0, 99)),
    "use": (0, "throw sip fish light pitch burn"),
    "grows": (0, _PLANTS),
    "gives": (1, (1, 9)),
}
_CREATURE = {
    "hunger": (None, _NEED),
    "hydration": (None, _NEED),
    "sleep": (None, _NEED),
    "recovery": (None, (20, 600)),
    "carry": (0, 99.0),
    "home": (0, "beach forest rocks pond meadow"),
    "count": (0, (0, 12)),
    "icon": (0, (0, 252)),
    "health": (1, (1, 250)),
    "resists": ((0, 0), [(0, 100)] * 2),
    "bite": ((), [_POINTS] * 3),
    "meat": (1, (1, 9)),
}
_BUILT_IN = ("water", "canteen", "raw_meat", "raw_fish", "spoiled_food")
_RECIPE = {"needs": (None, list), "fire": (False, bool)}


def load(folder: str) -> tuple[Any, Any, Any]:
    items, item_keys = read(folder, "items.toml", _ITEM, 12, [])
    for key in _BUILT_IN:
        if key not in item_keys:
            raise ValueError("%sitems.toml: the game needs a table [%s]" % (folder, key))
    found = [item_keys.index(key) for key in _BUILT_IN]
    items.water, items.canteen, items.raw_meat, items.raw_fish, items.spoiled_food = found
    items.points = (items.food, items.hydration, items.stimulant)
    items.names = b"|".join(items.name) + b"|"  # as hud.spell takes them
    items.name = None  # not `del`: a board would keep the value all the same
    # By kind of cell, halved. Stones lie on two kinds of ground.
    grown = [max(0, items.grows.find(bytes([plant]))) for plant in range(1, 10)]
    items.grows = bytes([0] * 4 + grown[:8] + grown[7:])

    kinds, _ = read(folder, "creatures.toml", _CREATURE, 8, [])
    kinds.cast = [kind for kind in range(len(kinds.carry)) if kinds.carry[kind]]
    if not kinds.cast or sum(kinds.count) > 12:
        cause = "it needs a contestant, and at most 12 animals in all"
        raise ValueError("%screatures.toml: %s" % (folder, cause))
    kinds.needs = [()]
    for kind in range(1, len(kinds.carry)):
        needs = (kinds.hunger[kind], kinds.hydration[kind], kinds.sleep[kind])
        points = bytes([need[0] for need in needs])
        full = tuple([need[0] * need[1] * 120 for need in needs])  # see Creature
        kinds.needs.append((points, full + (kinds.recovery[kind] * 30,)))
    kinds.hunger = kinds.hydration = kinds.sleep = kinds.recovery = None

    recipes, keys = read(folder, "recipes.toml", _RECIPE, 12, item_keys)
    # A recipe is bytes: what it makes, whether it needs a fire, and then all that it takes.
    rows = [
        bytes((item_keys.index(keys[at]), recipes.fire[at])) + recipes.needs[at]
        for at in range(1, len(keys))
    ]
    return items, kinds, tuple(rows)
