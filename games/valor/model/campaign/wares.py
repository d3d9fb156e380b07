"""What each kind of good does in the campaign, beside what a hero has now."""

from ..log import Log
from ..units import Hero
from .party import Campaign

_SPELLS = {"ice": b"stops a blow", "fire": b"burns ground", "lightning": b"leaps on"}
_POTIONS = {
    "healing": b"Once a battle: heals # HP",
    "mana": b"Once a battle: gives # mana",
    "strength": b"For the next battle: blow +#",
    "dexterity": b"For the next battle: spells +#",
    "agility": b"For the next battle: pace +#",
}


class Wares:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def describe(self, log: Log, hero: Hero, good: int) -> None:
        campaign, goods = self._campaign, hero.goods
        kind, effect = goods.kind[good], goods.effect[good]
        rank = goods.rank[good]
        if kind == "weapon":
            log.say(b"Blow # (now #)", campaign.blow(hero, good), campaign.blow(hero, hero.weapon))
        elif kind == "armour":
            hp = campaign.health(hero)
            log.say(b"HP # (now #)", hp + rank - goods.rank[hero.armour], hp)
        elif kind == "spell":
            best = goods.rank[campaign.best(hero, effect)]
            best += campaign.magic(hero) if best else 0
            log.say(b"Deals # (now #), #", rank + campaign.magic(hero), best, _SPELLS[effect])
        else:
            log.say(_POTIONS.get(effect, b"The bag is empty"), rank)
