"""Finds its way from cell to cell, and makes each trade in turn. It trusts to luck with bats."""

from collections.abc import Iterator
from typing import cast

from host_sim.testing import tap
from lantern.core.actors import Actor
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A

from .rules import Game
from .scenes.room import Room

# The objects to go to: things, and doors.
ERRANDS = "keeper bush3 bush2 bush1 fisher cottage cat island gate cave chest island keeper"


def play(game: Game) -> Iterator[int]:
    yield from tap(0, A)
    for name in ERRANDS.split():
        room = cast("Room", game.scene)
        level, goal = room.level, room.level.find(name)
        while room.level is level and not (room.near and room.near.touches(goal)):
            yield towards(room, goal)
        if goal.type == "thing":
            yield from tap(A)
        while game.scene.name == "talk":
            yield from [0] * 20 + [A]


def towards(room: Room, goal: Actor) -> int:
    """Return the arrow for the shortest way, by spreading out from the goal."""
    hero, level = room.hero, room.level
    taken = {(thing.x >> 4, thing.y >> 4) for thing in room.things.actors if thing.alive}
    cells = [(goal.x >> 4, goal.y >> 4)]
    places = {cells[0]: (goal.x, goal.y)}  # for each cell, the next place to make for
    for column, row in cells:
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell not in places and cell not in taken and 0 <= cell[1] < level.rows:
                if not level.block(*cell):
                    places[cell] = column * 16 + 8, row * 16 + 8
                    cells.append(cell)
    x, y = places.get((hero.x >> 4, hero.y >> 4), (hero.x, hero.y + 16))
    across = RIGHT if x > hero.x + 1 else LEFT if x < hero.x - 1 else 0
    return across | (DOWN if y > hero.y + 1 else UP if y < hero.y - 1 else 0)
