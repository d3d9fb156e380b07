"""Measures Classic's balance by buttons: `python -m games.valor.bots.balance [seeds]`."""

import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from host_sim.testing import Player

from ..model.classic.battle import VICTORY
from ..rules import Game
from .campaigns import PALADINS, SORCERERS, WARRIORS
from .menus import new_game
from .plans import Plan, careful, rushing, waiting
from .skirmish import fight

_TICKS = 30_000


@dataclass
class Result:
    won: bool
    fights: float  # a hero
    rounds: int
    level: float


def _party(seed: int) -> tuple[int, ...]:
    return tuple(random.Random(seed).sample(range(9), 3))


def _drive(player: Player[Game], buttons: Iterator[int]) -> None:
    for tick, held in enumerate(buttons):
        assert tick < _TICKS, "the battle does not end"
        player.run(1, held)


def _battle(player: Player[Game], plan: Plan, spells: bool = True) -> Result:
    player.events.clear()
    _drive(player, fight(player.game, plan, spells))
    battle = player.game.battle
    assert battle is not None
    level = sum(hero.level for hero in battle.heroes) / 3
    return Result(battle.result == VICTORY, player.events.count("slay") / 3, battle.round, level)


def skirmish(
    seed: int,
    plan: Plan = careful,
    difficulty: bytes = b"Normal",
    party: tuple[int, ...] = (),
    spells: bool = True,
) -> Result:
    """With no party given, the seed picks one."""
    player = Player(Game, seed)
    _drive(player, new_game(player.game, b"Classic", difficulty, party or _party(seed)))
    return _battle(player, plan, spells)


def _summary(label: str, results: list[Result]) -> None:
    wins = [result for result in results if result.won]
    line = f"{label:26} {len(wins):3} of {len(results)} won"
    if wins:
        for name in ("fights", "rounds", "level"):
            line += f", {name} {sum(getattr(r, name) for r in wins) / len(wins):.1f}"
    print(line, flush=True)


def main(count: int) -> None:
    seeds = range(count)
    for plan in (careful, rushing, waiting):
        _summary(plan.__name__, [skirmish(seed, plan) for seed in seeds])
    for level in (b"Easy", b"Hard"):
        _summary(level.decode(), [skirmish(seed, difficulty=level) for seed in seeds])
    for label, party in (("warriors", WARRIORS), ("sorcerers", SORCERERS), ("paladins", PALADINS)):
        _summary(label, [skirmish(seed, party=party) for seed in seeds])
    _summary(
        "sorcerers with no spells", [skirmish(s, party=SORCERERS, spells=False) for s in seeds]
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
