"""Two ways to fight a battle of the campaign: by reading the marks, and by habit."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..model.campaign.board import Board
from ..model.campaign.effects import perform
from ..model.campaign.party import Campaign
from ..model.campaign.phases import foresee
from ..model.campaign.pieces import Skill, Unit
from ..model.campaign.skills import stride, targets
from ..model.campaign.terms import END, FIRST, GATE, HEROES, READY, VICTORY, distance
from ..model.units import NOTHING, Hero

_RELICS = ("weapon", "light", "hp", "pace", "hurt", "spell", "guard", "shove", "gold", "mana")


class Order(NamedTuple):
    """Which hero walks to which cell, and aims which skill at which target."""

    slot: int
    cell: int
    skill: Skill
    target: int


Tactic = Callable[[Board], Order]


def _walks(board: Board, unit: Unit) -> list[int]:
    cells = board.cells[: board.spread(unit, stride(board, unit))]
    return [cell for cell in cells if board.is_open(unit, cell)]


def _orders(board: Board, unit: Unit, cells: list[int]) -> list[Order]:
    home, orders = unit.cell, []
    skills = unit.kind.skills
    for cell in cells:
        board.move(unit, cell)
        for skill in skills:
            found = board.cells[: targets(board, unit, skill)]
            orders += [Order(unit.slot, cell, skill, target) for target in found]
    board.move(unit, home)
    return orders


def _ready(board: Board) -> Unit:
    return next(unit for unit in board.units[:HEROES] if unit.state == READY)


def habit(board: Board) -> Order:
    """Walk up until a monster is in range, and then do the first thing in the menu."""
    unit = _ready(board)
    walks, cell = _walks(board, unit), unit.cell
    while True:
        orders = _orders(board, unit, [cell])
        if orders[0].skill.effect == "hit":
            return orders[0]
        if cell - 8 not in walks:
            return orders[-1]
        cell -= 8


def reading(board: Board) -> Order:
    """Take the heroes as they come, and give each the order whose forecast looks best."""
    unit, trial = _ready(board), board.twin()

    def worth(order: Order) -> float:
        trial.copy(board)
        twin = trial.units[unit.slot]
        trial.move(twin, order.cell)
        perform(trial, twin, order.skill, order.target)
        foresee(trial)
        return _worth(trial, twin) - 4 * (order.skill.potion >= 0)

    return max(_orders(board, unit, _walks(board, unit)), key=worth)


def _worth(board: Board, hero: Unit) -> float:
    if board.result == VICTORY:
        return 1000 - board.harm
    scale = 3 / (3 + board.place.stage / 2)  # a point of HP counts for less as the figures grow
    total = 14 * board.light - 40 / (1 + board.light) + 0.7 * hero.mana - 100 * bool(board.result)
    aims, monsters = [], []
    for unit in board.units:
        if unit.state < READY:
            total -= 25 * (unit.slot < HEROES)
        elif unit.kind.family == "cart":
            total += 4 * unit.hp + 14 * (unit.cell & 7)
        elif unit.slot < HEROES:
            total += 1.6 * scale * unit.hp + unit.shield
        elif unit.kind.large or unit.kind.family == "stone":
            left, kind = unit.hp, unit.kind.rises
            while kind:
                left, kind = left + kind.hp + 3, kind.rises
            total -= (2 + board.round / 3) * scale * left + 4
            aims.append(unit.cell)
        else:
            total -= 7 + 1.5 * scale * unit.hp
            monsters.append(unit.cell)
    if not aims and board.place.goal == "break":
        gates = [cell for cell in range(FIRST, END) if board.terrain[cell] == GATE]
        return total - 3 * distance(hero.cell, gates[0])
    return total - 0.6 * min((distance(hero.cell, cell) for cell in aims or monsters), default=0)


def favourite(campaign: Campaign) -> int:
    """Return the relic to take of those on offer."""
    effect = campaign.relics.effect
    return min(campaign.offer(), key=lambda row: (*_RELICS, effect[row]).index(effect[row]))


def errands(hero: Hero) -> Iterator[tuple[bool, int]]:
    """Yield (whether to sell, good) for each trade at camp. It looks again after each one."""
    goods = hero.goods
    casts = hero.roster.kind[hero.row] == "sorcerer"
    for kind in ("spell", "weapon", "armour") if casts else ("weapon", "armour", "spell"):
        old = max(
            (g for g in hero.bag if goods.kind[g] == kind), key=goods.rank.__getitem__, default=0
        )
        offers = [
            good
            for good in range(len(goods))
            if goods.kind[good] == kind
            and goods.level[good] <= hero.level
            and goods.price[good] <= hero.gold + goods.price[old] // 2
            and goods.rank[good] > goods.rank[old]
        ]
        if offers and (old or NOTHING in hero.bag):
            if old:
                yield True, old
            yield False, max(offers, key=goods.rank.__getitem__)
    tonic = goods.effect.index("healing")
    if tonic not in hero.bag and NOTHING in hero.bag and hero.gold >= goods.price[tonic]:
        yield False, tonic
