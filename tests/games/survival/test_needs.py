import pytest

from games.survival.model.run import COLD, HEAT, HOUR, NO_NEED, STORM, Creature
from lantern.core.pad import A, B


def wait_for_the_end(player):
    while player.state.ending == NO_NEED:
        player.run(1).hear()
    return player.state.clock, player.state.ending


@pytest.mark.parametrize(("who", "seconds"), [(0, 150), (1, 170), (2, 120)])
def test_an_idle_contestant_faints_at_the_tables_tick(castaway, who, seconds):
    player = castaway(who=who).alone()
    assert wait_for_the_end(player) == (seconds * 30, 1)
    assert "low" in player.events


@pytest.mark.parametrize(("need", "key"), [(0, "hunger"), (2, "sleep")])
def test_any_bar_ends_the_run_exactly_and_is_named(castaway, edited, need, key):
    folder = edited("creatures.toml", f"{key} = [100, 200]", f"{key} = [97, 13]")
    player = castaway(folder=folder).alone()
    assert wait_for_the_end(player) == (13 * 30, need)
    player.run(100)
    assert (player.game.outcome, player.game.run) == ("lost", None)
    assert key in player.game.scene.words


@pytest.mark.parametrize("clock", [0, 1, 777, 40_001])
@pytest.mark.parametrize("kind", range(1, 9))
def test_sleep_fills_the_bar_in_exactly_the_tables_time(castaway, kind, clock):
    sleeper = Creature(castaway().game.kinds, kind)
    sleeper.rest, sleeper.levels[2] = 1, 0
    span = (60, 45, 70, 30, 80, 30, 40, 50)[kind - 1] * 30
    for tick in range(span):
        assert sleeper.levels[2] < sleeper.full[2]
        sleeper.live(1, clock + tick)
    assert sleeper.levels[2] == sleeper.full[2]


def sleep(player):
    start = player.state.clock
    player.open(4).run(1, A)
    while player.hero.rest:
        player.run(1)
    return (player.state.clock - start) / HOUR


def test_the_sleeper_wakes_when_rested_and_loses_ratings_by_day(castaway):
    player = castaway().alone().set_points(80, 80, 20)
    player.state.ratings = 20
    assert 7 < sleep(player) < 7.3
    assert (player.points(), player.state.ratings) == ([69, 65, 100], 6)


def test_a_shelter_gives_better_sleep(castaway):
    player = castaway().alone().give("Shelter").press(A).set_points(80, 80, 20)
    assert 3.5 < sleep(player) < 3.7
    assert player.points() == [77, 76, 100]


def test_thirst_wakes_the_sleeper(castaway):
    player = castaway().alone().set_points(80, 15, 20)
    assert sleep(player) < 3
    assert player.points()[1] in (10, 11)


@pytest.mark.parametrize(
    ("weather", "hour", "need", "cover"),
    [
        (HEAT, 5, 1, "Sun hat"),
        (STORM, 16, 2, "Shelter"),
        (COLD, 16, 0, "Campfire"),
        (COLD, 16, 0, "Coat"),
    ],
)
def test_weather_takes_a_point_a_second_unless_there_is_cover(castaway, weather, hour, need, cover):
    bare, covered = (castaway().alone().at(1, hour, weather) for _ in range(2))
    covered.give(cover).run(1, A).pad.update(0)
    for player in (bare, covered):
        player.state.clock = hour * HOUR
        player.set_points(80, 80, 80).run(300)
    lost = [a - b for a, b in zip(covered.points(), bare.points(), strict=True)]
    assert lost == [10 * (need == other) for other in range(3)]


def test_nobody_sleeps_out_in_a_storm(castaway):
    player = castaway().alone().at(1, 16, STORM).set_points(80, 80, 40).run(5).open(4).press(A)
    assert (player.hero.rest, player.events[-1]) == (0, "deny")


@pytest.mark.parametrize("points", [(5, 80, 20), (80, 80, 95)])
def test_the_starving_and_the_rested_cannot_sleep(castaway, points):
    player = castaway().alone().set_points(*points).open(4).press(A)
    assert (player.hero.rest, player.events[-1]) == (0, "deny")


def test_b_wakes_the_sleeper(castaway):
    player = castaway().alone().set_points(80, 80, 20).open(4).press(A)
    assert player.hero.rest
    assert not player.press(B).hero.rest


@pytest.mark.parametrize(("points", "warnings"), [(40, 0), (20, 1), (9, 4)])
def test_a_low_bar_warns_every_four_seconds_and_then_every_second(castaway, points, warnings):
    player = castaway().alone().set_points(points, 90, 90)
    assert player.run(120).events.count("low") == warnings
