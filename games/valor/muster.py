"""Starts a battle."""

from __future__ import annotations

from .battle import PLAIN, Battle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game
    from .units import Hero


def begin(game: Game, heroes: list[Hero], stage: int, difficulty: int) -> None:
    game.battle = None  # there is little room for two
    game.battle = battle = Battle(game, heroes, stage, difficulty)
    for cell in range(8, 56):
        battle.terrain[cell] = min(PLAIN, game.rng.below(5))
    for lane, hero in enumerate(heroes):
        hero.regain(hero.full, hero.full_mana)
        battle.place(hero, 56 + 3 * lane)
    game.go("briefing")
