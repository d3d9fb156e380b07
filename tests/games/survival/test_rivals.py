import pytest

from games.survival import bot
from games.survival.model.run import HOUR
from lantern.core.pad import DOWN, LEFT, UP, A

GAVIN, PRISCILLA = 0, 1


def talk(player, seat, new_day=True):
    player.beside(seat)
    player.state.met *= not new_day
    return player.press(A)


def test_two_different_rivals_keep_near_and_others_take_their_place(castaway):
    player, close, seen = castaway(), 0, set()
    run, hero = player.state, player.hero
    for held in bot.play(player.game):
        player.run(1, held)
        near = [one.seat for one in run.near if one.x]
        assert len(set(near)) == len(near) == len({one.cell() for one in run.near if one.x})
        in_view = [one for one in run.near if abs(one.x - hero.x) < 80 and abs(one.y - hero.y) < 44]
        close, seen = close + bool(in_view), seen | {one.seat for one in in_view}
        if run.day == 3:
            break
    assert len(seen) > 6 and close > player.ticks // 3


def test_a_rival_picks_what_the_contestant_could_have_and_is_fed_by_it(castaway):
    player = castaway().alone()
    bramble, near = player.cell(-2), player.state.near
    player.beside(GAVIN, 48)
    player.cells[bramble], player.state.levels[0] = 12, 50
    while player.cells[bramble] == 12:
        assert player.run(1).set_points(99, 99, 99).ticks < 2800
    assert min(one.away(player.hero.x - 32, player.hero.y) for one in near) <= 16
    assert "stolen" in player.events and player.state.levels[0] > 50


def test_a_trade_is_a_swap_and_a_snatch_is_remembered(castaway):
    player = castaway().alone().give("Blackberries", 2)
    assert talk(player, GAVIN).asked() == [b"Not now", b"Snatch it", b"Trade"]
    player.press(UP, A).hear()
    assert (player.count("Spear"), player.count("Blackberries")) == (1, 0)
    assert talk(player, GAVIN).asked() == [b"Not now", b"Snatch it"]
    player.press(DOWN, A).hear()
    assert "unfollowing" in talk(player, GAVIN).hear() and player.count("Spear") == 2
    assert b"Give chase" in talk(player.give("Orange"), GAVIN).asked()


def test_help_makes_a_friend_who_brings_one_gift_a_day(castaway):
    player = castaway().alone().give("Orange")
    player.state.levels[0] = 10
    assert b"Give Orange" in talk(player, GAVIN).asked()
    player.press(DOWN, A).hear()
    assert (player.state.levels[0], player.medals) == (38, ["friend"])
    player.state.levels[0] = 100
    talk(player, GAVIN).hear()
    assert "every episode" in talk(player, GAVIN, new_day=False).hear()
    assert player.count("Spear") == 1


@pytest.mark.parametrize(("answer", "left"), [((A,), 2), ((DOWN, A), 4)])
def test_a_thief_takes_half_unless_chased(castaway, answer, left):
    player = castaway().alone().give("Orange", 4)
    player.state.trust[PRISCILLA] = -2
    assert talk(player, PRISCILLA).asked() == [b"Let it go", b"Give chase"]
    player.press(*answer).hear()
    assert player.count("Orange") == left


@pytest.mark.parametrize(("held", "scene"), [(0, "host"), (LEFT, "island")])
def test_a_rival_comes_for_a_word_at_eleven_and_can_be_outrun(castaway, held, scene):
    player = castaway().alone().at(2, 5)
    player.state.clock -= 1
    player.beside(GAVIN, 64, 0)
    player.state.near.reverse()
    assert player.run(50, held).scene == scene


def test_rivals_sleep_at_night(castaway):
    player = castaway().alone().at(1, 16)
    rival = player.beside(GAVIN)
    place = rival.x, rival.y
    assert player.run(HOUR).press(A).scene == "island"
    assert rival.rest and (rival.x, rival.y) == place


def test_a_rival_leaves_when_a_need_runs_out(castaway):
    player = castaway().alone().at(9, 1)
    player.state.levels[1], player.state.grit[:] = 1, bytes(9)
    assert "Gavin has run out of water" in player.run(300).hear()
    assert player.state.rivals == list(range(1, 9))
    assert GAVIN not in [one.seat for one in player.run(12).state.near if one.x]
