"""Reads the tables of heroes, monsters and goods. It is unloaded before the first screen."""

from __future__ import annotations

from lantern.core import toml

from .saves import key
from .units import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .units import Row

    # Its name, then its least and greatest number, or else the words that it takes.
    Column = tuple[Any, ...]


def read_tables(folder: str) -> tuple[list[Row], list[Row], list[Row]]:
    path = folder + "heroes.toml"
    hero = (("picture", 0, 8), ("mana", 1, 400), ("gold", 0, 99999))
    stats = (("strength", 1, 999), ("dexterity", 1, 999), ("agility", 1, 999))
    heroes = _read(path, 8, "warriors sorcerers paladins", [hero + stats] * 3)
    if len(heroes) < 3:
        raise ValueError(path + ": a party needs three heroes")

    path = folder + "monsters.toml"
    breed = (("picture", 0, 2), ("first level", 1, 10), ("last level", 1, 10), ("HP", 1, 999))
    stats = (("damage", 1, 99), ("defence", 0, 999), ("dodge", 0, 60))
    monsters = _read(path, 10, "dragons exoskeletons spirits", [breed + stats] * 3)
    for row in monsters:
        if row[4] < row[3]:
            raise ValueError("%s: %s's last level is below its first" % (path, row[0].decode()))
    for level in range(1, 11):
        if not [row for row in monsters if row[3] <= level <= row[4]]:
            raise ValueError("%s: no monster is of level %d" % (path, level))

    good = (("level", 1, 10), ("price", 1, 9999), ("power", 1, 999))
    spell = good + (("effect", "ice, fire, lightning"), ("mana", 1, 999))
    potion = good + (("effect", "strength, dexterity, agility, healing, mana"),)
    lists = "spells potions weapons armour"
    goods = _read(folder + "goods.toml", 12, lists, [spell, potion, good, good])
    return heroes, monsters, [(row[0], row[1] + 1) + row[2:] for row in goods]


def _read(path: str, longest: int, lists: str, layouts: list[Any]) -> list[Row]:
    """Return the rows of a file's lists, whose names have at most `longest` letters."""
    values = toml.load(path)
    rows: list[Row] = []
    keys = [key(NOTHING.name)]
    for kind, title in enumerate(lists.split()):
        items = values.pop(title, None)
        if not isinstance(items, list):
            raise ValueError("%s: expected %s = [ and its rows ]" % (path, title))
        for number, item in enumerate(items):
            try:
                row = _row(item, longest, layouts[kind])
                if key(row[0]) in keys:
                    raise ValueError("a save would take %s for another: rename it" % item[0])
            except ValueError as error:
                raise ValueError("%s: %s, row %d: %s" % (path, title, number + 1, error)) from None
            keys.append(key(row[0]))
            rows.append((row[0], kind) + tuple(row[1:]))
    if values:
        raise ValueError("%s: %s is none of: %s" % (path, min(values), lists))
    return rows


def _row(item: Any, longest: int, columns: tuple[Column, ...]) -> list[Any]:
    if not isinstance(item, list) or len(item) != len(columns) + 1:
        raise ValueError("expected [name, %s]" % ", ".join([column[0] for column in columns]))
    name = item[0].strip().encode() if isinstance(item[0], str) else b""
    if not 0 < len(name) <= longest or min(name) < 32 or max(name) > 126 or b"`" in name:
        raise ValueError("the name must be 1 to %d plain letters, in quotes" % longest)
    row: list[Any] = [bytearray(name)]
    for value, column in zip(item[1:], columns):
        if len(column) == 2:
            words, word = column[1].split(", "), str(value).strip().lower()
            if word not in words:
                raise ValueError("%s must be one of %s" % column)
            value = words.index(word)
        elif type(value) is not int or not column[1] <= value <= column[2]:
            raise ValueError("%s must be a whole number, %d to %d" % column)
        row.append(value)
    return row
