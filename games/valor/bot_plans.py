"""Three ways to play a turn: with care, by rushing, and by waiting."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .actions import MOVE, RECALL, TELEPORT, WAIT, cell_objection
from .battle import HOME, LANES, WAVE_ROUNDS, Battle, in_range
from .units import ARMOUR, ATTACK, NOTHING, POTION, SPELL, WEAPON, Good, Monster, wound

_HEALING, _MANA = 3, 4


class Order(NamedTuple):
    action: int
    cell: int = -1
    good: Good | None = None


Plan = Callable[[Battle], Order]


def waiting(battle: Battle) -> Order:
    return Order(WAIT)


def rushing(battle: Battle) -> Order:
    near = _near(battle)
    return Order(ATTACK, near[0].cell) if near else _forward(battle)


def careful(battle: Battle) -> Order:
    hero = battle.hero
    if hero.cell < 16 and not cell_objection(battle, MOVE, hero.cell - 8):
        return Order(MOVE, hero.cell - 8)
    near = _near(battle)
    rescue = _rescue(battle)
    if rescue:
        return rescue
    if near:
        return _fight(battle, near)
    for effect, low in ((_HEALING, hero.hp * 2 < hero.full), (_MANA, hero.mana < 30)):
        potion = _potion(battle, effect)
        if low and potion:
            return Order(POTION, good=potion)
    for good in hero.bag:
        if good.kind == POTION and good.effect < _HEALING:
            return Order(POTION, good=good)
    return _assist(battle) or _forward(battle)


def _assist(battle: Battle) -> Order | None:
    """With its own lane clear, go and help in one that holds more than one monster."""
    hero = battle.hero
    until_wave = -battle.round % WAVE_ROUNDS
    if battle.front(LANES[hero.cell & 7]) >= 0 or not battle.ward or until_wave < 2:
        return None
    lanes = [LANES[monster.cell & 7] for monster in battle.monsters if monster.cell >= 0]
    for monster in sorted(battle.monsters, key=lambda monster: -monster.cell):
        if lanes.count(LANES[monster.cell & 7]) < 2:
            continue
        for cell in range(64):
            if in_range(cell, monster.cell) and not cell_objection(battle, TELEPORT, cell):
                return Order(TELEPORT, cell)
    return None


def _near(battle: Battle) -> list[Monster]:
    """Return the monsters in range, the weakest first."""
    near = [m for m in battle.monsters if in_range(battle.hero.cell, m.cell)]
    return sorted(near, key=lambda monster: (monster.hp, monster.cell))


def _forward(battle: Battle) -> Order:
    here = battle.hero.cell
    beside = here + (-1 if here % 8 % 3 else 1)
    if not cell_objection(battle, MOVE, here - 8):
        return Order(MOVE, here - 8)
    if (here >= 16 or not battle.ward) and not cell_objection(battle, MOVE, beside):
        return Order(MOVE, beside)
    return Order(WAIT)


def _potion(battle: Battle, effect: int) -> Good | None:
    potions = [g for g in battle.hero.bag if g.kind == POTION and g.effect == effect]
    return max(potions, key=lambda good: good.power, default=None)


def _fight(battle: Battle, near: list[Monster]) -> Order:
    hero, target = battle.hero, near[0]
    spells = [good for good in hero.bag if 0 < good.mana <= hero.mana]
    best = max([hero.weapon, *spells], key=hero.force)
    if wound(hero.force(hero.weapon), target.stats[1]) >= target.hp:
        best = hero.weapon
    if wound(hero.force(best), target.stats[1]) < target.hp:
        threat = sum(wound(monster.stats[0], hero.armour.power) for monster in near)
        potion = _potion(battle, _HEALING)
        if potion and hero.hp <= threat < potion.power and hero.hp < hero.full:
            return Order(POTION, good=potion)
        potion = _potion(battle, _MANA)
        if potion and not spells and hero.mana < hero.full_mana:
            return Order(POTION, good=potion)
    return Order(SPELL, target.cell, best) if best.mana else Order(ATTACK, target.cell)


def _rescue(battle: Battle) -> Order | None:
    """Cover a lane that has monsters and no hero, if this hero's own can spare one."""
    hero = battle.hero
    held = [LANES[other.cell & 7] for other in battle.heroes if other.hp]
    mine = LANES[hero.cell & 7]
    if held.count(mine) == 1 and battle.front(mine) >= 0:
        return None
    for lane in range(3):
        if lane not in held and battle.front(lane) >= 0 and battle.heroes[lane].hp:
            if lane == battle.turn:
                return Order(RECALL)
            for cell in range(64):
                if LANES[cell & 7] == lane and not cell_objection(battle, TELEPORT, cell):
                    return Order(TELEPORT, cell)
    return None


def shopping(battle: Battle, spells: bool) -> Iterator[tuple[bool, Good]]:
    """Yield (whether to sell, good) for each trade. It looks again after each one."""
    hero = battle.hero
    if hero.ground != HOME:
        return
    stock = [good for good in battle.game.goods if good.level <= hero.level]
    caster = spells and hero.stats[1] > hero.stats[0]

    def room() -> int:
        return sum(not good.kind for good in hero.bag)

    def upgrade(kind: int) -> Iterator[tuple[bool, Good]]:
        old = next((good for good in hero.bag if good.kind == kind), NOTHING)
        purse = hero.gold + old.price // 2
        offers = [g for g in stock if g.kind == kind and g.price <= purse and g.power > old.power]
        if offers and (old.kind or room()):
            if old.kind:
                yield True, old
            yield False, max(offers, key=lambda good: good.power)

    def keep(effect: int, count: int) -> Iterator[tuple[bool, Good]]:
        while sum(g.kind == POTION and g.effect == effect for g in hero.bag) < count:
            offers = [g for g in stock if (g.kind, g.effect) == (POTION, effect)]
            offers = [good for good in offers if good.price <= hero.gold]
            if not offers or room() < 2:
                return
            yield False, max(offers, key=lambda good: good.power)

    yield from upgrade(SPELL if caster else WEAPON)
    yield from keep(_HEALING, 1)
    yield from keep(_MANA, caster)
    yield from upgrade(ARMOUR)
    yield from keep(_HEALING, 2)
    if spells and hero.stats[1] * 5 > hero.stats[0] * 4:
        yield from upgrade(WEAPON if caster else SPELL)
