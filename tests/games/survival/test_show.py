"""The episodes, the sponsors, the finale and what medals unlock."""

import pytest

from games.survival.bots.styles import balance
from games.survival.rules import Game
from host_sim.testing import Player
from lantern.core.pad import DOWN, RIGHT, UP, A

GAVIN = 0


def test_dawn_is_saved_and_no_episode_repeats(castaway):
    player, episodes = castaway().alone(), set()
    player.state.grit[:] = [99] * 9
    for day in range(1, 10):
        player.at(day, 24).state.clock -= 1
        saved = Player(Game, 0, player.run(2).saved)
        assert saved.progress == f"Day {day}, 10 left standing"
        foretold = player.state.forecast
        player.run(1).hear()
        assert player.state.weather == foretold
        episodes.add(player.state.episode)
    assert len(episodes) == 9


def test_a_crate_wins_the_prize_and_ratings_buy_a_gift(castaway):
    player = castaway().alone()
    run = player.state
    run.episode, run.deed, run.left, run.crate = b"dash", "crate", 1, player.cell(0, 1)
    assert "Pizza x2" in player.press(A).hear()
    assert (player.count("Pizza"), run.ratings, player.medals) == (2, 10, ["challenger"])
    run.ratings = 60
    name = player.at(1, 24).asked()[1][:12].decode().strip()
    had = player.count(name)
    player.press(DOWN, A)
    assert player.count(name) == had + 1
    assert run.ratings == 60 - player.game.items.price[player.item(name)]


@pytest.mark.parametrize(("tries", "outcome"), [(True, "won"), (False, "lost")])
def test_the_finale_takes_balance_and_its_result_waits(castaway, tries, outcome):
    player = castaway().alone().at(5, 24)
    player.state.rivals[:] = [GAVIN]
    player.run(1).hear()
    assert player.play(balance if tries else lambda game: iter([0, A] + [0] * 2000)) == outcome
    assert player.press(*[A] * 14).scene == "result"


def test_a_new_run_asks_before_it_ends_a_saved_one(castaway):
    player = Player(Game, 1, castaway().alone().game.save())
    saved = player.game.run
    assert player.press(DOWN, A, A, A, A, A).game.run is saved
    assert player.press(A, DOWN, A).game.run is not saved


@pytest.mark.parametrize(("medals", "scene"), [(2, "setup"), (3, "dawn")])
def test_three_medals_unlock_the_second_island(medals, scene):
    first = Player(Game)
    for name in ("camper", "matador", "friend")[:medals]:
        first.game.award(name)
    assert first.press(A, DOWN, DOWN, RIGHT, UP, UP, A).scene.name == scene
