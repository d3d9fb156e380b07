"""Heroes, monsters and goods: their figures, and how those grow."""

from __future__ import annotations

from micropython import const

# The first of the actions. A good's kind is the action that uses it.
ATTACK = const(0)
SPELL = const(1)
POTION = const(2)
WEAPON = const(3)
ARMOUR = const(4)


_FISTS = const(14)  # the power of a blow with no weapon
_MOST_DODGE = const(40)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Row = tuple[Any, ...]  # of a data file: its name, which list it is in, and then the rest


class Good:
    """A spell's `effect` is the monster's stat that it cuts. A potion's is the hero's stat that
    it raises, or 3 for HP and 4 for mana."""

    effect = mana = 0  # most goods have neither, and each attribute takes heap

    def __init__(self, row: Row) -> None:
        self.name = bytes(row[0])
        self.kind, self.level, self.price, self.power = row[1:5]
        if len(row) > 5:
            self.effect = row[5]
        if len(row) > 6:
            self.mana = row[6]


NOTHING = Good((b"none", 0, 0, 0, 0))


class Hero:
    def __init__(self, row: Row) -> None:
        self.name: bytes = row[0]
        self.kind, self.picture, self.full_mana, self.gold = row[1:5]
        self.stats: list[int] = list(row[5:])  # strength, dexterity, agility
        self.level = 1
        self.hp = self.full = 100
        self.mana: int = self.full_mana
        self.experience = 0
        self.cell = -1  # while off the board
        self.ground = -1  # the terrain underfoot: 0 to 2 raise the stat of that number
        self.weapon = self.armour = NOTHING
        self.bag = [NOTHING] * 8  # it holds the weapon and armour in use too

    def bonus(self, stat: int) -> int:
        return self.stats[stat] // 10 if stat == self.ground else 0

    def force(self, good: Good) -> int:
        """Return the damage of a weapon or a spell in these hands, before any defence."""
        stat = 1 if good.kind == SPELL else 0
        return int((self.stats[stat] + self.bonus(stat)) * (good.power or _FISTS) // 100)

    def dodge(self) -> int:
        return min(_MOST_DODGE, (self.stats[2] + self.bonus(2)) // 8)

    def regain(self, hp: int, mana: int) -> None:
        self.hp = min(self.full, self.hp + hp)
        self.mana = min(self.full_mana, self.mana + mana)

    def reward(self) -> None:
        self.gold = min(99999, self.gold + 100 * self.level)
        if self.level < 10:
            self.experience += 5 * self.level
        self.regain(self.full // 10, self.full_mana // 10)

    def level_up(self) -> None:
        self.experience -= 10 * self.level
        self.level += 1
        for stat in range(3):  # a warrior, a sorcerer and a paladin each neglect one
            percent = 5 if stat == (1, 0, 2)[self.kind] else 10
            self.train(stat, (self.stats[stat] * percent + 50) // 100)
        more = (self.full_mana + 5) // 10
        self.full += 100
        self.full_mana += more
        self.regain(100, more)

    def train(self, stat: int, points: int) -> None:
        self.stats[stat] = min(999, self.stats[stat] + points)

    def equip(self, good: Good) -> None:
        if good.kind == WEAPON:
            self.weapon = good
        else:
            self.armour = good

    def discard(self, good: Good) -> None:
        self.bag[self.bag.index(good)] = NOTHING
        if good is self.weapon:
            self.weapon = NOTHING
        elif good is self.armour:
            self.armour = NOTHING


class Monster:
    """One of a battle's fixed stock, so that a wave allocates nothing."""

    def __init__(self) -> None:
        self.name = b""
        self.picture = self.level = self.hp = self.full = 0
        self.cell = -1
        self.stats = [0, 0, 0]  # damage, defence, dodge
        self.fought = 0  # a bit for each hero who struck at it, or at whom it struck
        self.ready = False  # whether it has yet to act in this round

    def become(self, row: Row, level: int, might: int) -> None:
        """Take a breed's figures at a level. `might` is a percentage of HP and damage."""
        self.name, family, look, _, _, hp, damage, defence, dodge = row
        self.picture = 3 * family + look
        self.level = level
        self.hp = self.full = hp * (level + 3) * might // 400 or 1
        self.stats[0] = damage * level * might // 100
        self.stats[1] = defence
        self.stats[2] = dodge
        self.fought = 0
        self.ready = True


def wound(force: int, defence: int) -> int:
    """Return the damage that gets through: a defence of 100 halves it, and none stops it."""
    return force * 100 // (100 + defence) or 1
