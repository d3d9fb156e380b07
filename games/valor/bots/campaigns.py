"""Measures the campaign on its rules alone: `python -m games.valor.bots.campaigns [seeds]`."""

import random
import sys
from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from lantern.core.columns import read_table
from lantern.core.rng import Random

from ..model import market
from ..model.campaign.board import Board
from ..model.campaign.effects import perform
from ..model.campaign.muster import muster
from ..model.campaign.party import Campaign
from ..model.campaign.phases import advance
from ..model.campaign.report import Report
from ..model.campaign.tables import Foes, Place, Relics, Skills, place_file
from ..model.campaign.terms import VICTORY
from ..model.tables import read_goods, read_roster
from ..model.units import Hero
from ..rules import BATTLES, Game
from .tactics import Tactic, errands, favourite, habit, reading

RETRIES = 3  # in a whole campaign
WARRIORS, SORCERERS, PALADINS = (0, 1, 2), (3, 4, 5), (6, 7, 8)


@dataclass
class Run:
    """One campaign: how many battles it won, and each attempt as (stage, result, rounds, stars)."""

    won: int = 0
    attempts: list[tuple[int, int, int, int]] = field(default_factory=list)


@cache
def _tables() -> tuple[Game, Skills, list[Place]]:
    game = Game(Random(0), f"{Path(__file__).parents[1]}/")
    game.roster, game.goods = read_roster(game), read_goods(game)
    game.foes = read_table(game, "tables/foes.toml", Foes)
    game.relics = read_table(game, "tables/relics.toml", Relics, blank=True)
    places = [read_table(game, place_file(stage + 1), Place) for stage in range(BATTLES)]
    return game, read_table(game, "tables/skills.toml", Skills), places


def start(seed: int, party: Sequence[int], difficulty: int = 1, stage: int = 0) -> Game:
    """Return a game at camp, with a `party` that has won so many battles with two stars each."""
    shared, skills, places = _tables()
    game = copy(shared)
    game.stored = [b"", b"", b""]
    game.campaign = campaign = Campaign(skills, game.foes, game.relics)
    campaign.begin([Hero(game.roster, game.goods, row) for row in party], difficulty, seed)
    campaign.place = places[0]
    while campaign.stage < stage:
        _go_on(game, campaign, muster(campaign))
    return game


def _go_on(game: Game, campaign: Campaign, board: Board) -> None:
    campaign.reward(Report(board))
    if campaign.stage < BATTLES:
        campaign.place = _tables()[2][campaign.stage]
        campaign.take(favourite(campaign))
        for hero in campaign.heroes:
            for selling, good in errands(hero):
                (market.sell if selling else market.buy)(game.log, hero, good)
                campaign.outfit(hero)


def fight(game: Game, tactic: Tactic) -> Board:
    assert game.campaign
    board = muster(game.campaign)
    while not board.result:
        if not (advance(board) or board.result):
            slot, cell, skill, target = tactic(board)
            board.move(board.units[slot], cell)
            perform(board, board.units[slot], skill, target)
    return board


def run(seed: int, tactic: Tactic = reading, party: Sequence[int] = (), difficulty: int = 1) -> Run:
    """With no `party` given, the `seed` picks one."""
    game = start(seed, party or random.Random(seed).sample(range(9), 3), difficulty)
    campaign, result = game.campaign, Run()
    assert campaign
    while result.won < BATTLES and len(result.attempts) - result.won <= RETRIES:
        board = fight(game, tactic)
        stars = sum(Report(board).stars)
        result.attempts.append((campaign.stage, board.result, board.round, stars))
        if board.result == VICTORY:
            _go_on(game, campaign, board)
            result.won += 1
        else:
            campaign.defeats += 1
    return result


def later_wins(seeds: range) -> list[bool]:
    """Whether habit wins each of battles 4 to 9, given three warriors as well armed as can be."""
    games = (start(seed, WARRIORS, stage=stage) for seed in seeds for stage in range(3, BATTLES))
    return [fight(game, habit).result == VICTORY for game in games]


def summary(label: str, runs: list[Run]) -> None:
    finished = [one for one in runs if one.won == BATTLES]
    tries = Counter(stage for one in runs for stage, *_ in one.attempts)
    wins = Counter(a[0] for one in runs for a in one.attempts if a[1] == VICTORY)
    line = f"{label:14} {len(finished):3} of {len(runs)} finished"
    if finished:
        retries = sum(len(one.attempts) - BATTLES for one in finished) / len(finished)
        rounds = sum(a[2] for one in finished for a in one.attempts) / len(finished)
        line += f", {retries:.1f} retries, {rounds:.0f} rounds"
    print(line, "| battles won, %:", *(100 * wins[s] // tries[s] for s in tries), flush=True)


def main(count: int) -> None:
    seeds = range(count)
    summary("habit", [run(seed, habit, WARRIORS) for seed in seeds])
    wins = later_wins(seeds)
    print(f"habit wins {sum(wins)} of {len(wins)} later battles")
    summary("reading", [run(seed) for seed in seeds])
    seeds = range(count // 5)
    for label, difficulty in (("Easy", 0), ("Hard", 2)):
        summary(label, [run(seed, difficulty=difficulty) for seed in seeds])
    for label, rows in (("warriors", WARRIORS), ("sorcerers", SORCERERS), ("paladins", PALADINS)):
        others = [row for row in range(9) if row not in rows]
        summary(f"only {label}", [run(seed, party=rows) for seed in seeds])
        summary(f"no {label}", [run(s, party=random.Random(s).sample(others, 3)) for s in seeds])


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
