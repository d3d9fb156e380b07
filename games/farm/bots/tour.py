"""The bench's worst case: every screen, and a long walk on an island planted from end to end."""

from collections.abc import Iterator
from functools import cache

from host_sim.testing import Player, tap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from ..model.farm import TAUGHT
from ..model.land import BED, SHALLOWS, SOIL
from ..rules import Game
from .hands import Hands


@cache
def full_field() -> tuple[int, bytes]:
    """Return a rich farm on a wet day, with every crop at every stage and only the chest to dig."""
    player = Player(Game, 1)
    game: Game = player.game
    player.play(lambda game: Hands(game).start())
    farm, land, crops = game.farm, game.farm.land, game.crops
    looks = [
        (crop, step // 2, step % 2)
        for crop in range(1, len(crops))
        for step in range(2 * len(crops.growth[crop]) - 1)
    ]
    for cell, code in enumerate(land.cells):
        if code <= SOIL:
            land.plant(cell, *looks[cell * 7 % len(looks)])
    for item in range(len(game.items)):
        if game.items.stacks(item):
            farm.give(item, 60)
    farm.gold, farm.day, farm.lesson, farm.raining = 1_000_000, 120, TAUGHT, 1
    return game.SAVE_VERSION, game.save()


def tour(game: Game) -> Iterator[int]:
    hands, farm = Hands(game), game.farm
    yield from tap(DOWN, A, A, A, DOWN, A, LEFT, RIGHT, B, DOWN)  # credits and riddle
    yield from tap(A, DOWN, A, B, UP)  # a new game, thought better of
    yield from hands.start()
    cells, columns, items = farm.land.cells, farm.land.columns, game.items
    yield from tap(B | UP, A, DOWN, A, A, UP, A, *[RIGHT] * 10, DOWN, LEFT, B)  # the bag
    yield from tap(*[B] * 10)  # once round the hotbar
    yield from hands.open_shop()
    for item in range(len(items)):
        if items.price[item] and items.kind[item] not in ("fruit", "boat"):
            yield from hands.point_at(item)
            yield from tap(A)
    yield from tap(RIGHT, *[DOWN, A] * 13, B)
    yield from hands.work([farm.land.chest], farm.tool("hoe"))
    for _ in range(2):
        yield from hands.pick(farm.tool("can"))
        for column, row in ((10, 8), (28, 6), (31, 18), (26, 24), (9, 22), (22, 9)):
            yield from hands.walk([row * columns + column], A)  # watering and reaping on the way
            yield from hands.walk([cell for cell, code in enumerate(cells) if code == SHALLOWS])
        yield from hands.work([cells.index(BED)])
    yield from hands.open_shop()
    yield from tap(RIGHT, A, LEFT)  # the order
    yield from hands.point_at(items.kind.index("boat"))
    yield from (A, *[0] * 5)
