"""What the TOML files in tables/ hold. Row 0 of the items and of the creatures is nothing."""

from lantern.core.columns import decimal, flag, one_of, read_table, tile_of, title
from lantern.core.fields import list_of, row_of, whole
from lantern.core.rules import Rules
from lantern.core.table import Table

from .land import PLANTS

_POINTS = whole(0, 250, 0)
_NEED = list_of(whole(1, 3600), 2, make=tuple)
_GROUNDS = ("", "beach", "forest", "rocks", "pond", "meadow")  # as land.py numbers them
# The pairs of cells from PLANTS on. Stones lie on two kinds of ground.
_PLANTS = ("palm", "tree", "bramble", "shrub", "toadstools", "glowcaps", "branch", "stones")
_PLANTS_BY_CELL = _PLANTS + ("stones", "creeper")
MOST_ANIMALS = 12


class Items(Table):
    name = title(12)
    icon = tile_of("art/items.bmp", 16, 12)
    weight = decimal(0, 25, 2, 0)
    stack = whole(1, 99, 20)
    food = hydration = stimulant = _POINTS
    spoils = whole(0, 3600, 0)
    crushing = piercing = whole(0, 99, 0)
    use = one_of("throw", "sip", "fish", "light", "pitch", "burn", default="")
    grows = one_of(*_PLANTS + ("creeper",), default="")
    gives = whole(1, 9, 1)
    # The rows that the rules need, and what grows on each pair of kinds of cell.
    water: int
    canteen: int
    raw_meat: int
    raw_fish: int
    spoiled_food: int
    on_cell: bytes

    def check(self, row: int, name: str, game: Rules) -> None:
        if self.grows[row] and self.grows.index(self.grows[row]) != row:
            raise ValueError("grows is taken: another item already grows there")
        if self.use[row] == "sip":
            if self.stack[row] != 1 or self.spoils[row]:
                raise ValueError("stack must be 1, with no spoils, for something that holds sips")
        elif self.gives[row] > self.stack[row]:
            raise ValueError("gives is more than stack")


class Kinds(Table):
    name = title(8)
    hunger = hydration = sleep = _NEED
    recovery = whole(20, 600)
    carry = decimal(0, 99, 2, 0)
    home = one_of(*_GROUNDS[1:], default="")
    count = whole(0, MOST_ANIMALS, 0)
    icon = whole(0, 252, 0)
    health = whole(1, 250, 1)
    resists = list_of(whole(0, 100), 2, default=b"\0\0", make=bytes)
    bite = list_of(_POINTS, 3, default=b"", make=bytes)
    meat = whole(1, 9, 1)
    cast: list[int]  # the contestants
    points: list[bytes]  # of each one's three needs when full
    full: list[tuple[int, ...]]  # the same as levels: see Creature
    ground: bytes  # each one's home, as a kind of cell

    def check(self, row: int, name: str, game: Rules) -> None:
        for key in ("hunger", "hydration", "sleep"):
            points, seconds = getattr(self, key)[row]
            if points > 250 or seconds < 5:
                raise ValueError(key + " must be 1 to 250 points, and 5 to 3600 seconds")
        if bool(self.carry[row]) == bool(self.home[row]) or (self.count[row] and self.carry[row]):
            raise ValueError("give a contestant carry, or an animal home and count")
        if sum(self.count) > MOST_ANIMALS:
            raise ValueError("count makes more than %d animals in all" % MOST_ANIMALS)
        file, last_tile = (name, 5) if self.carry[row] else ("actors", self.icon[row] + 2)
        tile_of("art/%s.bmp" % file.lower().replace(" ", "_"), 16, 16).read(last_tile, game)


class Recipes(Table):
    needs = list_of(row_of("items"), 1, 20, make=lambda items: bytes(sorted(items)))
    fire = flag()
    makes: bytes

    def check(self, row: int, name: str, game: Rules) -> None:
        row_of("items").read(name, game)
        if len(set(self.needs[row])) > 3:
            raise ValueError("needs may name at most 3 different items")


def read_items(game: Rules) -> Items:
    items = read_table(game, "tables/items.toml", Items, blank=True)
    for name in ("water", "canteen", "raw_meat", "raw_fish", "spoiled_food"):
        if items.find(name) < 0:
            raise ValueError("%stables/items.toml: it needs a table [%s]" % (game.folder, name))
        setattr(items, name, items.find(name))
    grown = [items.grows.index(plant) if plant in items.grows else 0 for plant in _PLANTS_BY_CELL]
    items.on_cell = bytes(PLANTS // 2) + bytes(grown)
    return items


def read_kinds(game: Rules) -> Kinds:
    kinds = read_table(game, "tables/creatures.toml", Kinds, blank=True)
    kinds.cast = [kind for kind in range(len(kinds)) if kinds.carry[kind]]
    if not kinds.cast:
        raise ValueError(game.folder + "tables/creatures.toml: it needs a contestant")
    needs = [()] + list(zip(kinds.hunger, kinds.hydration, kinds.sleep))[1:]
    kinds.points = [bytes([points for points, _ in three]) for three in needs]
    kinds.full = [tuple([points * seconds * 120 for points, seconds in three]) for three in needs]
    kinds.ground = bytes([_GROUNDS.index(home) for home in kinds.home])
    return kinds


def read_recipes(game: Rules, items: Items) -> Recipes:
    """Each is named after the item that it makes."""
    recipes = read_table(game, "tables/recipes.toml", Recipes)
    recipes.makes = bytes([items.find(recipes.name_of(row)) for row in range(len(recipes))])
    return recipes
