"""Make what was saved agree with today's tables."""

from __future__ import annotations

from .model.run import LITTER, OUTLASTED, Creature, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .saves import Game


def settle(game: Game) -> None:
    """Finish the loading of a save."""
    if any([record.ending == OUTLASTED and not record.island for record in game.records]):
        game.award("won0")  # it may be from before there were medals
    if game.kind not in game.kinds.cast:
        game.kind = game.kinds.cast[0]
    if game.run:
        _settle(game.run, game.kind)


def _settle(run: Run, stand_in: int) -> None:
    """Make a saved run agree with today's tables. The contestant keeps the share of each bar."""
    kinds, hero = run.kinds, run.hero
    if max(run.levels) > 100:
        raise ValueError("a rival has more than 100 points")
    run.episode.decode()  # a damaged name is a ValueError
    if hero.kind not in kinds.cast:
        hero.kind = stand_in
    for need, full in enumerate(kinds.full[hero.kind]):
        hero.levels[need] = hero.levels[need] * full // hero.full[need]
    run.animals = [animal for animal in run.animals if kinds.ground[animal.kind]]
    for one in [hero] + run.animals:
        fresh = Creature(kinds, one.kind)
        one.points, one.full, one.recovery = fresh.points, fresh.full, fresh.recovery
        for need, full in enumerate(one.full):
            one.levels[need] = min(one.levels[need], full)
        one.charge = one.charge if kinds.bite[one.kind] else 0
    for slot in range(LITTER):
        if run.litter.items[slot] and not run.litter_x[slot]:  # it is back, but its place is taken
            run.litter_x[slot], run.litter_y[slot] = hero.x, hero.y
