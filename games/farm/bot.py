"""Farms as a tidy player would: harvest, trade, sow, water and sleep, until it owns the boat."""

from collections.abc import Iterator

from host_sim.testing import tap
from lantern.core.pad import DOWN, RIGHT, A, B

from .bots.hands import Hands
from .bots.tour import full_field, tour
from .model.land import BED, GRASS, NO_CROP, PLANTED, SHALLOWS, SOIL
from .rules import Game

FRAME_CAP = 60_000

PLOTS = 15  # the most that it cares to tend


def play(game: Game) -> Iterator[int]:
    hands, farm = Hands(game), game.farm
    yield from hands.start()
    cells, columns = farm.land.cells, farm.land.columns
    corner = farm.land.plot[0] if farm.land.plot else farm.land.home
    land = [cell for cell, code in enumerate(cells) if code in (GRASS, SOIL) or code >= PLANTED]
    land = [cell for cell in land if cell >= corner and cell % columns >= corner % columns]
    plots = sorted(land, key=lambda c: (c - corner) % columns + (c - corner) // columns)[:PLOTS]
    while not farm.has_boat:
        while ripe := [cell for cell in plots if farm.land.is_ripe(cell)]:
            yield from hands.work(ripe)
        free = sum(cells[cell] < PLANTED for cell in plots)
        if any(_owned(game, "fruit")) or _best_crop(game, free):
            yield from _trade(hands, free)
        yield from _sow(hands, plots)
        yield from _water(hands, plots)
        yield from hands.work([cells.index(BED)])


BENCH = {"campaign": play, "full field": (tour, full_field)}


def _owned(game: Game, kind: str) -> list[int]:
    farm = game.farm
    return [
        item for item, its in enumerate(game.items.kind) if its == kind and farm.bag.count(item)
    ]


def _best_crop(game: Game, free: int) -> int:
    """Return what earns most a night in the free plots, unless the boat is already in sight."""
    farm, crops, items = game.farm, game.crops, game.items
    growing = [farm.land.crop(cell) for cell, code in enumerate(farm.land.cells) if code >= PLANTED]
    wealth = farm.gold + sum(crops.yield_[crop] * crops.price[crop] for crop in growing)
    if wealth >= items.price[items.kind.index("boat")]:
        return NO_CROP

    def worth(crop: int) -> float:
        gain = (crops.yield_[crop] + crops.luck[crop] / 100) * crops.price[crop] - crops.seed[crop]
        return min(free, farm.gold // crops.seed[crop]) * gain / (len(crops.growth[crop]) - 1)

    best = max(range(1, len(crops)), key=worth)
    return best if worth(best) > 0 else NO_CROP


def _trade(hands: Hands, free: int) -> Iterator[int]:
    game, farm = hands.game, hands.game.farm
    yield from hands.open_shop()
    if any(_owned(game, "fruit")):
        yield from tap(RIGHT)
        if farm.order and farm.bag.count(farm.order) >= farm.order_count:
            yield from tap(A)
        for item in _owned(game, "fruit"):
            yield from hands.point_at(item)
            while farm.bag.count(item):
                yield A
            yield 0
        yield from tap(RIGHT)
    for item, (kind, price) in enumerate(zip(game.items.kind, game.items.price, strict=True)):
        better = kind == "can" and game.items.price[farm.tool("can")] < price <= farm.gold // 4
        if better or (kind == "boat" and price <= farm.gold):
            yield from hands.point_at(item)
            yield from tap(A)
    if farm.has_boat:
        yield from hands.read()
        return
    while crop := _best_crop(game, free):
        yield from hands.point_at(game.items.seed_of[crop])
        yield from tap(A)
        free -= 1
    yield from tap(DOWN, B)
    yield from hands.read()


def _sow(hands: Hands, plots: list[int]) -> Iterator[int]:
    farm = hands.game.farm
    cells = farm.land.cells
    seeds = _owned(hands.game, "seed")
    count = sum(farm.bag.count(seed) for seed in seeds)
    free = [cell for cell in plots if cells[cell] < PLANTED][:count]
    while grass := [cell for cell in free if cells[cell] == GRASS]:
        yield from hands.work(grass, farm.tool("hoe"))
    for seed in seeds:
        while farm.bag.count(seed) and (soil := [c for c in free if cells[c] == SOIL]):
            yield from hands.work(soil, seed)


def _water(hands: Hands, plots: list[int]) -> Iterator[int]:
    farm = hands.game.farm
    cells = farm.land.cells
    while dry := [cell for cell in plots if farm.land.is_thirsty(cell)]:
        if farm.water < farm.pour:
            yield from hands.walk([cell for cell, code in enumerate(cells) if code == SHALLOWS])
        yield from hands.work(dry, farm.tool("can"))
