"""Three ways to play a turn: with care, by rushing, and by waiting."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..model.classic.actions import cell_objection
from ..model.classic.battle import HOME, LANES, WAVE_ROUNDS, Battle, in_range
from ..model.units import DAMAGE, DEFENCE, DEXTERITY, NOTHING, STRENGTH, Monster, wound


class Order(NamedTuple):
    action: str
    cell: int = -1
    good: int = NOTHING


Plan = Callable[[Battle], Order]


def waiting(battle: Battle) -> Order:
    return Order("Wait")


def rushing(battle: Battle) -> Order:
    near = _near(battle)
    return Order("Attack", near[0].cell) if near else _forward(battle)


def careful(battle: Battle) -> Order:
    hero, goods = battle.hero(), battle.hero().goods
    if hero.cell < 16 and not cell_objection(battle, "Move", hero.cell - 8):
        return Order("Move", hero.cell - 8)
    near = _near(battle)
    rescue = _rescue(battle)
    if rescue:
        return rescue
    if near:
        return _fight(battle, near)
    for effect, low in (("healing", hero.hp * 2 < hero.full), ("mana", hero.mana < 30)):
        potion = _potion(battle, effect)
        if low and potion:
            return Order("Potion", good=potion)
    for good in hero.bag:
        if goods.kind[good] == "potion" and goods.effect[good] not in ("healing", "mana"):
            return Order("Potion", good=good)
    return _assist(battle) or _forward(battle)


def _assist(battle: Battle) -> Order | None:
    """With its own lane clear, go and help in one that holds more than one monster."""
    hero = battle.hero()
    until_wave = -battle.round % WAVE_ROUNDS
    if battle.front(LANES[hero.cell & 7]) >= 0 or not battle.ward or until_wave < 2:
        return None
    lanes = [LANES[monster.cell & 7] for monster in battle.monsters if monster.cell >= 0]
    for monster in sorted(battle.monsters, key=lambda monster: -monster.cell):
        if lanes.count(LANES[monster.cell & 7]) < 2:
            continue
        for cell in range(64):
            if in_range(cell, monster.cell) and not cell_objection(battle, "Teleport", cell):
                return Order("Teleport", cell)
    return None


def _near(battle: Battle) -> list[Monster]:
    """Return the monsters in range, the weakest first."""
    near = [m for m in battle.monsters if in_range(battle.hero().cell, m.cell)]
    return sorted(near, key=lambda monster: (monster.hp, monster.cell))


def _forward(battle: Battle) -> Order:
    here = battle.hero().cell
    beside = here + (-1 if here % 8 % 3 else 1)
    if not cell_objection(battle, "Move", here - 8):
        return Order("Move", here - 8)
    if (here >= 16 or not battle.ward) and not cell_objection(battle, "Move", beside):
        return Order("Move", beside)
    return Order("Wait")


def _potion(battle: Battle, effect: str) -> int:
    goods = battle.hero().goods
    potions = [
        g for g in battle.hero().bag if goods.kind[g] == "potion" and goods.effect[g] == effect
    ]
    return max(potions, key=lambda good: goods.power[good], default=NOTHING)


def _fight(battle: Battle, near: list[Monster]) -> Order:
    hero, target = battle.hero(), near[0]
    goods = hero.goods
    spells = [good for good in hero.bag if 0 < goods.mana[good] <= hero.mana]
    best = max([hero.weapon, *spells], key=hero.force)
    if wound(hero.force(hero.weapon), target.stats[DEFENCE]) >= target.hp:
        best = hero.weapon
    if wound(hero.force(best), target.stats[DEFENCE]) < target.hp:
        threat = sum(wound(monster.stats[DAMAGE], hero.defence()) for monster in near)
        potion = _potion(battle, "healing")
        if potion and hero.hp <= threat < goods.power[potion] and hero.hp < hero.full:
            return Order("Potion", good=potion)
        potion = _potion(battle, "mana")
        if potion and not spells and hero.mana < hero.full_mana:
            return Order("Potion", good=potion)
    return Order("Spell", target.cell, best) if goods.mana[best] else Order("Attack", target.cell)


def _rescue(battle: Battle) -> Order | None:
    """Cover a lane that has monsters and no hero, if this hero's own can spare one."""
    hero = battle.hero()
    held = [LANES[other.cell & 7] for other in battle.heroes if other.hp]
    mine = LANES[hero.cell & 7]
    if held.count(mine) == 1 and battle.front(mine) >= 0:
        return None
    for lane in range(3):
        if lane not in held and battle.front(lane) >= 0 and battle.heroes[lane].hp:
            if lane == battle.turn:
                return Order("Recall")
            for cell in range(64):
                if LANES[cell & 7] == lane and not cell_objection(battle, "Teleport", cell):
                    return Order("Teleport", cell)
    return None


def shopping(battle: Battle, spells: bool) -> Iterator[tuple[bool, int]]:
    """Yield (whether to sell, good) for each trade. It looks again after each one."""
    hero, goods = battle.hero(), battle.hero().goods
    if hero.ground != HOME:
        return
    stock = [good for good in range(1, len(goods)) if goods.level[good] <= hero.level]
    caster = spells and hero.stats[DEXTERITY] > hero.stats[STRENGTH]

    def room() -> int:
        return sum(not goods.kind[good] for good in hero.bag)

    def upgrade(kind: str) -> Iterator[tuple[bool, int]]:
        old = next((good for good in hero.bag if goods.kind[good] == kind), NOTHING)
        purse = hero.gold + goods.price[old] // 2
        offers = [
            g
            for g in stock
            if goods.kind[g] == kind
            and goods.price[g] <= purse
            and goods.power[g] > goods.power[old]
        ]
        if offers and (goods.kind[old] or room()):
            if goods.kind[old]:
                yield True, old
            yield False, max(offers, key=lambda good: goods.power[good])

    def keep(effect: str, count: int) -> Iterator[tuple[bool, int]]:
        while (
            sum(goods.kind[g] == "potion" and goods.effect[g] == effect for g in hero.bag) < count
        ):
            offers = [g for g in stock if (goods.kind[g], goods.effect[g]) == ("potion", effect)]
            offers = [good for good in offers if goods.price[good] <= hero.gold]
            if not offers or room() < 2:
                return
            yield False, max(offers, key=lambda good: goods.power[good])

    yield from upgrade("spell" if caster else "weapon")
    yield from keep("healing", 1)
    yield from keep("mana", caster)
    yield from upgrade("armour")
    yield from keep("healing", 2)
    if spells and hero.stats[DEXTERITY] * 5 > hero.stats[STRENGTH] * 4:
        yield from upgrade("weapon" if caster else "spell")
