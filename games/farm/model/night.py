"""What happens while the farmer sleeps."""

from __future__ import annotations

from micropython import const

from .farm import (
    BURIED,
    BUY,
    FIND,
    JETTY,
    PARCHED,
    PLANTED,
    SHORE,
    SLEEP,
    SOIL,
    TAUGHT,
    TENDED,
    WET,
    WILTED,
    WITHERED,
    Farm,
    Land,
    Order,
    crop_of,
    fruit_of,
    seed_of,
)
from .sites import SPRINKLER, place_villagers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rng import Random

    from ..rules import Game

_LAST_DAY = const(9999)  # the calendar stops here
_RAIN = (150, 50, 125, 100)  # by season: the chance of a wet day, in percent of start.toml's
_RECOVERY = const(3)  # the points by which a fallen price rises overnight
_SPRAY = const(3)  # how many cells a sprinkler reaches, each way
_AUTUMN = const(2)


def pass_night(farm: Farm, rng: Random) -> list[int]:
    """Start the next day. Return how many crops are ripe, wilting and dead, and seeds given."""
    farm.day = min(farm.day + 1, _LAST_DAY)
    if farm.lesson == SLEEP:
        farm.lesson = TAUGHT
    # No rain falls until the farmer has learned to water, nor on a fair.
    wet = rng.below(10000) < farm.start.rain[0] * _RAIN[farm.season()]
    farm.raining = int(wet and farm.lesson == TAUGHT and farm.date() < farm.start.days[0])
    news = _grow(farm.land, farm.raining)
    if farm.has("well"):
        farm.water = farm.items.holds[farm.can]
    for animal in range(2):
        if farm.love[animal] and not farm.today[TENDED + animal]:
            farm.love[animal] -= 1
    farm.today, farm.casts = bytearray(len(farm.today)), farm.start.casts[0]
    for item in range(len(farm.demand)):
        if farm.demand[item]:
            farm.demand[item] = min(farm.demand[item] + _RECOVERY, 100)
    place_villagers(farm)
    _wash_up(farm, rng)
    _post_orders(farm, rng)
    return news + [_relieve(farm)]


def _grow(land: Land, raining: int) -> list[int]:
    """Wet crops grow and dry ones wilt. Then comes the day's water, from the sky or from pipes."""
    cells, looks = land.cells, land.looks
    ripe = wilting = dead = 0
    for cell in land.where(SOIL) + land.where(WITHERED):
        looks[cell] = raining
    for crop in range(1, len(land.crops)):
        full = 4 * (len(land.crops.growth[crop]) - 1)
        for cell in land.where(PLANTED + crop):
            grown, state = looks[cell] & ~3, looks[cell] & 3
            if grown >= full or state == WET:
                looks[cell] = min(grown + 4, full) + raining
                ripe += grown + 4 >= full
            elif state == PARCHED:
                cells[cell], looks[cell] = WITHERED, raining
                dead += 1
            elif raining:
                looks[cell] = grown + WET
            else:
                looks[cell] = grown + (PARCHED if state == WILTED else WILTED)
                wilting += 1
    for cell in _piped(land):
        if cells[cell] > PLANTED or cells[cell] == SOIL:
            wilting -= looks[cell] & 3 >= WILTED
            looks[cell] = looks[cell] & ~3 | WET
    return [ripe, wilting, dead]


def _piped(land: Land) -> list[int]:
    """Return the cells under glass, and those that a sprinkler reaches."""
    cells = [cell for cell in range(*land.glass) if land.is_sheltered(cell)]
    for sprinkler in land.where(SPRINKLER):
        y, x = divmod(sprinkler, land.columns)
        left, right = max(0, x - _SPRAY), min(land.columns, x + _SPRAY + 1)
        for row in range(max(0, y - _SPRAY), min(land.rows, y + _SPRAY + 1)):
            cells += range(row * land.columns + left, row * land.columns + right)
    return cells


def _wash_up(farm: Farm, rng: Random) -> None:
    """The tide takes yesterday's finds and leaves others, most of all after an autumn gale."""
    land = farm.land
    for cell in land.where(FIND):
        land.cells[cell] = SHORE
    jetties, shores = land.where(JETTY), land.where(SHORE)
    # Star Isle lies to the south of all the rest, from its jetty down.
    far = [cell for cell in shores if len(jetties) > 1 and cell > jetties[-1]]
    near = shores[: len(shores) - len(far)]
    gale = farm.raining and farm.season() == _AUTUMN
    for cells, count in ((near, 7 if gale else 4), (far, 2)):
        for _ in range(min(count, len(cells))):
            land.cells[cells.pop(rng.below(len(cells)))] = FIND


def _post_orders(farm: Farm, rng: Random) -> None:
    """Keep three on the board, each for a crop in season and something else within reach."""
    crops, items = farm.crops, farm.items
    for order in farm.orders:
        order.days -= 1
    farm.orders = [order for order in farm.orders if order.days > 0]
    grown = [fruit_of(crop) for crop in range(1, len(crops)) if not crops.rare[crop]]
    grown = [item for item in grown if farm.in_season(item)] or grown
    goods = range(items.first_good, len(items))
    goods_at_hand = [item for item in goods if farm.demand[item] and farm.in_season(item)]
    while len(farm.orders) < 3:
        first = grown[rng.below(len(grown))]
        others = [item for item in grown + goods_at_hand if item != first]
        order = Order()
        needs = [first] + ([others[rng.below(len(others))]] if others else [])
        counts, order.days = [], 4
        for item in needs:
            is_crop = item < items.first_good
            counts.append(rng.between(1, 2) * (crops.yield_[crop_of(item)] if is_crop else 1))
            if is_crop:  # time to grow it from seed
                order.days = max(order.days, len(crops.growth[crop_of(item)]) + 2)
        order.needs, order.counts = bytes(needs), bytes(counts)
        farm.orders.append(order)


def _relieve(farm: Farm) -> int:
    """Give seed to a farmer with nothing to sow, sell or wait for, and return how many."""
    crops, items, gift = farm.crops, farm.items, farm.start.gift[0]
    seeds = [seed_of(crop) for crop in range(1, len(crops)) if not crops.rare[crop]]
    seeds = [seed for seed in seeds if farm.in_season(seed)]
    if not seeds or farm.gold >= min([items.price[seed] for seed in seeds]):
        return 0
    for item in range(len(items)):
        if farm.stock[item] and (farm.demand[item] or item in seeds):
            return 0
    if max(farm.land.cells) > PLANTED:
        return 0
    farm.give(gift if gift in seeds else seeds[0], 3)
    farm.learn(BUY)
    return 3


def award_medals(game: Game) -> None:
    """Award those that follow from the state of the farm."""
    farm, items = game.farm, game.items
    unseen = [items.kind[item] for item in range(1, len(items)) if not farm.demand[item]]
    unseen = [kind for kind in unseen if kind not in ("seed", "hoe", "can", "boat")]
    for name, earned in (
        ("treasure", farm.land.cells[farm.land.chest] != BURIED),
        ("love", min(farm.love) == 5),
        ("angler", "lake" not in unseen and "sea" not in unseen),
        ("built", all(farm.built)),
        ("friend", min(farm.untold) == 0),
        ("boat", farm.has_boat),
        ("almanac", not unseen),
    ):
        if earned:
            game.award(name)
