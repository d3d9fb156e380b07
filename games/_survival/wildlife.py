"""The animals.

One animal takes its turn each tick. A turn moves it a whole cell at once, and `Creature.lag` says
how far behind that it is seen, and can be hit, until its next.
"""

from __future__ import annotations

from micropython import const

from .state import BLOCKS, COLUMNS, DAY, DX, DY, GROUND, HOUR, POND, Creature

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play import Act as Play

_TURN = const(12)  # ticks, and so the most animals that there can be
_SHY = const(40)  # pixels from the contestant at which a small animal bolts
_REACH = const(18)


def take_turn(play: Play, animal: Creature) -> None:
    run, kinds = play.run, play.game.kinds
    hero = run.hero
    away = max(abs(hero.x - animal.x), abs(hero.y - animal.y))
    animal.moving = 0
    if not animal.health:
        if run.clock % DAY < _TURN:
            _return_to_den(animal, kinds.health[animal.kind])
        return
    if animal.live(_TURN, run.clock) >= 0:
        fall(play, animal)
        return
    if not animal.temper and not animal.rest:
        if not kinds.bite[animal.kind]:
            animal.temper = -2 if away < _SHY and not hero.rest else 0
        # A fighter takes offence from farther off each day, and most of all at night.
        elif away < 14 + run.clock // DAY * 3 + (16 if run.clock % DAY >= 15 * HOUR else 0):
            if not play.goods.by_fire(hero.x, hero.y, 2):
                animal.temper = 8
                play.game.emit("grunt")
    if play.goods.by_fire(animal.x, animal.y, 3):
        animal.rest = 0
        _walk(play, animal, run.fire % COLUMNS * 16 + 8, run.fire // COLUMNS * 16 + 8, -1)
    elif animal.temper < 0:
        animal.temper += 1
        _walk(play, animal, hero.x, hero.y, -1)
    elif animal.temper and away <= _REACH:
        animal.temper = -20
        for need in range(3):
            hero.gain(need, -(kinds.bite[animal.kind][need] * (10 + run.clock // DAY) // 10))
        hero.rest = run.cast = 0
        play.game.emit("bitten")
    elif animal.temper:
        animal.temper -= 1
        _walk(play, animal, hero.x, hero.y, 1)
    else:
        _tend_needs(play, animal)


def _tend_needs(play: Play, animal: Creature) -> None:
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
            _walk(play, animal, 0, 0, 0)
        return
    _walk(play, animal, goal % COLUMNS * 16 + 8, goal // COLUMNS * 16 + 8, 1)


def _walk(play: Play, animal: Creature, x: int, y: int, sign: int) -> None:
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


def fall(play: Play, animal: Creature) -> None:
    animal.health = animal.moving = 0
    meat = play.game.kinds.meat[animal.kind]
    play.goods.lay(play.game.items.raw_meat, meat, -1, animal.x, animal.y)


def _return_to_den(animal: Creature, health: int) -> None:
    """At dawn the crew lets another loose."""
    animal.health = health
    animal.rest = animal.temper = 0
    animal.x, animal.y = animal.den % COLUMNS * 16 + 8, animal.den // COLUMNS * 16 + 8
    for need in range(3):
        animal.levels[need] = animal.full[need]
