"""Who wins, by buttons alone. The slow tests print the README's figures."""

from collections import Counter
from functools import partial

import pytest

from games.stars.bots.habits import HABITS
from games.stars.bots.rower import WEAK, row
from games.stars.rules import CLASSIC, FESTIVAL, NIGHTS
from tests.games.stars.rounds import night, play_round, play_through

weak = partial(row, skill=WEAK)


def test_the_bot_finishes_the_nights():
    player = play_through(row, 0)
    assert (player.game.outcome, player.game.nights_won()) == ("won", 11)


def test_the_weak_bot_gets_through_the_first_third_and_not_the_last():
    assert 4 <= play_through(weak, 0).game.nights_won() < 8


@pytest.mark.parametrize("habit", HABITS)
def test_no_habit_wins_a_first_night_or_the_finale(habit):
    assert not any(play_round(night(n, seed), habit).won() for n in (1, 11) for seed in range(3))


@pytest.mark.slow
@pytest.mark.parametrize(("rower", "least", "most"), [(row, 0.6, 1), (weak, 0, 0.05)])
def test_the_rates_of_the_bots(rower, least, most, seeds=40):
    games = [play_through(rower, seed).game for seed in range(seeds)]
    passed = [sum(game.nights_won() > n for game in games) for n in range(11)]
    aces = [sum(game.grades[n] >= 3 for game in games) for n in range(11)]
    print(f"\nof {seeds} runs, each night was won by {passed}, with an A or an S by {aces}")
    assert passed[3] >= 0.8 * seeds and least * seeds <= passed[-1] <= most * seeds
    assert rower is weak or min(aces) > 0
    for mode in (FESTIVAL, CLASSIC):
        times = [play_through(rower, seed, mode).game.records[mode] // 60 for seed in range(seeds)]
        won = sorted(filter(None, times))
        print(f"mode {mode}: {len(won)} won, in {won[0]} to {won[-1]} s")


@pytest.mark.slow
@pytest.mark.parametrize("habit", HABITS)
def test_the_rates_of_the_habits(habit, seeds=100):
    for mode in (NIGHTS, FESTIVAL, CLASSIC):
        games = [play_through(habit, seed, mode).game for seed in range(seeds)]
        won = sum(game.outcome == "won" for game in games)
        print(f"\nmode {mode}: {won} won", Counter(game.nights_won() for game in games))
        assert won < seeds / 10
