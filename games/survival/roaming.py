"""Where an animal goes when nothing troubles it, and how it takes a step."""

from __future__ import annotations

from .state import BLOCKS, COLUMNS, DX, DY, GROUND, POND, Creature

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play import Act as Play


def tend_needs(play: Play, animal: Creature) -> None:
    game = play.game
    levels, full = animal.levels, animal.full
    if animal.rest:
        if levels[2] >= full[2] or levels[0] <= full[0] // 10 or levels[1] <= full[1] // 10:
            animal.rest = 0
        return
    column, row = animal.x >> 4, animal.y >> 4
    ground = GROUND[game.cells[row * COLUMNS + column]]
    at_home = ground == game.kinds.home[animal.kind]
    goal = animal.den
    if ground == POND and levels[1] < full[1] - full[1] // 8:
        animal.gain(1, animal.points[1] // 4 + 1)
        return
    if levels[1] < full[1] // 2:
        nearest = 999
        for pond in play.ponds:
            away = abs(pond % COLUMNS - column) + abs(pond // COLUMNS - row)
            if away < nearest:
                goal, nearest = pond, away
    elif at_home and levels[0] < full[0] - full[0] // 4:
        animal.gain(0, animal.points[0] // 8 + 1)  # it grazes
        return
    elif levels[2] < full[2] // 3:
        animal.rest = 1
        return
    elif at_home:
        if not play.run.rng.bits() & 3:
            walk(play, animal, 0, 0, 0)
        return
    walk(play, animal, goal % COLUMNS * 16 + 8, goal // COLUMNS * 16 + 8, 1)


def walk(play: Play, animal: Creature, x: int, y: int, sign: int) -> None:
    """Step towards a pixel (1), away from it (-1) or anywhere (0). Blocked, try another way."""
    across, down = (x - animal.x) * sign, (y - animal.y) * sign
    facing = (3 if across > 0 else 2) if abs(across) > abs(down) else 1 if down > 0 else 0
    for attempt in range(3):
        if attempt or not sign:
            facing = play.run.rng.bits() & 3
        x, y = animal.x + DX[facing] * 16, animal.y + DY[facing] * 16
        if not BLOCKS[play.map.get(x >> 4, y >> 4)]:
            if sign < 0 or not play.goods.by_fire(x, y, 3):
                animal.x, animal.y = x, y
                animal.facing, animal.moving = facing, 1
                return
