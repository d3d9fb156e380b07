"""The heroes and the goods, which both modes use, and Classic's monsters."""

from lantern.core.columns import one_of, read_table, title
from lantern.core.fields import whole
from lantern.core.rules import Rules
from lantern.core.table import Table

_EFFECTS = {
    "spell": ("ice", "fire", "lightning"),
    "potion": ("strength", "dexterity", "agility", "healing", "mana"),
}


class Roster(Table):
    name = title(8)
    kind = one_of("warrior", "sorcerer", "paladin")
    picture = whole(0, 8)
    mana = whole(1, 400)
    gold = whole(0, 99999)
    strength = whole(1, 999)
    dexterity = whole(1, 999)
    agility = whole(1, 999)


class Breeds(Table):
    name = title(10)
    family = one_of("dragon", "exoskeleton", "spirit")
    picture = whole(0, 2)
    first_level = whole(1, 10)
    last_level = whole(1, 10)
    hp = whole(1, 999)
    damage = whole(1, 99)
    defence = whole(0, 999)
    dodge = whole(0, 60)

    def check(self, row: int, name: str, game: Rules) -> None:
        if self.last_level[row] < self.first_level[row]:
            raise ValueError("last_level is below first_level")


class Goods(Table):
    name = title(12)
    kind = one_of("spell", "potion", "weapon", "armour")
    level = whole(1, 10)
    price = whole(1, 9999)
    power = whole(1, 999)
    rank = whole(1, 20, 1)
    effect = one_of(*(_EFFECTS["spell"] + _EFFECTS["potion"]), default="")
    mana = whole(1, 999, 0)

    def check(self, row: int, name: str, game: Rules) -> None:
        kind = self.kind[row]
        if self.effect[row] not in _EFFECTS.get(kind, ("",)):
            wanted = "one of " + ", ".join(_EFFECTS[kind]) if kind in _EFFECTS else "left out"
            raise ValueError("effect of this kind must be " + wanted)
        if (self.mana[row] > 0) != (kind == "spell"):
            raise ValueError("mana must be given for a spell, and for nothing else")


def read_roster(game: Rules) -> Roster:
    roster = read_table(game, "tables/heroes.toml", Roster)
    if len(roster) < 3:
        raise ValueError(game.folder + "tables/heroes.toml: a party needs three heroes")
    return roster


def read_goods(game: Rules) -> Goods:
    return read_table(game, "tables/goods.toml", Goods, blank=True)


def read_breeds(game: Rules) -> Breeds:
    breeds = read_table(game, "tables/monsters.toml", Breeds)
    spans = list(zip(breeds.first_level, breeds.last_level))
    for level in range(1, 11):
        if not [first for first, last in spans if first <= level <= last]:
            raise ValueError("%stables/monsters.toml: none is of level %d" % (game.folder, level))
    return breeds
