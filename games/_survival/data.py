"""Read and check the three data files. This module is unloaded afterwards.

A table holds a column for each key, so `items.weight[item]` is an item's weight. Row 0 is nothing.
"""

from __future__ import annotations

from lantern.core import toml
from lantern.core.words import encode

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
_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_"
_BUILT_IN = ("water", "canteen", "raw_meat", "raw_fish", "spoiled_food")
_RECIPE = {"needs": (None, list), "fire": (False, bool)}


def load(folder: str) -> tuple[Any, Any, Any]:
    items, item_keys = _read(folder, "items.toml", _ITEM, 12, [])
    for key in _BUILT_IN:
        if key not in item_keys:
            raise ValueError("%sitems.toml: the game needs a table [%s]" % (folder, key))
    found = [item_keys.index(key) for key in _BUILT_IN]
    items.water, items.canteen, items.raw_meat, items.raw_fish, items.spoiled_food = found
    items.points = (items.food, items.hydration, items.stimulant)
    # By kind of cell, halved. Stones lie on two kinds of ground.
    grown = [max(0, items.grows.find(bytes([plant]))) for plant in range(1, 10)]
    items.grows = bytes([0] * 4 + grown[:8] + grown[7:])

    kinds, _ = _read(folder, "creatures.toml", _CREATURE, 8, [])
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
    del kinds.hunger, kinds.hydration, kinds.sleep, kinds.recovery

    recipes, keys = _read(folder, "recipes.toml", _RECIPE, 12, item_keys)
    # A recipe is bytes: what it makes, whether it needs a fire, and then all that it takes.
    rows = [
        bytes((item_keys.index(keys[at]), recipes.fire[at])) + recipes.needs[at]
        for at in range(1, len(keys))
    ]
    return items, kinds, tuple(rows)


def _read(folder: str, file: str, keys: Any, letters: int, known: list[str]) -> tuple[Any, Any]:
    table: Any = type("Table", (), {key: [0] for key in keys})
    table.name, table.marks, names = [b""], b"\0\0", [""]
    for name, given, line in toml.tables(folder + file):
        try:
            if not 0 < len(name) <= letters or name.strip(_LETTERS) or len(names) > 40:
                raise ValueError(
                    "start each of up to 40 tables with a [name] of 1-%d small letters" % letters
                )
            for key in given:
                if key not in keys:
                    raise ValueError("%s is not one of %s" % (key, ", ".join(sorted(keys))))
            for key in keys:
                value = _value(key, given[key], keys[key][1]) if key in given else keys[key][0]
                if value is None:
                    raise ValueError(key + " is missing")
                getattr(table, key).append(value)
            _relate(folder, table, name, known)
        except ValueError as error:
            raise ValueError("%s%s line %d: [%s] %s" % (folder, file, line, name, error)) from None
        names.append(name)
        table.name.append(encode(name[:1].upper() + name[1:].replace("_", " ")))
        mark = 0
        for code in name.encode():
            mark = (mark * 251 + code) % 65521
        table.marks += bytes((mark >> 8, mark & 255))
    # A list takes four bytes a number, and room to grow.
    columns = {"name": tuple(table.name), "marks": table.marks}
    for key in keys:
        column = getattr(table, key)
        small = all([type(value) is int and value < 256 for value in column])
        columns[key] = bytes(column) if small else tuple(column)
    return type("Table", (), columns), names


def _relate(folder: str, table: Any, name: str, known: list[str]) -> None:
    """Check what depends on more than one key of the last row."""
    if known:
        needs = table.needs[-1]
        for item in [name] + needs:
            if item not in known[1:]:
                raise ValueError("%s is not in items.toml" % (item,))
        if not 0 < len(set(needs)) <= 3:
            raise ValueError("needs must name 1 to 3 different items")
        table.needs[-1] = bytes(sorted([known.index(item) for item in needs]))
    elif hasattr(table, "carry"):
        if bool(table.carry[-1]) == bool(table.home[-1]) or (table.count[-1] and table.carry[-1]):
            raise ValueError("give a contestant carry, or an animal home and count")
        if table.carry[-1]:
            _tiles(folder, name + ".bmp", 5)
        else:
            _tiles(folder, "actors.bmp", table.icon[-1] + 2)
    else:
        _tiles(folder, "items.bmp", table.icon[-1])
        if table.grows[-1] and table.grows[-1] in table.grows[:-1]:
            raise ValueError("another item already grows there")
        if table.use[-1] == 2:
            table.stack[-1], table.spoils[-1] = 1, 0  # each holds its own sips
        elif table.gives[-1] > table.stack[-1]:
            raise ValueError("gives is more than stack")


def _tiles(folder: str, file: str, last: int) -> None:
    try:
        with open(folder + file, "rb") as picture:
            header = picture.read(20)
    except OSError:
        raise ValueError("needs the picture " + file) from None
    if int.from_bytes(header[18:], "little") <= last * 16:
        raise ValueError("%s has no tile %d" % (file, last))


def _value(key: str, value: Any, form: Any) -> Any:
    kind = type(value)
    if isinstance(form, tuple):
        if kind is int and form[0] <= value <= form[1]:
            return value
        wanted = "a whole number from %d to %d" % form
    elif isinstance(form, float):
        if kind in (int, float) and 0 <= value <= form:
            return round(value * 100)
        wanted = "kilograms from 0 to %d" % form
    elif isinstance(form, str):
        if value in form.split():
            return form.split().index(value) + 1
        wanted = "one of " + form.replace(" ", ", ")
    elif isinstance(form, list):
        if kind is list and len(value) == len(form):
            return tuple([_value(key, value[at], form[at]) for at in range(len(form))])
        wanted = "a list of %d numbers" % len(form)
    elif kind is form:
        return value
    else:
        wanted = "true or false" if form is bool else "a list of items"
    raise ValueError("%s must be %s, not %r" % (key, wanted, value))
