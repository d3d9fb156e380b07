"""Farms as a tidy player would: harvest, trade, sow, water and sleep, until it owns the boat."""

from collections.abc import Iterator

from host_sim.testing import tap
from lantern.core.pad import DOWN, RIGHT, A, B

from .bot_hands import Hands
from .bot_tour import full_field, tour
from .farm import BED, BOAT, CAN, FRUIT, GRASS, HOE, PLANTED, SEED, SHALLOWS, SOIL, Crop, Item
from .rules import Game

FRAME_CAP = 60_000

PLOTS = 15  # the most that it cares to tend


def play(game: Game) -> Iterator[int]:
    hands, farm = Hands(game), game.farm
    yield from hands.start()
    cells, columns = farm.map.cells, farm.map.columns
    corner = farm.plot[0] if farm.plot else farm.home
    land = [cell for cell, code in enumerate(cells) if code in (GRASS, SOIL) or code >= PLANTED]
    land = [cell for cell in land if cell >= corner and cell % columns >= corner % columns]
    plots = sorted(land, key=lambda c: (c - corner) % columns + (c - corner) // columns)[:PLOTS]
    while not farm.has_boat:
        while ripe := [cell for cell in plots if _is_ripe(game, cell)]:
            yield from hands.work(ripe)
        free = sum(cells[cell] < PLANTED for cell in plots)
        if any(_owned(game, FRUIT)) or _best_crop(game, free):
            yield from _trade(hands, free)
        yield from _sow(hands, plots)
        yield from _water(hands, plots)
        yield from hands.work([cells.index(BED)])


BENCH = {"campaign": play, "full field": (tour, full_field)}


def _is_ripe(game: Game, cell: int) -> bool:
    code = game.farm.map.cells[cell]
    return code >= PLANTED and code == game.farm.crop_at(code).ripe


def _owned(game: Game, kind: int) -> list[Item]:
    farm = game.farm
    return [item for item in farm.items if item.kind == kind and farm.bag.count(item.number)]


def _best_crop(game: Game, free: int) -> Crop | None:
    """Return what earns most a night in the free plots, unless the boat is already in sight."""
    farm = game.farm
    growing = [farm.crop_at(code) for code in farm.map.cells if code >= PLANTED]
    boat = next(item for item in farm.items[1:] if item.kind == BOAT)
    if farm.gold + sum(crop.count * crop.fruit.price for crop in growing) >= boat.price:
        return None

    def worth(crop: Crop) -> float:
        gain = (crop.count + crop.luck / 100) * crop.fruit.price - crop.seed.price
        return min(free, farm.gold // crop.seed.price) * gain / (len(crop.growth) - 1)

    best = max(farm.crops, key=worth)
    return best if worth(best) > 0 else None


def _trade(hands: Hands, free: int) -> Iterator[int]:
    game, farm = hands.game, hands.game.farm
    yield from hands.open_shop()
    if any(_owned(game, FRUIT)):
        yield from tap(RIGHT)
        if farm.order and farm.bag.count(farm.order) >= farm.order_count:
            yield from tap(A)
        for item in _owned(game, FRUIT):
            yield from hands.point_at(item)
            while farm.bag.count(item.number):
                yield A
            yield 0
        yield from tap(RIGHT)
    for item in farm.items[1:]:
        better = item.kind == CAN and farm.tool(CAN).price < item.price <= farm.gold // 4
        if better or (item.kind == BOAT and item.price <= farm.gold):
            yield from hands.point_at(item)
            yield from tap(A)
    if farm.has_boat:
        yield from hands.read()
        return
    while crop := _best_crop(game, free):
        yield from hands.point_at(crop.seed)
        yield from tap(A)
        free -= 1
    yield from tap(DOWN, B)
    yield from hands.read()


def _sow(hands: Hands, plots: list[int]) -> Iterator[int]:
    farm = hands.game.farm
    cells = farm.map.cells
    seeds = _owned(hands.game, SEED)
    count = sum(farm.bag.count(seed.number) for seed in seeds)
    free = [cell for cell in plots if cells[cell] < PLANTED][:count]
    while grass := [cell for cell in free if cells[cell] == GRASS]:
        yield from hands.work(grass, farm.tool(HOE))
    for seed in seeds:
        while farm.bag.count(seed.number) and (soil := [c for c in free if cells[c] == SOIL]):
            yield from hands.work(soil, seed)


def _water(hands: Hands, plots: list[int]) -> Iterator[int]:
    game, farm = hands.game, hands.game.farm
    cells = farm.map.cells
    while dry := [
        c for c in plots if cells[c] >= PLANTED and not (cells[c] & 1 or _is_ripe(game, c))
    ]:
        if farm.water < farm.pour:
            yield from hands.walk([cell for cell, code in enumerate(cells) if code == SHALLOWS])
        yield from hands.work(dry, farm.tool(CAN))
