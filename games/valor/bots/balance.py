"""Measures the balance by buttons: `python -m games.valor.bots.balance [seeds]`."""

import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from host_sim.testing import Player, tap
from lantern.core.pad import A

from ..bot import fight, new_game, read_briefing
from ..model.battle import VICTORY
from ..rules import Game
from .plans import Plan, careful, rushing, waiting

WARRIORS, SORCERERS, PALADINS = (0, 1, 2), (3, 4, 5), (6, 7, 8)
_TICKS = 30_000


@dataclass
class Result:
    won: bool
    fights: float  # a hero, in the last battle
    rounds: int
    level: float
    defeats: int = 0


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
    _drive(player, new_game(player.game, b"Skirmish", difficulty, party or _party(seed)))
    return _battle(player, plan, spells)


def campaign(seed: int, tries: int = 5) -> list[Result]:
    """Return the last attempt at each battle. It gives up on one after so many tries."""
    player = Player(Game, seed)
    _drive(player, new_game(player.game, b"Campaign", b"Normal", _party(seed)))
    results: list[Result] = []
    defeats = 0
    while len(results) < 6 and defeats < tries:
        result = _battle(player, careful)
        if result.won:
            result.defeats, defeats = defeats, 0
            results.append(result)
        else:
            defeats += 1
        if len(results) < 6:
            _drive(player, tap(A))
            _drive(player, read_briefing(player.game))
    return results


def _summary(label: str, results: list[Result]) -> None:
    wins = [result for result in results if result.won]
    line = f"{label:26} {len(wins):3} of {len(results)} won"
    if wins:
        for name in ("fights", "rounds", "level", "defeats"):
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
    runs = [campaign(seed) for seed in range(count // 4)]
    for stage in range(6):
        _summary(f"campaign battle {stage + 1}", [run[stage] for run in runs if len(run) > stage])


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
