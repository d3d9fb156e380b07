"""What has been thrown: its flight, and the harm that it does."""

from __future__ import annotations

from .state import BLOCKS, DX, DY, Creature
from .wildlife import fall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play import Act as Play


def fly(play: Play) -> None:
    """Move what was thrown, until it lands or hits."""
    run = play.run
    slot, facing = run.aim >> 2, run.aim & 3
    x, y = (run.spots[slot] & 1023) + DX[facing] * 4, (run.spots[slot] >> 10) + DY[facing] * 4
    run.flight -= 1
    if BLOCKS[play.map.get(x >> 4, y >> 4)]:
        run.flight = 0
    else:
        run.spots[slot] = x + (y << 10)
    for index in range(len(run.animals)):
        animal = run.animals[index]
        behind = animal.lag(index, run.clock)
        if animal.health and abs(animal.x - DX[animal.facing] * behind - x) < 11:
            if abs(animal.y - DY[animal.facing] * behind - y) < 11:
                run.flight = 0
                _strike(play, animal, run.litter.items[slot])
                if animal.health <= 0:
                    fall(play, animal)
                return
    if not run.flight:
        play.game.emit("land")


def _strike(play: Play, animal: Creature, item: int) -> None:
    items, kinds = play.game.items, play.game.kinds
    crushing, piercing = kinds.resists[animal.kind]
    harm = (
        items.crushing[item] * (100 - crushing) + items.piercing[item] * (100 - piercing)
    ) // 100
    play.game.emit("hit" if harm else "clonk")
    animal.health -= harm
    animal.rest = 0
    animal.temper = 12 if kinds.bite[animal.kind] else -6
