"""The bench's worst cases, on an island planted from end to end: the late screens, and a walk."""

import random
from collections.abc import Iterator
from functools import cache

from host_sim.testing import Player, tap
from lantern.core.pad import DOWN, LEFT, RIGHT, START, UP, A, B

from ..model.farm import (
    BARN,
    BOARD,
    COOP,
    FIND,
    GRASS,
    JETTY,
    PLANTED,
    SEA,
    SHALLOWS,
    SOIL,
    TAUGHT,
    WET,
    Farm,
    fruit_of,
)
from ..model.night import pass_night
from ..model.sites import put_up
from ..rules import Game
from .hands import Hands

_SUMMER = 2  # its bit among the seasons


@cache
def full_farm(has_boat: int = 0) -> tuple[int, bytes]:
    """Return a rich farm on the wet eve of the autumn fair, with a bridge to come.

    Every tile is planted, in small beds. Each has one of the season's crops at any stage, or one
    of summer's that was left ripe, and under glass grows anything. The farmer has some of every
    crop and good, and Tobin has one request left.
    """
    player = Player(Game, 1)
    game: Game = player.game
    player.play(lambda game: Hands(game).start())
    farm, items = game.farm, game.items
    farm.gold, farm.day, farm.lesson = 500_000, 68, TAUGHT
    for building in range(5):
        put_up(farm, building)
    for item, kind in enumerate(items.kind):
        if item and kind not in ("hoe", "can", "boat") and (kind != "seed" or farm.in_season(item)):
            farm.give(item, 20)
    pass_night(farm, game.rng)
    farm.raining, farm.has_boat = 1, has_boat
    farm.friendship[:], farm.asked[:], farm.granted[:] = (45, 50, 50), (3, 4, 4), (3, 4, 4)
    _plant(farm)
    return game.SAVE_VERSION, game.save()


def _plant(farm: Farm) -> None:
    land, growth = farm.land, farm.crops.growth
    crops = [crop for crop in range(1, len(growth)) if not farm.crops.rare[crop]]
    for cell in land.where(GRASS) + land.where(SOIL):
        row, column = divmod(cell, land.columns)
        sheltered = land.is_sheltered(cell)
        dice = random.Random(cell if sheltered else row // 2 * land.columns + column // 4)
        looks = [
            (crop, stage)
            for crop in crops
            for stage in range(len(growth[crop]))
            if sheltered
            or farm.in_season(fruit_of(crop))
            or (farm.items.seasons[fruit_of(crop)] & _SUMMER and stage == len(growth[crop]) - 1)
        ]
        crop, stage = dice.choice(looks)
        land.cells[cell], land.looks[cell] = PLANTED + crop, 4 * stage + WET


def tour(game: Game) -> Iterator[int]:
    """Open every list, fish, enter the fair, and buy the boat."""
    hands, items = Hands(game), game.items
    yield from hands.start()
    yield from hands.sleep()
    yield from tap(B | UP, *[DOWN] * 28, RIGHT, DOWN, RIGHT, B)  # all of the almanac
    yield from hands.visit(1)
    yield from hands.choose(0)
    yield from hands.close()
    yield from hands.use(BOARD)
    yield from tap(DOWN, A, UP, A)  # an order, and the fair
    yield from hands.close()
    yield from hands.visit(2)
    yield from tap(A)  # a present
    yield from hands.close()
    yield from hands.walk(game.farm.land.where(SEA))
    yield from hands.fish()
    yield from hands.visit(0, True)
    yield from hands.choose(0)
    yield from hands.close()
    yield from hands.visit(0)
    for item in hands.ledger().rows[:-1]:
        yield from hands.choose(item, b"Buy")
    yield from tap(RIGHT, *[DOWN, A] * 8)
    yield from hands.choose(items.kind.index("boat"), b"Buy")
    yield from hands.read()
    yield from hands.use(JETTY)


def round_the_farm(game: Game) -> Iterator[int]:
    """See the title's screens, work two days among the animals and the crops, and sail."""
    hands = Hands(game)
    yield from tap(0, A, DOWN, DOWN, A, A, A, DOWN, A, LEFT, RIGHT, B)  # credits and riddle
    yield from tap(UP, UP, A, B, UP)  # a new game, thought better of
    yield from hands.start()
    land = game.farm.land
    for _ in range(2):
        yield from hands.use(COOP)
        yield from hands.use(BARN)
        for column, row in ((17, 12), (28, 6), (31, 18), (26, 24), (9, 22), (4, 10)):
            yield from hands.walk([row * land.columns + column], A)  # watering and reaping
            yield 0
        yield from hands.walk(land.where(SHALLOWS))
        yield from hands.sleep()
    yield from hands.work([land.chest])
    yield from tap(START, DOWN, DOWN, A)  # the pause menu's advice
    yield from hands.read()
    for tile in (JETTY, FIND, JETTY):  # to Star Isle for a pearl, and home
        yield from hands.use(tile)
