"""The animals.

One animal takes its turn each tick. A turn moves it a whole cell at once, and `Creature.lag` says
how far behind that it is seen, and can be hit, until its next.
"""

from __future__ import annotations

from micropython import const

from .roaming import tend_needs, walk
from .state import COLUMNS, DAY, HOUR, Creature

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
        walk(play, animal, run.fire % COLUMNS * 16 + 8, run.fire // COLUMNS * 16 + 8, -1)
    elif animal.temper < 0:
        animal.temper += 1
        walk(play, animal, hero.x, hero.y, -1)
    elif animal.temper and away <= _REACH:
        animal.temper = -20
        for need in range(3):
            tenths = kinds.bite[animal.kind][need] * (10 + run.clock // DAY)
            harm = tenths // 10
            hero.gain(need, -harm)
        hero.rest = run.cast = 0
        play.game.emit("bitten")
    elif animal.temper:
        animal.temper -= 1
        walk(play, animal, hero.x, hero.y, 1)
    else:
        tend_needs(play, animal)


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
