"""Ways to farm: with care, with one crop at a time, and asleep."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from host_sim.testing import Player
from lantern.core.columns import read_table

from ..model import market
from ..model.farm import (
    APPLES,
    BARN,
    BOARD,
    COOP,
    FIND,
    GIFTED,
    JUDGED,
    PICKED,
    PLANTED,
    SEA,
    SHALLOWS,
    SOIL,
    TENDED,
    VILLAGERS,
    WELL,
    WITHERED,
    Order,
    crop_of,
    seed_of,
)
from ..model.plans import Requests
from ..rules import Game
from .hands import Hands

LOVES = (("lake", "sea"), ("hens", "tree", "cow"), ("fruit",))


@cache
def _requests() -> Requests:
    """Return the whole table, which a player would come to know. A game keeps three rows of it."""
    return read_table(Player(Game).game, "tables/requests.toml", Requests)


class Careful:
    """Tends a mixed field and the animals, fishes, combs the shore, and helps the villagers."""

    PLOTS = 24

    def __init__(self, game: Game) -> None:
        self.game, self.hands = game, Hands(game)

    def play(self) -> Iterator[int]:
        yield from self.hands.start()
        self.farm = farm = self.game.farm
        self.land = land = farm.land
        corner, columns = land.home + 5 * land.columns + 1, land.columns
        field = [corner + row * columns + column for column in range(12) for row in range(3)]
        self.plots = [c for c in field if land.cells[c] <= SOIL or land.cells[c] > PLANTED]
        self.plots = self.plots[: self.PLOTS]
        while not farm.has_boat:
            yield from self.day()
            if not farm.has_boat:
                yield from self.hands.sleep()

    def day(self) -> Iterator[int]:
        yield from self.tend()
        yield from self.reap()
        yield from self.gather()
        yield from self.read_board()
        yield from self.fish()
        for who in (1, 2):
            yield from self.call_on(who)
        yield from self.call_on(0)
        yield from self.trade()
        if not self.farm.has_boat:
            yield from self.sow()
            yield from self.water()

    def wanted(self) -> Counter[int]:
        """Return what the next requests and buildings need."""
        requests, wanted = _requests(), Counter[int]()
        for who in range(3):
            rows = [row for row, name in enumerate(requests.who) if name == VILLAGERS[who].decode()]
            for row in rows[self.farm.granted[who] :][:2]:
                wanted.update(dict(zip(requests.needs[row], requests.counts[row])))
        for row in self.unbuilt():
            plan = self.farm.plans[row]
            wanted.update(dict(zip(plan.needs, plan.counts)))
        return wanted

    def spare(self, item: int) -> int:
        return self.farm.stock[item] - self.wanted()[item]

    def unbuilt(self) -> list[int]:
        return [row for row, plan in enumerate(self.farm.plans) if not self.farm.has(plan.name)]

    def has_all(self, order: Order) -> bool:
        return all(self.farm.stock[item] >= count for item, count in zip(order.needs, order.counts))

    def tend(self) -> Iterator[int]:
        for tile, chore in ((COOP, TENDED), (BARN, TENDED + 1)):
            if self.land.where(tile) and not self.farm.today[chore]:
                yield from self.hands.use(tile)

    def reap(self) -> Iterator[int]:
        land = self.land
        while done := [
            cell
            for cell in self.plots
            if land.cells[cell] == WITHERED
            or (land.cells[cell] > PLANTED and not land.nights_left(cell))
        ]:
            yield from self.hands.work(done)

    def gather(self) -> Iterator[int]:
        hands = self.hands
        while 0 < len(hands.route(self.land.where(FIND))) < 18:
            yield from hands.use(FIND)
        if self.farm.has("bridge") and not self.farm.today[PICKED] and self.farm.day % 2:
            yield from hands.use(APPLES)

    def fish(self) -> Iterator[int]:
        farm = self.farm
        if farm.friendship[2] and farm.casts:
            yield from self.hands.walk(set(self.land.where(SEA if farm.day % 2 else SHALLOWS)))
            while farm.casts:
                yield from self.hands.fish()

    def call_on(self, who: int) -> Iterator[int]:
        game, farm, hands = self.game, self.farm, self.hands
        while who == 1 and (plans := [row for row in self.unbuilt() if self.can_build(row)]):
            yield from hands.visit(who)
            yield from hands.choose(plans[0])
            yield from hands.close()
        is_new = farm.wants_a_word(who)
        wish = farm.wishes[who] if is_new else farm.wish(who)
        ready = wish and self.has_all(wish)
        courting = farm.untold[who] and farm.friendship[who] < 40 and (farm.day + who) % 2
        if not (ready or courting or is_new):
            return
        yield from hands.visit(who, True)
        presents = [
            item
            for item, kind in enumerate(game.items.kind)
            if kind in LOVES[who] and self.spare(item) > 0
        ]
        if ready and farm.wish(who):
            yield from hands.choose(0)
        elif courting and presents and not farm.today[GIFTED + who]:
            yield from hands.choose(min(presents, key=game.items.price.__getitem__))
        yield from hands.close()

    def can_build(self, row: int) -> bool:
        farm, plan = self.farm, self.farm.plans[row]
        affordable = plan.day <= farm.day and farm.gold >= plan.gold + 1000
        return affordable and self.has_all(plan)

    def read_board(self) -> Iterator[int]:
        farm, hands = self.farm, self.hands
        for order in farm.orders[:]:
            if all(self.spare(item) >= count for item, count in zip(order.needs, order.counts)):
                yield from hands.use(BOARD)
                yield from hands.choose(farm.orders.index(order))
                yield from hands.close()
        if farm.date() == farm.start.days[0] and not farm.today[JUDGED]:
            yield from hands.use(BOARD)
            yield from hands.choose(-1)
            yield from hands.close()

    def trade(self) -> Iterator[int]:
        farm, items, hands = self.farm, self.game.items, self.hands
        yield from hands.visit(0)
        for_fair = farm.start.days[0] - farm.date() in (1, 2, 3)
        for item in range(len(items)):
            count = self.spare(item) - (for_fair and farm.in_season(item))
            if farm.demand[item] and count > 0:
                yield from hands.choose(item, b"Sell", count)
        yield from hands.turn_to(b"Buy")
        for item in hands.ledger().rows[::-1]:
            kind, price = items.kind[item], market.cost(farm, item)
            if kind == "boat":
                wants = price <= farm.gold and not any(farm.untold)
            elif kind in ("hoe", "can"):
                wants = 0 < price <= farm.gold // 3
            else:
                wants = kind != "seed" and self.spare(item) < 0 and price <= farm.gold // 2
            if wants:
                yield from hands.choose(item, b"Buy")
            if farm.has_boat:
                yield from hands.read()
                return
        seeds = [item for item in hands.ledger().rows if items.kind[item] == "seed"]
        held = sum(farm.stock[seed] for seed in seeds if farm.in_season(seed))
        for _ in range(sum(self.land.cells[cell] < PLANTED for cell in self.plots) - held):
            if seed := self.best_seed([seed for seed in seeds if farm.in_season(seed)]):
                yield from hands.choose(seed)
        yield from hands.close()

    def tiles_of(self, seed: int) -> int:
        return self.land.cells.count(PLANTED + crop_of(seed)) + self.farm.stock[seed]

    def needed_seed(self, seeds: list[int]) -> int:
        for seed in seeds:
            coming = self.tiles_of(seed) * self.game.crops.yield_[crop_of(seed)]
            if self.spare(seed + 1) + coming < 0:
                return seed
        return 0

    def gain(self, seed: int, percent: int = 100) -> float:
        """Return what a tile would earn a night."""
        farm, crops, crop = self.farm, self.game.crops, crop_of(seed)
        prices = self.game.items.price
        nights, harvests = len(crops.growth[crop]) - 1, 1
        if again := crops.again[crop]:
            harvests += max(0, farm.start.days[0] - farm.date() - nights + again) // again
        takings = (crops.yield_[crop] + crops.luck[crop] / 100) * prices[seed + 1] * percent / 100
        return (harvests * takings - prices[seed]) / (nights + (harvests - 1) * again)

    def best_seed(self, seeds: list[int]) -> int:
        """The more that is growing of one crop, the less it will fetch."""
        seeds = [seed for seed in seeds if self.game.items.price[seed] <= self.farm.gold]
        best = max(
            seeds, key=lambda seed: self.gain(seed, 100 - 6 * self.tiles_of(seed)), default=0
        )
        return self.needed_seed(seeds) or best

    def sow(self) -> Iterator[int]:
        farm, hands = self.farm, self.hands
        for seed in map(seed_of, range(1, len(self.game.crops))):
            while farm.stock[seed] and farm.in_season(seed):
                free = [cell for cell in self.plots if self.land.cells[cell] <= SOIL]
                if not free:
                    return
                yield from hands.pick(seed)
                yield from hands.work(free)

    def water(self) -> Iterator[int]:
        farm, land = self.farm, self.land
        while dry := [cell for cell in self.plots if land.is_thirsty(cell)]:
            if farm.water < farm.start.pour[0]:
                yield from self.hands.walk(land.where(WELL) + land.where(SHALLOWS))
            yield from self.hands.work(dry)


class OneCrop(Careful):
    """Does all the same, but sows only the richest crop that it can, bar what it is asked for."""

    def best_seed(self, seeds: list[int]) -> int:
        prices, gold = self.game.items.price, self.farm.gold
        seeds = [seed for seed in seeds if prices[seed] <= gold]
        growing = [seed for seed in seeds if self.tiles_of(seed) > 3]
        return self.needed_seed(seeds) or max(growing or seeds, key=self.gain, default=0)


class Loyal(Careful):
    """Does all the same, but keeps to one crop for a whole season, bar what it is asked for.

    That is the richest, or with a `rank` of 1 the second richest, and so on.
    """

    def __init__(self, game: Game, rank: int = 0) -> None:
        super().__init__(game)
        self.rank = rank
        self.favourites: dict[int, int] = {}  # by season

    def best_seed(self, seeds: list[int]) -> int:
        ranked = sorted(seeds, key=self.gain, reverse=True)
        favourite = self.favourites.setdefault(self.farm.season(), ranked[self.rank])
        seeds = [seed for seed in seeds if self.game.items.price[seed] <= self.farm.gold]
        return self.needed_seed(seeds) or (favourite if favourite in seeds else 0)


class Sleeper(Careful):
    """Sows the dearest seed that it can, waters it once, and sleeps until it is ripe or gone."""

    def day(self) -> Iterator[int]:
        land = self.land
        if not any(land.cells[cell] > PLANTED and land.nights_left(cell) for cell in self.plots):
            yield from self.reap()
            yield from self.trade()
            yield from self.sow()
            yield from self.water()

    def wanted(self) -> Counter[int]:
        return Counter()

    def best_seed(self, seeds: list[int]) -> int:
        prices = self.game.items.price
        seeds = [seed for seed in seeds if prices[seed] <= self.farm.gold]
        return max(seeds, key=prices.__getitem__, default=0)
