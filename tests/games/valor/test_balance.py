"""The bots' results. The README has the commands that print them all."""

import random
from statistics import mean

import pytest

from games.valor.bots import campaigns
from games.valor.bots.balance import skirmish
from games.valor.bots.campaigns import PALADINS, SORCERERS, WARRIORS
from games.valor.bots.plans import rushing, waiting
from games.valor.bots.tactics import habit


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


@pytest.mark.parametrize("seeds", [3, pytest.param(100, marks=pytest.mark.slow)])
def test_habit_wins_no_campaign_and_few_of_its_later_battles(seeds):
    assert max(campaigns.run(seed, habit, WARRIORS).won for seed in range(seeds)) < 9
    assert mean(campaigns.later_wins(range(seeds))) < 0.1


def test_reading_the_marks_finishes_a_campaign():
    assert campaigns.run(0, party=(0, 3, 6)).won == 9


@pytest.mark.slow
def test_reading_the_marks_finishes_most_campaigns_but_not_all():
    assert 0.6 <= mean(campaigns.run(seed).won == 9 for seed in range(100)) <= 0.9


@pytest.mark.slow
@pytest.mark.parametrize("kind", [WARRIORS, SORCERERS, PALADINS])
def test_no_class_is_needed_or_useless_in_the_campaign(kind):
    others = [row for row in range(9) if row not in kind]
    assert mean(campaigns.run(seed, party=kind).won == 9 for seed in range(20)) >= 0.4
    parties = [random.Random(seed).sample(others, 3) for seed in range(20)]
    assert mean(campaigns.run(s, party=party).won == 9 for s, party in enumerate(parties)) >= 0.5
