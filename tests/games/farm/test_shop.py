import pytest

from games.farm.model.land import SOIL
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B
from lantern.core.rules import PLAYING, WON


def test_the_farmer_stands_still_while_he_trades(hand):
    hand.do(hand.hands.walk([hand.farm.land.merchant - 1]))
    assert hand.hint() == "\a Talk to the merchant"
    place = hand.farm.x, hand.farm.y
    assert "Ahoy" in hand.press(A).run(9, LEFT).words()
    hand.do(hand.hands.read()).press(DOWN, UP)
    assert [hand.press(way).game.scene.selling for way in (RIGHT, LEFT)] == [True, False]
    assert (hand.farm.x, hand.farm.y) == place
    assert hand.press(B).game.scene.name == "island"


def test_a_held_from_the_dialogue_buys_nothing(hand):
    hand.do(hand.hands.walk([hand.farm.land.merchant - 1])).press(A, A).run(60, A)
    assert hand.game.scene.name == "shop"
    assert hand.farm.gold == 3500


def test_holding_a_buys_until_the_gold_runs_out(hand):
    hand.shop().trade("Wheat seed").run(60, A)
    assert (hand.count("Wheat seed"), hand.farm.gold) == (3, 500)
    assert hand.game.scene.refusal == b"Not enough gold"


def test_a_full_bag_is_refused_and_costs_nothing(hand):
    hand.give("Radish", 99 * 18).shop().trade("Wheat seed")
    assert (hand.game.scene.refusal, hand.farm.gold) == (b"Your bag is full", 3500)


@pytest.mark.parametrize(("name", "price"), [("Wheat", 500), ("Potato", 700), ("Potato seed", 750)])
def test_what_is_sold_vanishes_at_zero(hand, name, price):
    hand.give(name).shop(selling=True).trade(name).press(A)
    assert (hand.farm.gold, hand.game.scene.refusal) == (3500 + price, b"You have none left")
    assert not any(hand.farm.bag.items[2:])


def test_tools_cannot_be_sold(hand):
    hand.shop(selling=True).trade("Can")
    assert (hand.game.scene.refusal, hand.count("Can")) == (b"Tools cannot be sold", 1)


def test_better_tools_replace_the_old_and_work_nine_cells(hand):
    hand.farm.gold = 20_000
    hand.shop().trade("Big can")
    assert (hand.count("Can"), hand.farm.water) == (0, 60)
    hand.trade("Wide hoe").trade("Rain can").trade("Big can")
    assert (hand.game.scene.refusal, hand.farm.gold) == (b"You have that, or better", 4500)
    middle = hand.plot + 46
    patch = [middle + row + column for row in (-40, 0, 40) for column in (-1, 0, 1)]
    hand.press(B).use("hoe", middle)
    assert {hand.cells[cell] for cell in patch} == {SOIL}
    hand.give("Wheat seed", 9)
    for cell in patch:
        hand.use("Wheat seed", cell)
    assert hand.use("can", middle).farm.water == 180 - 45
    assert all(hand.cells[cell] & 1 for cell in patch)


def test_an_order_pays_extra_once(hand):
    farm = hand.sleep().farm
    price, count = farm.items.price[farm.order], farm.order_count
    name = farm.items.name[farm.order].decode()
    hand.give(name, count - 1).shop(selling=True).press(A)
    assert (hand.game.scene.refusal, farm.gold) == (b"You have too few for the order", 3500)
    hand.give(name, count + 1).press(A, A)
    assert (farm.gold, hand.count(name)) == (3500 + price * count * 3 // 2, count)
    assert hand.press(B).sleep().farm.order


def test_an_order_leaves_time_to_grow_it_and_then_lapses(hand):
    farm = hand.sleep().farm
    days = farm.order_days
    assert days > len(farm.crops.growth[farm.items.crop[farm.order]])
    left = [hand.sleep().farm.order_days for _ in range(days)]
    assert left[:-1] == list(range(days - 1, 0, -1))
    assert left[-1] > 1


def test_a_ruined_farmer_is_given_one_seed(hand):
    hand.farm.gold = 2500
    assert "seed, free" in hand.shop().trade("Big can").press(B).words()
    hand.do(hand.hands.read()).shop().press(B)
    assert hand.count("Wheat seed") == 1
    assert hand.use("Wheat seed").sleep().count("Wheat seed") == 0


def test_the_boat_is_the_ending_and_play_goes_on(hand):
    hand.farm.gold = 125_000
    assert "THE END" in hand.shop().trade("The boat").run(5).words()
    assert (hand.game.outcome, hand.farm.gold) == (WON, 5000)
    assert hand.saved
    hand.do(hand.hands.read()).shop().trade("The boat").press(B).sleep()
    assert (hand.game.outcome, hand.farm.gold, hand.farm.day) == (PLAYING, 5000, 2)


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1)])
@pytest.mark.parametrize("pixels", [25, 26])
def test_the_merchant_hears_from_the_same_distance_on_every_side(hand, way, pixels):
    row, column = divmod(hand.land.merchant, hand.land.columns)
    hand.farm.x, hand.farm.y = column * 16 + 8 + way[0] * pixels, row * 16 + 8 + way[1] * pixels
    assert ("Talk to the merchant" in hand.run(1).hint()) == (pixels == 25)
