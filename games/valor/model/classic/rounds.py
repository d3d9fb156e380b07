"""All of a round that the player does not choose: deaths, levels, monsters and waves."""

from ..units import DAMAGE, OFF_BOARD, Monster, wound
from .battle import ALL_DOWN, MONSTERS_TURN, OVERRUN, WAVE_ROUNDS, Battle, in_range


def advance(battle: Battle) -> None:
    """Play the next beat, or begin to await a hero's order."""
    if _settle(battle):
        return
    while battle.turn < MONSTERS_TURN:
        if battle.heroes[battle.turn].hp:
            battle.active = battle.turn
            battle.awaiting = True
            battle.beats += 1
            return
        battle.turn += 1
    foremost = None
    for monster in battle.monsters:
        if monster.ready and (not foremost or monster.cell > foremost.cell):
            foremost = monster
    if foremost:
        _act(battle, foremost)
    else:
        _end_round(battle)


def _settle(battle: Battle) -> bool:
    """Deal with one death or one level that is due, and return whether there was one."""
    log = battle.log
    for monster in battle.monsters:
        if monster.cell >= 0 and not monster.hp:
            gold = 0
            for lane in range(3):
                if monster.fought[lane]:
                    battle.heroes[lane].reward()
                    gold += 100 * battle.heroes[lane].level
            log.say(b"# falls! +# gold", monster.name(), gold)
            battle.beat("slay", monster.cell, 23)
            if battle.ward == 1:
                log.say(b"The ward breaks! Take the nexus")
                battle.game.emit("level")
            battle.ward = max(0, battle.ward - 1)
            monster.cell = OFF_BOARD
            monster.ready = False
            return True
    for lane in range(3):
        hero = battle.heroes[lane]
        if hero.cell >= 0 and not hero.hp:
            log.say(b"# has fallen!", hero.name())
            battle.beat("fall", hero.cell, 27)
            hero.cell = hero.ground = OFF_BOARD
            for monster in battle.monsters:
                monster.fought[lane] = False
            if not (battle.heroes[0].hp or battle.heroes[1].hp or battle.heroes[2].hp):
                battle.result = ALL_DOWN
            return True
        if hero.experience >= 10 * hero.level:
            hero.level_up()
            log.say(b"# reaches level #!", hero.name(), hero.level)
            battle.beat("level", hero.cell, 27)
            return True
    return False


def _act(battle: Battle, monster: Monster) -> None:
    """Attack the weakest hero in range, or else advance. A monster can never get past a
    hero, who would have been in range."""
    log, cell = battle.log, monster.cell
    monster.ready = False
    prey = None
    for hero in battle.heroes:
        if in_range(cell, hero.cell) and (not prey or hero.hp < prey.hp):
            prey = hero
    if prey:
        monster.fought[battle.heroes.index(prey)] = True
        if battle.game.rng.below(100) < prey.dodge():
            log.say(b"# dodges #", prey.name(), monster.name())
            battle.beat("dodge", prey.cell, 15, 0, monster)
        else:
            damage = wound(monster.stats[DAMAGE], prey.defence())
            prey.hp = max(0, prey.hp - damage)
            log.say(b"# hits # for #", monster.name(), prey.name(), damage)
            battle.beat("hurt", prey.cell, 15, damage, monster)
        return
    ahead = cell + 8
    if battle.monster_at(ahead):  # go round it, by the lane's other column
        ahead += -1 if (cell & 7) % 3 else 1
    if not battle.monster_at(ahead):
        monster.cell = ahead
        battle.beat("march", ahead, 3)
        if ahead >= 56:
            battle.result = OVERRUN


def _end_round(battle: Battle) -> None:
    for hero in battle.heroes:
        if not hero.hp and battle.home(hero) >= 0:
            battle.place(hero, battle.home(hero))
            hero.hp, hero.mana = hero.full // 2, hero.full_mana // 2
            battle.log.say(b"# returns to the nexus", hero.name())
            battle.beat("warp", hero.cell, 18)
            return
    if battle.round % WAVE_ROUNDS == 0:
        for lane in range(3):
            battle.owed[lane] += 1
        battle.log.say(b"Wave # is here!", battle.round // WAVE_ROUNDS + 1)
        battle.beat("wave", 0, 24)
    battle.round += 1
    battle.turn = 0
    _spawn(battle)


def _spawn(battle: Battle) -> None:
    """Make every monster ready, and bring on those that are owed where there is room."""
    heroes, breeds = battle.heroes, battle.breeds
    level = (heroes[0].level + heroes[1].level + heroes[2].level + 1) // 3
    # Later waves are stronger, or two well-matched sides could hold each other for ever.
    might = battle.might() + 10 * max(0, min(battle.round // WAVE_ROUNDS - 2, 10))
    for monster in battle.monsters:
        monster.ready = monster.cell >= 0
    for lane in range(3):
        cell = 3 * lane + 1
        if battle.monster_at(cell):
            cell -= 1
        spare = battle.monster_at(OFF_BOARD)
        if spare and battle.owed[lane] and not battle.monster_at(cell):
            while True:
                breed = battle.game.rng.below(len(breeds))
                if breeds.first_level[breed] <= level <= breeds.last_level[breed]:
                    break
            spare.become(breed, level, might)
            spare.cell = cell
            battle.owed[lane] -= 1
