"""The bench's worst case: every screen, and a long walk on an island planted from end to end."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B
from lantern.core.rng import Random

from .bot_hands import Hands
from .farm import BED, BOAT, CAN, FRUIT, HOE, SHALLOWS, SOIL
from .rules import Game


@cache
def full_field() -> tuple[int, bytes]:
    """Return a rich farm on a wet day, with every crop at every stage and only the chest to dig."""
    game = Game(Random(1), f"{Path(__file__).parent}/")
    farm, cells = game.farm, game.farm.map.cells
    codes = [code for crop in farm.crops for code in range(crop.first, crop.ripe + 1)]
    for cell, code in enumerate(cells):
        if code <= SOIL:
            cells[cell] = codes[cell * 7 % len(codes)]
    for item in farm.items:
        if item.kind > BOAT:
            farm.give(item.number, 60)
    farm.gold, farm.day, farm.lesson = 1_000_000, 120, 5
    farm.raining, game.started = 1, True
    return game.SAVE_VERSION, game.save()


def tour(game: Game) -> Iterator[int]:
    hands, farm = Hands(game), game.farm
    cells, columns = farm.map.cells, farm.map.columns
    yield from tap(DOWN, A, A, A, DOWN, A, LEFT, RIGHT, B, DOWN)  # credits and riddle
    yield from tap(A, DOWN, A, B, UP)  # a new game, thought better of
    yield from hands.start()
    yield from tap(B | UP, A, DOWN, A, A, UP, A, *[RIGHT] * 10, DOWN, LEFT, B)  # the bag
    yield from tap(*[B] * 10)  # once round the hotbar
    yield from hands.open_shop()
    for item in farm.items[1:]:
        if item.price and item.kind not in (FRUIT, BOAT):
            yield from hands.point_at(item)
            yield from tap(A)
    yield from tap(RIGHT, *[DOWN, A] * 13, B)
    yield from hands.work([farm.chest], farm.tool(HOE))
    for _ in range(2):
        yield from hands.pick(farm.tool(CAN))
        for column, row in ((10, 8), (28, 6), (31, 18), (26, 24), (9, 22), (22, 9)):
            yield from hands.walk([row * columns + column], A)  # watering and reaping on the way
            yield from hands.walk([cell for cell, code in enumerate(cells) if code == SHALLOWS])
        yield from hands.work([cells.index(BED)])
    yield from hands.open_shop()
    yield from tap(RIGHT, A, LEFT)  # the order
    yield from hands.point_at(next(item for item in farm.items[1:] if item.kind == BOAT))
    yield from (A, *[0] * 5)
