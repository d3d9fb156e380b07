"""Make a run ready to play: grow its island, and put everyone ashore if it is new."""

from __future__ import annotations

from lantern.core.rng import Random

from .generate import shape
from .land import CELLS, MATERIALS, PLANTS
from .plants import apart, sow
from .run import OUTLASTED, RIVALS, Creature, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def grow(run: Run) -> Iterator[int]:
    """Yield the percent done."""
    rng, cells = Random(run.seed), run.land.cells
    yield from shape(run, rng)
    yield from sow(run, rng)
    if not run.hero.x:
        yield 97
        _arrive(run, rng, run.hero.den)
    yield 98
    for cell in range(CELLS):
        if cells[cell] >= PLANTS:
            cells[cell] |= run.land.is_picked(cell)
    run.land.explore(run.hero.x, run.hero.y)
    run.ending = run.hero.live(0, 0) if run.rivals else OUTLASTED  # it may be saved as it ended
    yield 100


def _arrive(run: Run, rng: Random, start: int) -> None:
    """Put a new run's creatures ashore. Away from the start, half of the food is not ripe yet."""
    kinds, cells = run.kinds, run.land.cells
    run.rng = Random(run.seed + 100000)  # not the island's own sequence
    run.hero.go_home()
    run.bag.items[1], run.bag.counts[1] = run.items.canteen, 1
    for kind in range(len(kinds)):
        for _ in range(kinds.count[kind]):
            animal = Creature(kinds, kind)
            animal.den = _den(cells, kinds.ground[kind], rng, start)
            animal.go_home()
            run.animals.append(animal)
    for seat in range(RIVALS):
        # The game's own dice, so that an island that is played again has a new story.
        run.grit[seat] = run.cast.grit[seat] + run.game.rng.below(6)
    for cell in range(0, CELLS, 2):
        if PLANTS <= cells[cell] < MATERIALS and apart(cell, start) > 3:
            run.land.set_picked(cell, 1)


def _den(cells: bytearray, home: int, rng: Random, start: int) -> int:
    """Return a free cell of that ground, away from the start if there is one."""
    first = rng.below(CELLS)
    for tried in range(CELLS):
        cell = (first + tried * 77) % CELLS
        if cells[cell] == home and apart(cell, start) > 8:
            return cell
    return start
