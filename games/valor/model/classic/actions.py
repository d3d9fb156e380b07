"""What the active hero may do, and what comes of it. An objection of b"" means none."""

from lantern.core.pad import DOWN, LEFT, RIGHT, UP

from ..goods import SPELLS, drink, gain_of, good_objection
from ..units import DEFENCE, DODGE, NOTHING, OFF_BOARD, STAT_NAMES, Monster, wound
from .battle import HOME, LANES, PLAIN, WALL, Battle, in_range

# These take the hero's turn, as does a "Move". Each of the second to the fifth uses a good.
COSTLY = ("Attack", "Spell", "Potion", "Weapon", "Armour", "March", "Teleport", "Recall", "Wait")
FREE = ("Market", "Team", "Bag", "Look")
USES = {"Spell": "spell", "Potion": "potion", "Weapon": "weapon", "Armour": "armour"}
AIMED = ("Attack", "Spell", "Teleport", "Look")

ARROWS = UP | DOWN | LEFT | RIGHT
_GROUNDS = (b"koulou", b"bush", b"cave")


def step_of(buttons: int) -> int:
    """Return how many cells on an arrow leads."""
    return -8 if buttons & UP else 8 if buttons & DOWN else -1 if buttons & LEFT else 1


def cell_objection(battle: Battle, action: str, cell: int) -> bytes:
    """Say why an action cannot be aimed at a cell."""
    here = battle.hero().cell
    if not 0 <= cell < 64 or (action == "Move" and not in_range(here, cell)):
        return b"That is the edge of the field"
    lane, row = LANES[cell & 7], cell >> 3
    if lane == WALL:
        return b"The wall is impassable"
    if action not in ("Move", "Teleport"):
        if (action == "Look" or in_range(here, cell)) and battle.monster_at(cell):
            return b""
        return b"No monster in sight" if action == "Look" else b"No monster in range"
    if action == "Teleport" and (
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


def seek(battle: Battle, action: str, cell: int, step: int) -> int:
    """Return the next cell that an action can be aimed at, or OFF_BOARD."""
    for _ in range(65):  # a ring of 65 places takes steps of 1 or of 8 through every cell
        cell = (cell + step) % 65
        if not cell_objection(battle, action, cell):
            return cell
    return OFF_BOARD


def march_end(battle: Battle) -> int:
    """Return where up to three steps lead with no monster in range, or OFF_BOARD for under two."""
    start = cell = battle.hero().cell
    front = battle.front(LANES[cell & 7])
    while cell > start - 24 and cell >> 3 > max(1, front + 2) and not battle.hero_at(cell - 8):
        cell -= 8
    return cell if cell <= start - 16 else OFF_BOARD


def first_target(battle: Battle, action: str) -> int:
    """Return the cell that an action is aimed at to begin with, or OFF_BOARD."""
    if action == "Recall":
        return battle.home(battle.hero())
    if action == "March":
        return march_end(battle)
    if action in AIMED:
        return seek(battle, action, 64, 1 if action == "Teleport" else -1)
    return OFF_BOARD


def objection(battle: Battle, action: str, target: int) -> bytes:
    """Say why an action cannot be done at all, given its `first_target`."""
    hero = battle.hero()
    if action in USES:
        for good in hero.bag:
            if hero.goods.kind[good] == USES[action] and not good_objection(hero, good):
                break
        else:
            return b"You have none to use"
    if action == "Bag" and not any(hero.bag):
        return b"The bag is empty"
    if action == "March" and target == OFF_BOARD:
        return b"There is no room to march"
    if action in AIMED and target == OFF_BOARD:
        return cell_objection(battle, action, hero.cell)
    if action == "Recall" and hero.ground == HOME and LANES[hero.cell & 7] == battle.active:
        return b"You are at your nexus"
    if action == "Recall" and target == OFF_BOARD:
        return b"Your nexus is full: wait"
    if action == "Market" and hero.ground != HOME:
        return b"The market is on the bottom row"
    return b""


def forecast(battle: Battle, action: str, cell: int, good: int) -> None:
    """Say what an action would do there."""
    monster = battle.monster_at(cell)
    if not monster:
        battle.log.say(b"Teleport to which cell?")
    elif action == "Look":
        battle.log.say(b"#, level #, \5#", monster.name(), monster.level, monster.hp)
    else:
        damage = wound(battle.hero().force(good), monster.stats[DEFENCE])
        battle.log.say(b"#: # damage, #% hit", monster.name(), damage, 100 - monster.stats[DODGE])


def perform(battle: Battle, action: str, cell: int = OFF_BOARD, good: int = NOTHING) -> None:
    """Carry out an action to which there is no objection, and end the hero's turn."""
    hero, log = battle.hero(), battle.log
    monster = battle.monster_at(cell)
    if action in ("Attack", "Spell") and monster:
        _strike(battle, monster, good)
    elif action == "Potion":
        drink(hero, good)
        log.say(b"# drinks: +# #", hero.name(), hero.goods.power[good], gain_of(hero, good))
        battle.beat("drink", hero.cell, 18)
    elif action in ("Weapon", "Armour"):
        hero.equip(good)
        log.say(b"# takes up #", hero.name(), hero.goods.name[good])
        battle.beat("equip", hero.cell, 12)
    elif action == "Wait":
        log.say(b"# waits", hero.name())
        battle.beat("select", hero.cell, 0)
    else:
        battle.place(hero, cell)
        walks = action in ("Move", "March")
        if hero.ground < PLAIN:
            log.say(b"On a #: +10% #", _GROUNDS[hero.ground], STAT_NAMES[hero.ground])
        else:
            log.say(b"# moves" if walks else b"# blinks across", hero.name())
        if walks:
            battle.beat("step", cell, 0 if cell >= 8 else 12)
        else:
            battle.beat("warp", cell, 15)
    battle.turn += 1
    battle.awaiting = False


def _strike(battle: Battle, monster: Monster, good: int) -> None:
    hero, log = battle.hero(), battle.log
    hero.mana -= hero.goods.mana[good]
    monster.fought[battle.active] = True
    if battle.game.rng.below(100) < monster.stats[DODGE]:
        log.say(b"# dodges #", monster.name(), hero.name())
        battle.beat("dodge", monster.cell, 15, 0, hero)
        return
    damage = wound(hero.force(good), monster.stats[DEFENCE])
    monster.hp = max(0, monster.hp - damage)
    effect = "hit"
    if hero.goods.kind[good] == "spell":
        effect, stat, _ = SPELLS[hero.goods.effect[good]]
        monster.stats[stat] -= (monster.stats[stat] + 5) // 10
    log.say(b"# hits # for #", hero.name(), monster.name(), damage)
    battle.beat(effect, monster.cell, 18, damage, hero)
