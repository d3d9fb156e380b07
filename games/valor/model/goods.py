"""What each kind of good does in a hero's hands."""

from .log import Log
from .units import AGILITY, DAMAGE, DEFENCE, DEXTERITY, DODGE, STAT_NAMES, STRENGTH, Hero

# By effect: its sound and picture, the monster's stat that it cuts, and that stat's name.
SPELLS = {
    "ice": ("ice", DAMAGE, b"damage"),
    "fire": ("fire", DEFENCE, b"defence"),
    "lightning": ("bolt", DODGE, b"dodge"),
}
_TRAINS = {"strength": STRENGTH, "dexterity": DEXTERITY, "agility": AGILITY}


def gain_of(hero: Hero, potion: int) -> bytes:
    effect = hero.goods.effect[potion]
    return (
        STAT_NAMES[_TRAINS[effect]] if effect in _TRAINS else b"mana" if effect == "mana" else b"HP"
    )


def drink(hero: Hero, potion: int) -> None:
    effect, power = hero.goods.effect[potion], hero.goods.power[potion]
    if effect == "healing":
        hero.regain(power, 0)
    elif effect == "mana":
        hero.regain(0, power)
    else:
        hero.train(_TRAINS[effect], power)
    hero.discard(potion)


def good_objection(hero: Hero, good: int) -> bytes:
    effect = hero.goods.effect[good]
    if hero.goods.mana[good] > hero.mana:
        return b"Not enough mana"
    if hero.uses(good):
        return b"That is already in use"
    if (effect == "healing" and hero.hp == hero.full) or (
        effect == "mana" and hero.mana == hero.full_mana
    ):
        return b"Already full: save it for later"
    return b""


def best_force(hero: Hero, mana: int = 999) -> int:
    """Return the damage of the hero's best spell that costs no more than `mana`, or 0."""
    best = 0
    for good in hero.bag:
        if 0 < hero.goods.mana[good] <= mana:
            best = max(best, hero.force(good))
    return best


def describe(log: Log, hero: Hero, good: int) -> None:
    goods = hero.goods
    kind, level = goods.kind[good], goods.level[good]
    if kind == "weapon":
        log.say(b"Lv#  Blow # (now #)", level, hero.force(good), hero.force(hero.weapon))
    elif kind == "armour":
        log.say(b"Lv#  Armour # (now #)", level, goods.power[good], hero.defence())
    elif kind == "spell":
        _, _, cut = SPELLS[goods.effect[good]]
        log.say(b"# (now #) #MP cuts #", hero.force(good), best_force(hero), goods.mana[good], cut)
    elif kind == "potion":
        log.say(b"Lv#  +# #", level, goods.power[good], gain_of(hero, good))
    else:
        log.say(b"The bag is empty")
