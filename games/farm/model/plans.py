"""The tables of what Wren can build and what the villagers ask for."""

from __future__ import annotations

from lantern.core.columns import one_of
from lantern.core.fields import Field, list_of, row_of, whole
from lantern.core.table import Table

from .farm import BUILDINGS, VILLAGERS, Farm, Order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Game


_ROW = row_of("items")


def _has_seasons(game: Game) -> bool:
    return min(game.items.seasons[: game.items.first_good]) < 15


def _read_item(name: object, game: Game) -> int:
    """A crops.toml that names no seasons is older than these tables, and may lack their crops.

    Its first crop stands in for those.
    """
    if isinstance(name, str) and game.items.find(name) < 0 and not _has_seasons(game):
        return 1 if name.endswith(" seed") else 2
    return _ROW.read(name, game)


_ITEM = Field(_read_item, 0, 0)
_COUNT = whole(1, 99)
_DAY = whole(1, 9999, 1)


def _check_needs(table: Buildings | Requests, row: int, game: Game) -> None:
    if len(table.needs[row]) != len(table.counts[row]):
        raise ValueError("counts must have a number for each of needs")
    if len(set(table.needs[row])) < len(table.needs[row]) and _has_seasons(game):
        raise ValueError("needs must name each item once")
    for item in table.needs[row]:
        if game.items.kind[item] in ("seed", "hoe", "can", "boat"):
            raise ValueError("needs must name crops and goods, not " + game.items.name_of(item))


class Buildings(Table):
    kind = one_of(*BUILDINGS)
    day = _DAY
    price = whole(0, 9999999)
    needs = list_of(_ITEM, 0, 2, b"", bytes)
    counts = list_of(_COUNT, 0, 2, b"", bytes)

    def check(self, row: int, name: str, game: Game) -> None:
        _check_needs(self, row, game)


class Requests(Table):
    who = one_of(*[name.decode() for name in VILLAGERS])
    day = _DAY
    hearts = whole(0, 5, 0)
    needs = list_of(_ITEM, 1, 3, make=bytes)
    counts = list_of(_COUNT, 1, 3, make=bytes)
    gold = whole(0, 999999, 0)
    gift = _ITEM

    def check(self, row: int, name: str, game: Game) -> None:
        _check_needs(self, row, game)
        if game.items.kind[self.gift[row]] not in ("", "seed"):
            raise ValueError('gift must name a seed, as in "wheat seed"')


def post_wishes(farm: Farm, requests: Requests) -> None:
    """Find each villager's next request."""
    farm.posted = bytes(farm.granted)
    for who in range(len(VILLAGERS)):
        name = VILLAGERS[who].decode()
        rows = [row for row in range(len(requests)) if requests.who[row] == name]
        rows = rows[farm.granted[who] :]
        farm.untold[who] = len(rows)
        farm.wishes[who] = _wish(requests, rows[0]) if rows else None


def _wish(requests: Requests, row: int) -> Order:
    wish = Order()
    wish.name = requests.name_of(row)
    wish.day, wish.hearts = requests.day[row], requests.hearts[row]
    wish.needs, wish.counts = requests.needs[row], requests.counts[row]
    wish.gold, wish.gift = requests.gold[row], requests.gift[row]
    return wish


def post_plans(farm: Farm, buildings: Buildings) -> None:
    """List what is still to be built."""
    farm.plans = []
    for row in range(len(buildings)):
        if not farm.has(buildings.kind[row]):
            plan = Order()
            plan.name, plan.gold = buildings.kind[row], buildings.price[row]
            plan.needs, plan.counts = buildings.needs[row], buildings.counts[row]
            plan.day = buildings.day[row]
            farm.plans.append(plan)
