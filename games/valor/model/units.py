"""Heroes and monsters: their figures, and how those grow. A good is a row of the table of goods."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .tables import Breeds, Goods, Roster

NOTHING = 0  # the goods' blank row
OFF_BOARD = -1
BAG_SIZE = 8
TOP_LEVEL = 10
MOST_GOLD = 99999

STRENGTH, DEXTERITY, AGILITY = range(3)  # a hero's stats
DAMAGE, DEFENCE, DODGE = range(3)  # a monster's
STAT_NAMES = (b"strength", b"dexterity", b"agility")

_FISTS = const(14)  # the power of a blow with no weapon
_MOST_DODGE = const(40)
_NEGLECTS = {"warrior": DEXTERITY, "sorcerer": STRENGTH, "paladin": AGILITY}


class Hero:
    def __init__(self, roster: Roster, goods: Goods, row: int) -> None:
        self.roster, self.goods, self.row = roster, goods, row
        self.stats = [roster.strength[row], roster.dexterity[row], roster.agility[row]]
        self.level = 1
        self.hp = self.full = 100
        self.mana = self.full_mana = roster.mana[row]
        self.gold = roster.gold[row]
        self.experience = 0
        self.cell = OFF_BOARD
        self.ground = OFF_BOARD  # the terrain underfoot, which may raise the stat of its number
        self.weapon = self.armour = NOTHING
        self.bag = [NOTHING] * BAG_SIZE  # it holds the weapon and armour in use too

    def name(self) -> bytes:
        return self.roster.name[self.row]

    def kind(self) -> str:
        return self.roster.kind[self.row]

    def bonus(self, stat: int) -> int:
        return self.stats[stat] // 10 if stat == self.ground else 0

    def force(self, good: int) -> int:
        """Return the damage of a weapon or a spell in these hands, before any defence."""
        stat = DEXTERITY if self.goods.kind[good] == "spell" else STRENGTH
        return (self.stats[stat] + self.bonus(stat)) * (self.goods.power[good] or _FISTS) // 100

    def defence(self) -> int:
        return self.goods.power[self.armour]

    def dodge(self) -> int:
        return min(_MOST_DODGE, (self.stats[AGILITY] + self.bonus(AGILITY)) // 8)

    def regain(self, hp: int, mana: int) -> None:
        self.hp = min(self.full, self.hp + hp)
        self.mana = min(self.full_mana, self.mana + mana)

    def earn(self, gold: int) -> None:
        self.gold = min(MOST_GOLD, self.gold + gold)

    def reward(self) -> None:
        self.earn(100 * self.level)
        if self.level < TOP_LEVEL:
            self.experience += 5 * self.level
        self.regain(self.full // 10, self.full_mana // 10)

    def level_up(self) -> None:
        self.experience -= 10 * self.level
        self.level += 1
        for stat in range(3):
            percent = 5 if stat == _NEGLECTS[self.kind()] else 10
            self.train(stat, (self.stats[stat] * percent + 50) // 100)
        more = (self.full_mana + 5) // 10
        self.full += 100
        self.full_mana += more
        self.regain(100, more)

    def train(self, stat: int, points: int) -> None:
        self.stats[stat] = min(999, self.stats[stat] + points)

    def uses(self, good: int) -> bool:
        return good == self.weapon or good == self.armour

    def equip(self, good: int) -> None:
        if self.goods.kind[good] == "weapon":
            self.weapon = good
        else:
            self.armour = good

    def discard(self, good: int) -> None:
        self.bag[self.bag.index(good)] = NOTHING
        if good == self.weapon:
            self.weapon = NOTHING
        elif good == self.armour:
            self.armour = NOTHING


class Monster:
    """One of a battle's fixed stock, so that a wave allocates nothing."""

    def __init__(self, breeds: Breeds) -> None:
        self.breeds = breeds
        self.breed = self.hp = 0
        self.level = self.full = 1
        self.cell = OFF_BOARD
        self.stats = [0, 0, 0]
        self.fought = [False] * 3  # by lane: whether that hero struck at it, or it at the hero
        self.ready = False  # whether it has yet to act in this round

    def name(self) -> bytes:
        return self.breeds.name[self.breed]

    def become(self, breed: int, level: int, might: int) -> None:
        """Take a breed's figures at a level. `might` is a percentage of HP and damage."""
        breeds = self.breeds
        self.breed, self.level = breed, level
        self.hp = self.full = breeds.hp[breed] * (level + 3) * might // 400 or 1
        self.stats[DAMAGE] = breeds.damage[breed] * level * might // 100
        self.stats[DEFENCE] = breeds.defence[breed]
        self.stats[DODGE] = breeds.dodge[breed]
        self.fought[0] = self.fought[1] = self.fought[2] = False
        self.ready = True


def wound(force: int, defence: int) -> int:
    """Return the damage that gets through: a defence of 100 halves it, and none stops it."""
    return force * 100 // (100 + defence) or 1
