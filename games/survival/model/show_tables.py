"""The tables that only the island needs: the recipes, the rivals and the episodes."""

from lantern.core.columns import flag, one_of, title
from lantern.core.fields import Field, list_of, whole
from lantern.core.rules import Rules
from lantern.core.table import Table

from .tables import ITEM, Items

_NEEDS = ("hunger", "hydration", "sleep")


class Recipes(Table):
    needs = list_of(ITEM, 1, 20, make=lambda items: bytes(sorted(items)))
    fire = flag()

    def check(self, row: int, name: str, game: Rules) -> None:
        ITEM.read(name, game)
        if len(set(self.needs[row])) > 3:
            raise ValueError("needs may name at most 3 different items")


class Cast(Table):
    name = title(11)
    grit = whole(0, 9)
    weakness = Field(lambda word, game: _NEEDS.index(one_of(*_NEEDS).read(word, game)), None, 0)
    sly = flag()
    needs = gift = ITEM


class Episodes(Table):
    deed = one_of("crate", "gather", "hunt", "fish", "craft", "cook", "dodge", "trap", "deal")
    count = gives = whole(1, 9, 1)
    day = whole(1, 9, 1)
    place = one_of("forest", "rocks", "pond", "meadow", "lair", default="meadow")
    gift = ITEM

    def check(self, row: int, name: str, game: Rules) -> None:
        if len(name.encode()) > 16:
            raise ValueError("has a name of more than 16 letters")
        if self.deed[row] == "crate" and self.count[row] > 1:
            raise ValueError("count must be 1 for a crate")


def learn(items: Items, recipes: Recipes) -> None:
    """Each is named after the item that it makes. One that names an absent item is left out."""
    makes = [items.find(recipes.name_of(row)) for row in range(len(recipes))]
    rows = [row for row in range(len(recipes)) if makes[row] > 0 and min(recipes.needs[row])]
    cooks = bytearray(len(items))
    for row in rows:
        if recipes.fire[row] and len(recipes.needs[row]) == 1:
            cooks[recipes.needs[row][0]] = makes[row]
    items.cooks = bytes(cooks)
    items.makes = bytes([makes[row] for row in rows])
    items.fire = bytes([recipes.fire[row] for row in rows])
    items.needs = b"\0".join([bytes(recipes.needs[row]) for row in rows])
