from games.farm.model.farm import BOARD, CARPENTER, FIND, JETTY, SITE, SOIL, WELL
from lantern.core.pad import A
from lantern.core.rules import PLAYING, WON


def test_holding_a_buys_until_the_gold_runs_out(hand):
    hand.visit(0).pick("potato seed").run(60, A)
    assert (hand.count("potato seed"), hand.farm.gold) == (3, 400)
    assert hand.scene.answer == b"Not enough gold"


def test_prices_fall_with_each_sale_and_recover(hand):
    wheat = hand.items.find("wheat")
    hand.give("wheat", 10).give("radish").visit(0).pick("wheat", b"Sell", 11)
    assert hand.listed() == ["Radish", "Wheat", "Radish seed"]  # and no tool
    assert hand.farm.gold - 2500 == sum(450 * percent // 100 for percent in range(100, 80, -2))
    assert hand.scene.answer == b"You have none left"
    demands = [hand.close().sleep().farm.demand[wheat] for _ in range(7)]
    assert demands == [83, 86, 89, 92, 95, 98, 100]


def test_better_tools_replace_the_old_and_work_nine_cells(hand):
    hand.farm.gold, middle = 20_000, hand.plot + 46
    hand.visit(0).pick("wide_hoe").pick("rain_can").pick("big_can")
    assert (hand.scene.answer, hand.farm.gold) == (b"You have that, or better", 7000)
    patch = [middle + row + column for row in (-40, 0, 40) for column in (-1, 0, 1)]
    hand.close().go(middle).press(A)
    assert {hand.cells[cell] for cell in patch} == {SOIL}
    for cell in patch:
        hand.sow("wheat", cell)
    assert hand.go(middle).press(A).farm.water == 400 - 45


def test_the_board_has_three_mixed_orders_which_pay_extra_once(hand):
    farm = hand.sleep().farm
    assert [len(set(order.needs)) for order in farm.orders] == [2, 2, 2]
    wanted = list(zip(farm.orders[0].needs, farm.orders[0].counts, strict=True))
    assert hand.do(hand.hands.use(BOARD)).press(A).scene.answer == b"You do not have it all yet"
    for item, count in wanted:
        farm.give(item, 2 * count)
    worth = sum(hand.items.price[item] * count for item, count in wanted)
    assert (hand.press(A, A).farm.gold, hand.medals) == (2500 + 2 * worth, ["order"])
    assert len(hand.close().sleep().farm.orders) == 3


def test_the_fair_judges_the_kinds_in_season_once(hand):
    for name in ("radish", "wheat", "potato", "perch", "shell", "egg", "pumpkin"):
        hand.give(name)
    assert hand.do(hand.hands.use(BOARD)).pick(-1).scene.name == "board"
    assert "a silver ribbon" in hand.close().skip_to(10).do(hand.hands.use(BOARD)).pick(-1).words()
    hand.close().do(hand.hands.use(BOARD)).pick(-1)
    assert (hand.farm.gold, list(hand.farm.ribbons)) == (5500, [2, 0, 0, 0])


def test_a_request_is_told_granted_and_rewarded(hand):
    assert "Tobin would like a word" in hand.visit(0).close().wake()
    assert "radish stew" in hand.go(13 * 40 + 33).press(A).words()
    assert "would like a word" not in hand.close().wake()
    hand.close().visit(0, True).pick(0)
    assert hand.scene.answer == b"You do not have it all yet"
    assert "I was the cook" in hand.give("radish", 5).press(A).words()
    assert (hand.farm.gold, hand.count("radish"), hand.count("strawberry seed")) == (4500, 1, 3)


def test_the_next_request_waits_for_its_day_and_for_friendship(hand):
    hand.visit(0).close().sleep().give("radish", 4).visit(0, True).pick(0).close()
    hand.farm.friendship[0] = 10
    assert "would like a word" not in hand.skip_to(9).wake()
    assert "Tobin would like a word" in hand.wake()
    hand.farm.friendship[0] = 9
    assert "would like a word" not in hand.wake()


def test_one_present_a_day_and_a_loved_one_counts_more(hand):
    hand.give("shell", 2).give("egg").visit(1, True).pick("shell", times=2)
    assert (hand.farm.friendship[1], hand.count("shell")) == (2, 1)
    assert "Real food" in hand.close().sleep().visit(1, True).pick("egg").words()
    assert hand.farm.friendship[1] == 6


def test_what_a_friend_wants_out_of_season_can_be_bought(hand):
    hand.visit(0).close().skip_to(11).visit(0).pick("radish")
    assert (hand.count("radish"), hand.farm.gold) == (1, 2500 - 3 * 270)


def test_villagers_keep_habits(hand):
    assert len({hand.sleep().land.where(CARPENTER)[0] for _ in range(4)}) == 3


def test_a_building_has_its_day_and_its_price_and_shows_on_the_map(hand):
    assert hand.do(hand.hands.use(SITE)).press(A).scene.answer == b"Wren is still drawing that one"
    hand.close().skip_to(3).do(hand.hands.use(SITE)).press(A).close()
    assert (hand.farm.gold, len(hand.land.where(WELL)), hand.land.where(SITE)) == (500, 1, [])
    assert "Well" not in hand.visit(1).listed()


def test_the_almanac_fills(hand):
    assert set(hand.choose("Almanac").listed()) == {"? ? ?"}
    assert hand.close().give("cod").choose("Almanac").listed()[0] == "Cod"
    assert hand.scene.page.title == b"Goods 1/28"


def test_the_boat_needs_friends_and_then_goes_somewhere(hand):
    hand.farm.gold = 280_000
    assert hand.visit(0).pick("boat").scene.answer == b"First help all three villagers"
    hand.farm.granted[:] = 4, 4, 4
    assert "THE END" in hand.close().sleep().visit(0).pick("boat").run(30).words()
    assert (hand.game.outcome, hand.farm.gold, hand.saved) == (WON, 10_000, hand.game.save())
    hand.close()
    assert (hand.game.outcome, hand.hands.route([hand.land.house])) == (PLAYING, [])
    assert hand.do(hand.hands.use(FIND)).count("pearl") == 1
    hand.do(hand.hands.use(JETTY))
    assert "Starfruit seed" in hand.sleep().visit(0).listed()
