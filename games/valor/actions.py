"""What the active hero may do, and what comes of it. An objection of b"" means none."""

from micropython import const

from .battle import LANES, Battle, in_range
from .units import POTION, SPELL, Good, Hero, Monster, wound

# These follow ATTACK to ARMOUR. MARKET to LOOK are free.
TELEPORT = const(5)
RECALL = const(6)
WAIT = const(7)
MARKET = const(8)
TEAM = const(9)
BAG = const(10)
LOOK = const(11)
MOVE = const(12)

STEPS = (-8, 8, -1, 1)  # in the order of the d-pad's bits
GAINS = (b"strength", b"dexterity", b"agility", b"HP", b"mana")
_GROUNDS = (b"koulou", b"bush", b"cave")


def cell_objection(battle: Battle, action: int, cell: int) -> bytes:
    """Say why an action cannot be aimed at a cell."""
    here = battle.hero.cell
    if not 0 <= cell < 64 or (action == MOVE and not in_range(here, cell)):
        return b"That is the edge of the field"
    lane, row = LANES[cell & 7], cell >> 3
    if lane == 3:
        return b"The wall is impassable"
    if action != MOVE and action != TELEPORT:
        if (action == LOOK or in_range(here, cell)) and battle.monster_at(cell):
            return b""
        return b"No monster in sight" if action == LOOK else b"No monster in range"
    if action == TELEPORT and (
        lane == LANES[here & 7] or row < battle.reached[lane] or battle.monster_at(cell)
    ):
        return b"Nowhere to teleport to"
    if battle.hero_at(cell):
        return b"Another hero stands there"
    if row < battle.front(lane):
        return b"You cannot pass a monster"
    if not row and battle.ward:
        return b"The ward holds: fell more first"
    if not row and battle.front(lane) >= 0:
        return b"Clear this lane of monsters"
    return b""


def seek(battle: Battle, action: int, cell: int, step: int) -> int:
    """Return the next cell that an action can be aimed at, or -1. A ring of 65 places takes
    steps of 1 or of 8 through every cell."""
    for _ in range(65):
        cell = (cell + step) % 65
        if not cell_objection(battle, action, cell):
            return cell
    return -1


def good_objection(hero: Hero, good: Good) -> bytes:
    if good.mana > hero.mana:
        return b"Not enough mana"
    if good is hero.weapon or good is hero.armour:
        return b"That is already in use"
    if (good.effect == 3 and hero.hp == hero.full) or (
        good.effect == 4 and hero.mana == hero.full_mana
    ):
        return b"Already full: save it for later"
    return b""


def perform(battle: Battle, action: int, cell: int, good: Good) -> None:
    """Carry out an action to which there is no objection, and end the hero's turn."""
    hero, log = battle.hero, battle.game.log
    monster = battle.monster_at(cell)
    if action <= SPELL and monster:
        _strike(battle, monster, good)
    elif action == POTION:
        if good.effect < 3:
            hero.train(good.effect, good.power)
        else:
            hero.regain(good.power * (good.effect == 3), good.power * (good.effect == 4))
        hero.discard(good)
        log.say(b"# drinks: +# #", hero.name, good.power, GAINS[good.effect])
        battle.beat("drink", hero.cell, 18)
    elif action < TELEPORT:
        hero.equip(good)
        log.say(b"# takes up #", hero.name, good.name)
        battle.beat("equip", hero.cell, 12)
    elif action == WAIT:
        log.say(b"# waits", hero.name)
        battle.beat("select", hero.cell, 0)
    else:
        battle.place(hero, cell)
        if hero.ground < 3:
            log.say(b"On a #: +10% #", _GROUNDS[hero.ground], GAINS[hero.ground])
        else:
            log.say(b"# moves" if action == MOVE else b"# blinks across", hero.name)
        if action == MOVE:
            battle.beat("step", cell, 0 if cell >= 8 else 12)
        else:
            battle.beat("warp", cell, 15)
    battle.turn += 1
    battle.awaiting = False


def _strike(battle: Battle, monster: Monster, good: Good) -> None:
    hero, log = battle.hero, battle.game.log
    hero.mana -= good.mana
    monster.fought |= 1 << battle.turn
    if battle.game.rng.below(100) < monster.stats[2]:
        log.say(b"# dodges #", monster.name, hero.name)
        battle.beat("dodge", monster.cell, 15, 0, hero)
        return
    damage = wound(hero.force(good), monster.stats[1])
    monster.hp = max(0, monster.hp - damage)
    effect = "hit"
    if good.kind == SPELL:
        monster.stats[good.effect] -= (monster.stats[good.effect] + 5) // 10
        effect = ("ice", "fire", "bolt")[good.effect]
    log.say(b"# hits # for #", hero.name, monster.name, damage)
    battle.beat(effect, monster.cell, 18, damage, hero)
