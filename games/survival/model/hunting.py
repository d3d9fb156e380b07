"""What is thrown at the animals or set for them, and what they leave."""

from .items import NEW, lay
from .land import DX, DY
from .run import AWAKE, LITTER, Creature, Run


def spring(run: Run, animal: Creature) -> None:
    """Set off any trap in the cell that it has stepped into."""
    uses, lying = run.items.use, run.litter.items
    for slot in range(LITTER if animal.moving else 0):
        item = lying[slot]
        if uses[item] == "trap" and animal.away(run.litter_x[slot], run.litter_y[slot]) < 9:
            run.litter.take(slot)
            if _strike(run, animal, item):
                fall(run, animal)
                run.film("trap", 2)
                run.game.award("trapper")
            return


def fall(run: Run, animal: Creature) -> None:
    """Turn an `animal` into meat."""
    animal.health = animal.moving = animal.charge = 0
    lay(run, run.items.raw_meat, run.kinds.meat[animal.kind], NEW, animal.x, animal.y)
    if run.kinds.gift[animal.kind]:
        lay(run, run.kinds.gift[animal.kind], 1, NEW, animal.x + 5, animal.y + 3)


def fly(run: Run) -> None:
    """Move what was thrown, until it lands or hits."""
    slot = run.thrown
    x, y = run.litter_x[slot] + DX[run.aim] * 4, run.litter_y[slot] + DY[run.aim] * 4
    run.flight -= 1
    if run.land.blocks(x, y):
        run.flight = 0
    else:
        run.litter_x[slot], run.litter_y[slot] = x, y
    for index in range(len(run.animals)):
        animal = run.animals[index]
        behind = animal.lag(index, run.clock)
        if animal.health and abs(animal.x - DX[animal.facing] * behind - x) < 11:
            if abs(animal.y - DY[animal.facing] * behind - y) < 11:
                run.flight = 0
                if _strike(run, animal, run.litter.items[slot]):
                    fall(run, animal)
                return
    if not run.flight:
        run.game.emit("land")


def _strike(run: Run, animal: Creature, item: int) -> bool:
    """Return whether the blow brings it down."""
    items, fights = run.items, run.kinds.bite[animal.kind]
    crushing, piercing = run.kinds.resists[animal.kind]
    harm = (
        items.crushing[item] * (100 - crushing) + items.piercing[item] * (100 - piercing)
    ) // 100
    run.game.emit("hit" if harm else "clonk")
    animal.health -= harm
    animal.rest, animal.temper = AWAKE, 12 if fights else -6
    if animal.health > 0:
        return False
    run.film("hunt", 10 if fights else 2)
    if fights:
        run.game.award("big_game")
    return True
