"""Buying and selling."""

from .log import Log
from .units import NOTHING, Hero


def resale(hero: Hero, good: int) -> int:
    return hero.goods.price[good] // 2


def sell(log: Log, hero: Hero, good: int) -> None:
    hero.discard(good)
    hero.earn(resale(hero, good))
    log.say(b"Sold # for #", hero.goods.name[good], resale(hero, good))


def buying_objection(hero: Hero, good: int) -> bytes:
    goods = hero.goods
    if goods.level[good] > hero.level:
        return b"Locked: it needs a higher level"
    if goods.kind[good] != "potion" and good in hero.bag:
        return b"You have that already"
    if goods.price[good] > hero.gold:
        return b"Not enough gold"
    return b"" if NOTHING in hero.bag else b"The bag is full: sell something"


def buy(log: Log, hero: Hero, good: int) -> None:
    """A weapon or armour for an empty hand or back is put on at once."""
    kind, name = hero.goods.kind[good], hero.goods.name[good]
    hero.gold -= hero.goods.price[good]
    hero.bag[hero.bag.index(NOTHING)] = good
    if (kind == "weapon" and not hero.weapon) or (kind == "armour" and not hero.armour):
        hero.equip(good)
        log.say(b"# takes up #", hero.name(), name)
    else:
        log.say(b"Bought #", name)
