"""The state in which a run starts. The island's generator gives everyone a place."""

from __future__ import annotations

from lantern.core.bag import Bag
from lantern.core.rng import Random

from .state import CELLS, LITTER, RIVALS, Creature, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game


def new_run(game: Game, seed: int) -> Run:
    run = Run()
    run.seed, run.rot = seed, game.rot
    run.rng = Random(seed + 100000)  # not the island's own sequence
    run.hero = Creature(game.kinds, game.kind)
    run.animals = []
    run.bag = Bag(20, game.items.stack)
    run.litter = Bag(LITTER, game.items.stack)
    run.spots = [0] * LITTER
    run.picked = bytearray(CELLS // 8)
    run.seen = bytearray(CELLS // 32)
    run.rivals = RIVALS
    run.lesson = run.remark = 1
    run.clock = run.wake_at = run.fire = run.fire_until = run.shelter = 0
    run.cast = run.flight = run.aim = 0
    return run
