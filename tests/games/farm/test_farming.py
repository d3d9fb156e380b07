import itertools

import pytest

from games.farm.model.land import BED, GRASS, PLANTED, SHALLOWS, SOIL
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B


def test_starts_at_home_with_gold_a_hoe_and_a_full_can(hand):
    farm = hand.farm
    assert (farm.land.columns, farm.land.rows) == (40, 32)
    assert (farm.gold, farm.day, farm.water) == (3500, 1, 20)
    assert [farm.items.name[n] for n in farm.bag.items if n] == [b"Hoe", b"Can"]
    assert len(hand.hands.route([hand.cells.index(BED)])) == 2


def test_bed_lake_and_merchant_are_reached_on_foot(hand):
    home_x, home_y = hand.farm.x, hand.farm.y
    assert hand.refill().cells[hand.farmer.cell] == SHALLOWS
    assert hand.farm.y > home_y + 100
    assert hand.shop().game.scene.name == "shop"
    assert hand.farm.x > home_x + 200
    assert hand.press(B).sleep().farm.day == 2


def test_every_tillable_cell_has_a_way_to_it(hand):
    for cell, code in enumerate(hand.cells):
        if code <= SOIL:
            assert hand.hands.route([cell])[-1] == cell


def test_walls_furniture_and_deep_water_block(hand):
    assert hand.run(60, UP).farm.y >> 4 == 8  # the north wall
    assert hand.run(60, RIGHT).farm.x >> 4 == 15  # the shelf
    hand.do(hand.hands.walk([20 * 40 + 16])).run(90, DOWN)
    assert (hand.farm.y >> 4, hand.hint()) == (21, "The lake keeps your can full")
    assert hand.do(hand.hands.walk([14 * 40 + 10])).run(90, LEFT).farm.x >> 4 == 7  # the sea


def test_slides_through_a_door_that_he_only_clips(hand):
    hand.run(8, DOWN).run(4, RIGHT)
    assert hand.run(40, DOWN).farm.y >> 4 > 11


def test_walks_in_one_direction_at_a_time(hand):
    hand.do(hand.hands.walk([hand.plot])).run(1, RIGHT)
    x, y = hand.farm.x, hand.farm.y
    hand.run(5, RIGHT | DOWN)
    assert (hand.farm.x, hand.farm.y) == (x, y + 10)


def test_till_plant_and_water_with_a_hint_for_each_step(hand):
    cell = hand.plot + 5
    hand.give("Wheat seed", 2).do(hand.hands.walk([cell]))
    assert hand.hint() == "\a Till the grass"
    assert "needs the hoe" in hand.press(B).hint()
    assert (hand.press(A).cells[cell], hand.events[-1]) == (GRASS, "deny")
    assert hand.use("hoe", cell).cells[cell] == SOIL
    assert "needs a seed" in hand.hint()
    assert hand.press(B, B).hint() == "\a Plant Wheat seed"
    assert hand.use("Wheat seed", cell).press(A).count("Wheat seed") == 1
    assert "needs the can" in hand.hint()
    assert hand.use("can", cell).press(A).farm.water == 15
    assert hand.hint() == "Watered. Nights until ripe: 3"


def test_an_empty_can_points_to_the_lake_which_fills_it(hand):
    for cell in range(hand.plot, hand.plot + 5):
        hand.sow("Wheat", cell).use("can", cell)
    assert (hand.farm.water, hand.hint()) == (0, "Empty! Refill in the south lake")
    assert not hand.cells[hand.plot + 4] & 1
    assert hand.refill().farm.water == 20


def test_a_dry_crop_waits(hand):
    sown = hand.sow("Wheat").cells[hand.plot]
    assert hand.sleep().sleep().cells[hand.plot] == sown
    assert hand.use("can").sleep().use("can").hint() == "Watered. Nights until ripe: 2"


@pytest.mark.parametrize(
    ("name", "nights", "counts"), [("Wheat", 3, {3}), ("Potato", 4, {3, 4}), ("Pumpkin", 6, {2})]
)
def test_a_crop_ripens_and_leaves_grass(hand, name, nights, counts):
    assert hand.sow(name).ripen() == nights
    assert hand.sleep().use("can").count(name) in counts
    assert hand.cells[hand.plot] == GRASS


def test_potatoes_sometimes_give_a_fourth(hand):
    ripe = hand.land.code_for(hand.crops.find("potato"), 4, 0)
    hand.do(hand.hands.walk([hand.plot]))
    yields = set()
    for _ in range(20):
        hand.cells[hand.plot], before = ripe, hand.count("Potato")
        yields.add(hand.press(A).count("Potato") - before)
    assert yields == {3, 4}


def test_strawberries_bear_again(hand):
    assert hand.sow("Strawberry").ripen() == 5
    assert hand.press(A).ripen() == 2
    assert hand.press(A).count("Strawberry") == 8


def test_a_harvest_into_a_full_bag_is_kept_until_there_is_room(hand):
    hand.sow("Wheat").ripen()
    hand.give("Wheat", 98).give("Radish", 99 * 17).press(A)
    assert hand.count("Wheat") == 99
    gold = hand.farm.gold
    hand.shop(selling=True).trade("Wheat").run(400, A)
    assert (hand.count("Wheat"), hand.farm.gold - gold) == (0, 101 * 500)


def test_holding_a_works_each_new_cell_once(hand):
    hand.do(hand.hands.walk([hand.plot + 3])).run(24, A | RIGHT)
    assert list(hand.cells[hand.plot + 3 : hand.plot + 8]) == [SOIL] * 4 + [GRASS]


def test_rain_waters_what_grows_and_what_is_sown_that_day(hand):
    hand.sow("Wheat").use("can")
    hand.farm.lesson, hand.farm.rain_chance = 5, 100
    assert hand.sleep().sow("Potato", hand.plot + 1).hint() == "Watered. Nights until ripe: 4"
    hand.sleep().sleep().do(hand.hands.walk([hand.plot]))
    assert (hand.hint(), hand.game.tune) == ("\a Harvest Wheat", "rainy")


def test_it_rains_on_some_days(farmhand):
    hand = farmhand().start()
    hand.farm.lesson = 5
    assert 10 <= sum(hand.sleep().farm.raining for _ in range(100)) <= 30


def test_no_crop_is_worse_than_another_on_every_measure(hand):
    def measures(crop):
        seed, stages = crops.seed[crop], len(crops.growth[crop])
        takings = (crops.yield_[crop] + crops.luck[crop] / 100) * crops.price[crop]
        gain = (takings - (0 if crops.again[crop] else seed)) / (crops.again[crop] or stages - 1)
        return (-seed, -stages, gain, gain / seed)

    crops = hand.crops
    assert len(crops) > 5
    for one, other in itertools.permutations(range(1, len(crops)), 2):
        assert any(a > b for a, b in zip(measures(one), measures(other)))


def test_b_works_the_hotbar_and_opens_the_bag(hand):
    bag, x = hand.farm.bag, hand.farm.x
    assert hand.press(B).farm.bag.selected == 1
    hand.run(1, B).run(1, B | LEFT).run(1, B).run(1, B | LEFT).run(1)
    assert (bag.selected, hand.farm.x) == (9, x)
    assert hand.press(B | UP).game.scene.name == "bag"
    hand.press(RIGHT, A, DOWN, A, B)
    assert (hand.game.scene.name, bag.items[10]) == ("island", hand.item("Hoe"))
    assert hand.choose("Bag").game.scene.name == "bag"


def test_the_first_day_leads_through_each_step(farmhand):
    hand = farmhand().press(A, A).run(5).press(A)
    assert "buy some seed" in hand.words()
    hand.start().shop().trade("Wheat seed").press(B)
    assert "Now till" in hand.words()
    hand.do(hand.hands.read()).do(hand.hands.walk([hand.plot + 5]))
    for item, words in (("Hoe", "plant it"), ("Wheat seed", "need water"), ("Can", "sleep")):
        assert words in hand.do(hand.hands.pick(hand.item(item))).press(A).words()
        hand.do(hand.hands.read())
    hand.do(hand.hands.walk([hand.cells.index(BED)])).press(A, A)
    assert "refill in the lake" in hand.words()
    assert hand.cells[hand.plot + 5] > PLANTED


def test_the_riddle_deciphers_and_leads_to_gold_once(farmhand):
    hand = farmhand().press(UP, A)
    assert "RINGS" not in hand.words()
    assert "DIG AT MY FOOT" in hand.press(*[LEFT] * 7).words()
    hand.press(B, DOWN).start()
    chest = hand.farm.land.chest
    assert hand.cells[chest - 40] == 37  # a tree
    assert hand.use("hoe", chest).farm.gold == 8500
    hand.sow("Radish", chest)
    hand.plot = chest
    hand.ripen()
    assert hand.press(A).use("hoe").farm.gold == 8500


def test_one_dry_seed_of_the_first_crop_counts_as_a_crop(hand):
    assert not hand.use("hoe").land.has_crops()
    assert hand.sow("Radish").land.has_crops()
