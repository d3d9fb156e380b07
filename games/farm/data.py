"""Read the items, the crops and the starting values. This is unloaded before play."""

from __future__ import annotations

from lantern.core import toml
from lantern.core.words import encode

from .farm import BOAT, CAN, FRUIT, HOE, PLANTED, SEED, Crop, Farm, Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_KINDS = ("hoe", "can", "boat")


class Table:
    """Checks the values of a TOML table as they are taken."""

    def __init__(self, path: str, key: str, values: dict[str, Any], line: int) -> None:
        self.path = path
        self.key = key
        self.values = values
        self.line = line

    def error(self, cause: str) -> ValueError:
        where = " line %d: [%s]" % (self.line, self.key) if self.line else ":"
        return ValueError("%s%s %s" % (self.path, where, cause))

    def take(self, key: str, default: int | None = None) -> Any:
        if key not in self.values and default is None:
            raise self.error(key + " is missing")
        return self.values.pop(key, default)

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value = self.take(key, default)
        if type(value) is not int or not low <= value <= high:
            raise self.error("%s must be a whole number from %d to %d" % (key, low, high))
        return value

    def text(self, key: str, most: int) -> str:
        value = self.take(key)
        if not (isinstance(value, str) and 0 < len(value) <= most):
            raise self.error("%s must be 1 to %d letters in quotes" % (key, most))
        return value

    def name(self, most: int) -> bytes:
        codes = encode(self.text("name", most))
        if b"\x7f" in codes:
            raise self.error("name has a letter that the font lacks")
        return codes

    def tiles(self, key: str, least: int, most: int) -> bytes:
        """Take an array of pictures. Whether the sheet has them is for art.py to check."""
        value = self.take(key)
        if not (isinstance(value, list) and least <= len(value) <= most):
            size = "%d to %d" % (least, most) if most > least else most
            raise self.error("%s must be an array of %s pictures" % (key, size))
        for tile in value:
            if type(tile) is not int or not 0 <= tile < 255:
                raise self.error("%s: %r is not a picture's number" % (key, tile))
        return bytes(value)

    def finish(self) -> None:
        """Refuse what was not taken: it is most likely a key misspelt."""
        if self.values:
            raise self.error(min(self.values) + " is not a key here")


def read_tables(farm: Farm, folder: str) -> None:
    farm.items, farm.crops = [], []
    farm.keys, farm.icons = [], b""
    _add(farm, "", b"", BOAT, 7, 0)
    path = folder + "crops.toml"
    for key, values, line in toml.tables(path):
        _read_crop(farm, Table(path, key, values, line))
    if not farm.crops:
        raise ValueError(path + ": there is no crop")
    path = folder + "items.toml"
    for key, values, line in toml.tables(path):
        _read_item(farm, Table(path, key, values, line))
    path = folder + "start.toml"
    _read_start(farm, Table(path, "", toml.load(path), 0))


def _key(word: object) -> int:
    """Boil a table's name down to 22 bits, which take no memory and little room in a save."""
    key = 0
    for code in str(word).encode():
        key = (key * 131 + code) % 4194301
    return key


def _find(farm: Farm, word: object) -> int:
    """Return the number of the item of that name, or 0."""
    key = _key(word)
    return farm.keys.index(key) if key in farm.keys else 0


def _add(farm: Farm, key: str, name: bytes, kind: int, icon: int, price: int) -> Item:
    item = Item()
    item.number, item.name = len(farm.items), name
    item.kind, item.price = kind, price
    farm.items.append(item)
    farm.keys.append(_key(key))
    farm.icons += bytes((icon,))
    return item


def _check_name(farm: Farm, table: Table) -> None:
    if not table.key or _find(farm, table.key) or _find(farm, table.key + " seed"):
        raise table.error("each item and crop needs a [name] of its own")


def _read_crop(farm: Farm, table: Table) -> None:
    _check_name(farm, table)
    name = table.name(10)
    pair = table.tiles("icons", 2, 2)
    seed, price = table.number("seed", 1, 99999), table.number("price", 1, 99999)
    crop = Crop()
    crop.seed = _add(farm, table.key + " seed", name + b" seed", SEED, pair[0], seed)
    crop.fruit = _add(farm, table.key, name, FRUIT, pair[1], price)
    crop.growth = table.tiles("growth", 2, 21)
    crop.first = farm.crops[-1].ripe + 2 if farm.crops else PLANTED
    crop.ripe = crop.first + 2 * len(crop.growth) - 2
    if crop.ripe > 254:
        raise table.error("all the growth arrays together may hold only 104 pictures")
    crop.count = table.number("yield", 1, 20)
    crop.luck = table.number("luck", 0, 100, 0)
    crop.again = table.number("again", 0, len(crop.growth) - 1, 0)
    table.finish()
    farm.crops.append(crop)


def _read_item(farm: Farm, table: Table) -> None:
    _check_name(farm, table)
    kind = table.text("kind", 15)
    if kind not in _KINDS:
        raise table.error("kind must be hoe, can or boat")
    name, icon = table.name(15), table.number("icon", 0, 254)
    price = table.number("price", 0, 9999999, 0)
    item = _add(farm, table.key, name, _KINDS.index(kind), icon, price)
    if item.kind == CAN:
        item.holds = table.number("holds", 1, 999)
    wide = table.values.pop("wide", False)
    if not isinstance(wide, bool):
        raise table.error("wide must be true or false")
    item.reach = int(wide)
    table.finish()


def _read_start(farm: Farm, table: Table) -> None:
    farm.purse = table.number("gold", 0, 9999999)
    farm.stack = table.number("stack", 1, 250)
    farm.rain_chance = table.number("rain", 0, 100)
    farm.bonus = table.number("bonus", 1, 200)
    farm.treasure = table.number("treasure", 0, 999999)
    farm.gift = _find(farm, table.text("gift", 99))
    if farm.items[farm.gift].kind != SEED:
        raise table.error('gift must name a seed, as in "wheat seed"')
    keys = table.values.pop("bag", None)
    if not isinstance(keys, list) or len(keys) > 20:
        raise table.error("bag must be an array of up to 20 items")
    for key in keys:
        if not _find(farm, key):
            raise table.error("bag: there is no item %r" % (key,))
    farm.kit = bytes([_find(farm, key) for key in keys])
    kinds = [farm.items[number].kind for number in farm.kit]
    if kinds.count(HOE) != 1 or kinds.count(CAN) != 1 or BOAT in kinds:
        raise table.error("bag must hold one hoe, one can and no boat")
    farm.pour = table.number("pour", 1, min([item.holds for item in farm.items if item.holds]))
    table.finish()
