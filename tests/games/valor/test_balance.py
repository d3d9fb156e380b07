"""The bots' results. `python -m games.valor.bots.balance` prints them all."""

from statistics import mean

import pytest

from games.valor.bots.balance import PALADINS, SORCERERS, WARRIORS, campaign, skirmish
from games.valor.bots.plans import rushing, waiting


def wins(seeds, **options):
    return mean(skirmish(seed, **options).won for seed in range(seeds))


@pytest.mark.parametrize("seeds", [40, pytest.param(200, marks=pytest.mark.slow)])
def test_care_wins_and_rushing_or_waiting_does_not(seeds):
    results = [skirmish(seed) for seed in range(seeds)]
    assert 0.6 <= mean(result.won for result in results) <= 0.9
    assert 2.5 <= mean(result.fights for result in results if result.won) <= 3.5
    assert wins(seeds, plan=rushing) < 0.25
    assert wins(seeds, plan=waiting) == 0


@pytest.mark.slow
def test_every_class_can_win_and_spells_pay():
    rates = [wins(30, party=party) for party in (WARRIORS, SORCERERS, PALADINS)]
    assert min(rates) >= 0.5
    assert wins(30, party=SORCERERS, spells=False) < rates[1] - 0.3


@pytest.mark.slow
def test_the_difficulties_differ():
    assert wins(30, difficulty=b"Easy") > wins(30) > wins(30, difficulty=b"Hard") > 0


@pytest.mark.parametrize("seeds", [1, pytest.param(8, marks=pytest.mark.slow)])
def test_the_campaign_ends_near_level_ten(seeds):
    runs = [campaign(seed) for seed in range(seeds)]
    assert [len(run) for run in runs] == [6] * seeds
    assert mean(run[-1].level for run in runs) >= 8.5
