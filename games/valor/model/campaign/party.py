"""The campaign between battles: the party, its relics, and what a victory brings."""

from __future__ import annotations

from lantern.core.rng import Random

from ..units import TOP_LEVEL, Hero

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .report import Report
    from .tables import Foes, Place, Relics, Skills

_POTIONS = ("healing", "mana", "strength", "dexterity", "agility")
_HP = {"warrior": 5, "sorcerer": 3, "paladin": 6}
_MANA = {"warrior": 2, "sorcerer": 4, "paladin": 3}


class Campaign:
    place: Place  # the next battle, or the one that is being fought

    def __init__(self, skills: Skills, foes: Foes, relics: Relics) -> None:
        if not len(skills) or skills.effect[-1] != "wait" or skills.who[-1] or skills.mana[-1]:
            raise ValueError("tables/skills.toml: the last must be a wait that is free to all")
        self.skills, self.foes, self.relics = skills, foes, relics
        self.heroes: list[Hero] = []
        self.difficulty = self.seed = 0
        self.stage = 0  # the battles won
        self.returns = 0  # how often the fallen can still come back
        self.defeats = 0
        self.bag = [0] * 8  # the relics that the party has, and blank rows

    def begin(self, heroes: list[Hero], difficulty: int, seed: int) -> None:
        self.heroes, self.difficulty = heroes, difficulty
        self.seed = seed
        self.returns = (5, 3, 2)[difficulty]

    def go_to(self, place: Place) -> None:
        if len(place) != 1:
            raise ValueError("tables/battles/%d.toml: must have one [row]" % (self.stage + 1))
        self.place = place

    def bonus(self, effect: str) -> int:
        """Return what the party's relics add to an `effect`."""
        total = 0
        for relic in self.bag:
            if self.relics.effect[relic] == effect:
                total += self.relics.power[relic]
        return total

    def health(self, hero: Hero) -> int:
        return _HP[hero.kind()] + hero.level // 2 + hero.goods.rank[hero.armour] + self.bonus("hp")

    def mana(self, hero: Hero) -> int:
        return min(9, _MANA[hero.kind()] + hero.level // 5 + self.bonus("mana"))

    def pace(self) -> int:
        return 3 + self.bonus("pace")

    def blow(self, hero: Hero, weapon: int) -> int:
        """Return the damage of a `weapon` in the hands of a `hero`. None is as good as a staff."""
        rank = max(1, hero.goods.rank[weapon])
        if hero.kind() == "sorcerer":
            return rank - rank // 4 + self.bonus("weapon")
        return rank + 1 + (hero.kind() == "warrior") * (hero.level // 6) + self.bonus("weapon")

    def magic(self, hero: Hero) -> int:
        """Return what a `hero` adds to the rank of any spell."""
        return (hero.kind() == "sorcerer") + hero.level // 3 + self.bonus("spell")

    def best(self, hero: Hero, effect: str) -> int:
        """Return the best spell or potion with an `effect` that a `hero` has, or the blank row."""
        goods, best = hero.goods, 0
        for good in hero.bag if effect else ():
            if goods.effect[good] == effect and goods.rank[good] > goods.rank[best]:
                best = good
        return best

    def outfit(self, hero: Hero) -> None:
        """Put on the best weapon and armour in the bag of a `hero`."""
        goods = hero.goods
        for good in hero.bag:
            worn = hero.weapon if goods.kind[good] == "weapon" else hero.armour
            if goods.kind[good] in ("weapon", "armour") and goods.rank[good] > goods.rank[worn]:
                hero.equip(good)

    def skills_of(self, hero: Hero) -> bytes:
        """Return the rows of the skills of a `hero`, of its class, and of everybody."""
        who, kind = self.skills.who, hero.kind().encode()
        rows = range(len(who))
        return bytes([r for r in rows if not who[r] or kind in who[r] or hero.name() in who[r]])

    def is_owed(self) -> bool:
        """Return whether a victory has yet to be paid with a relic."""
        taken = len(self.bag) - self.bag.count(0)
        return taken < min(self.stage, len(self.bag), len(self.relics) - 1)

    def offer(self) -> list[int]:
        """Return the three relics to choose from."""
        left = [row for row in range(1, len(self.relics)) if row not in self.bag]
        dice = Random(self.seed + len(left))  # so that switching off does not deal again
        return [left.pop(dice.below(len(left))) for _ in range(min(3, len(left)))]

    def take(self, relic: int) -> None:
        self.bag[self.bag.index(0)] = relic
        if self.relics.effect[relic] == "returns":
            self.returns = min(9, self.returns + self.relics.power[relic])

    def reward(self, report: Report) -> int:
        """Pay for the victory in a `report`, take the potions that it used, and return the gold.

        A hero who is down at its end learns half as much.
        """
        self.stage += 1
        stars = sum(report.stars)
        gold = report.loot * (100 + 10 * stars + self.bonus("gold")) // 100
        self.returns = min(9, report.returns + (stars == 3))
        for slot, hero in enumerate(self.heroes):
            used = report.drunk[2 * slot : 2 * slot + 2] + [1, 1, 1]
            for effect, is_used in zip(_POTIONS, used):
                if is_used and self.best(hero, effect):
                    hero.discard(self.best(hero, effect))
            hero.earn(gold)
            hero.experience += self.stage * (10 + stars) // (2 if report.fallen[slot] else 1)
            while hero.level < TOP_LEVEL and hero.experience >= 10 * hero.level:
                hero.level_up()
            if hero.level == TOP_LEVEL:
                hero.experience = 0
        return gold

    def snapshot(self) -> object:
        heroes = [(h.row, h.level, h.experience, h.gold, h.bag) for h in self.heroes]
        return self.stage, self.returns, self.bag, heroes
