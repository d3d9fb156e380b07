import pytest

from games.farm.model import farm as model
from games.farm.model.farm import FIND, GRASS, SHALLOWS, SOIL, WITHERED
from games.farm.model.sites import put_up
from games.farm.scenes import fishing
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B


def test_a_takes_the_right_tool_for_each_step(hand):
    hand.go(hand.plot + 5)
    hints = [hand.hint()] + [hand.press(A).hint() for _ in range(3)]
    assert hints == ["\a Till", "\a Sow Radish", "\a Water Radish", "Radish  Nights to go: 2"]
    assert (hand.count("radish seed"), hand.farm.water) == (3, 55)
    assert (hand.press(A).events[-1], len(hand.growing())) == ("deny", 1)


def test_the_farmer_always_comes_to_rest_in_the_middle_of_the_marked_cell(hand):
    hand.go()
    for ticks, way in enumerate((RIGHT, DOWN, LEFT | UP, UP, RIGHT, LEFT) * 2, 1):
        hand.run(ticks, way).run(12)
        row, column = divmod(hand.farmer.cell, 40)
        assert (hand.farm.x, hand.farm.y) == (16 * column + 8, 16 * row + 8)


@pytest.mark.parametrize("ticks", range(1, 6))
def test_a_farmer_who_goes_to_bed_in_mid_step_wakes_in_the_middle_of_a_cell(hand, ticks):
    assert hand.run(ticks, LEFT).run(1, A).scene.name == "night"
    row, column = divmod(hand.close().farmer.cell, 40)
    assert (hand.farm.x, hand.farm.y) == (16 * column + 8, 16 * row + 8)


def test_walls_and_the_sea_block_and_the_bedroom_has_no_hint(hand):
    assert (hand.hint(), hand.run(60, UP).farm.y >> 4, hand.hint()) == ("", 8, "")
    assert hand.go(14 * 40 + 10).run(90, DOWN | LEFT).run(9).cells[hand.farmer.cell] < 24


def test_b_skips_what_is_empty(hand):
    hand.give("potato seed").give("kale seed").go()
    chosen = [hand.items.name[hand.press(B).farmer.hotbar.seed] for _ in range(3)]
    assert chosen == [b"Potato", b"Kale", b"Radish"]
    assert hand.press(B, B).hint() == "\a Sow Radish"  # as kale is out of season
    assert hand.press(B | UP).scene.name == "book"


def test_holding_a_goes_on_with_one_chore(hand):
    hand.go(hand.plot + 3).run(1, A).run(18, A | RIGHT).run(1)
    assert list(hand.cells[hand.plot + 3 : hand.plot + 8]) == [SOIL] * 4 + [GRASS]
    hand.run(1, A).run(60, A | LEFT)
    assert (len(hand.growing()), hand.cells[hand.plot - 1]) == (4, GRASS)


def test_the_first_can_waters_twelve_and_the_lake_fills_it(hand):
    for cell in range(hand.plot, hand.plot + 13):
        hand.sow("wheat", cell).press(A)
    assert (hand.farm.water, hand.hint()) == (0, "The can is empty: to the lake!")
    assert hand.do(hand.hands.walk(hand.land.where(SHALLOWS))).farm.water == 60


@pytest.mark.parametrize(
    ("name", "nights", "counts"), [("radish", 2, {2}), ("wheat", 3, {3}), ("potato", 4, {3, 4})]
)
def test_a_crop_ripens_and_leaves_soil(hand, name, nights, counts):
    assert hand.sow(name).ripen() == nights
    assert hand.sleep().sleep().sleep().sleep().go().press(A).count(name) in counts
    assert (hand.cells[hand.plot], hand.medals) == (SOIL, ["harvest"])


def test_strawberries_bear_again_while_in_season(hand):
    assert (hand.sow("strawberry").ripen(), hand.press(A).ripen()) == (5, 2)
    assert (hand.skip_to(21).go().press(A).count("strawberry"), hand.growing()) == (8, {})


def test_a_dry_crop_wilts_says_so_and_then_dies(hand):
    hand.sow("wheat").sow("wheat", hand.plot + 1)
    assert "Wilting, for want of water: 2" in hand.wake()
    assert hand.sleep().go().hint() == "\a Water the wilting Wheat"
    assert "Died of thirst: 1" in hand.press(A).wake()
    assert hand.growing() == {hand.plot: ("wheat", 1, model.DRY)}
    assert hand.cells[hand.plot + 1] == WITHERED
    assert hand.go(hand.plot + 1).press(A).cells[hand.plot + 1] == SOIL


def test_a_harvest_is_counted_and_a_goes_on_to_what_is_ahead(hand):
    hand.sow("radish").ripen()
    hand.cells[hand.land.beside(hand.plot, hand.farm.facing)] = model.MERCHANT
    assert hand.press(A).hint() == "Radish +2"
    assert hand.press(A).scene.face == "tobin"


def test_any_plant_can_be_uprooted(hand):
    assert hand.sow("strawberry").press(B | DOWN).run(9).cells[hand.plot] == SOIL
    assert hand.farmer.cell == hand.plot


def test_rain_waters_what_grows_and_what_is_sown_that_day(hand):
    hand.sow("wheat").farm.start.rain = b"\x64"
    assert "Showers" in hand.wake()
    hand.sow("potato", hand.plot + 5)
    assert [state for *_, state in hand.growing().values()] == [model.WET] * 2


def test_each_season_has_its_own_tune_picture_and_seed(hand):
    seen = []
    for day in (2, 11, 21, 31, 41):
        hand.skip_to(day)
        seen.append((hand.game.tune, *[n for n in hand.visit(0).listed() if "seed" in n]))
        hand.close()
    assert len({row[0] for row in seen}) == len({row[1:] for row in seen}) == 4
    assert len({name for row in seen for name in row[1:]}) == 12
    assert hand.progress == "Spring 1, year 2"


def test_the_well_the_sprinklers_and_the_greenhouse_each_spare_a_chore(hand):
    under_glass, far = 10 * 40 + 4, hand.plot + 4 * 40
    assert hand.hands.route([under_glass]) == []
    for kind in (0, 3, 4):
        put_up(hand.farm, kind)
    hand.sow("wheat").sow("wheat", far).sow("leek", under_glass).farm.water = 0
    states = {cell: crop[1:] for cell, crop in hand.sleep().sleep().growing().items()}
    assert states == {hand.plot: (1, 1), under_glass: (1, 1), far: (0, model.PARCHED)}
    assert hand.farm.water == 60


def test_the_bridge_leads_to_apples_once_a_day(hand):
    assert hand.hands.route(hand.land.where(model.APPLES)) == []
    put_up(hand.farm, 5)
    assert hand.do(hand.hands.use(model.APPLES)).press(A, A).count("apple") == 2
    assert hand.sleep().do(hand.hands.use(model.APPLES)).count("apple") == 4


def test_animals_answer_to_care(hand):
    put_up(hand.farm, 1)
    put_up(hand.farm, 2)
    eggs = []
    for _ in range(5):
        hand.do(hand.hands.use(model.COOP)).press(A).do(hand.hands.use(model.BARN)).sleep()
        eggs.append(hand.count("egg") - sum(eggs))
    assert (eggs, hand.count("milk"), hand.medals) == ([1, 2, 2, 3, 3], 8, ["love"])
    assert list(hand.sleep().sleep().farm.love) == [3, 3]


def test_things_wash_up_each_night(hand):
    before = len(hand.sleep().land.where(FIND))
    hand.do(hand.hands.use(FIND))
    assert sum(map(hand.count, ("shell", "driftwood", "sea_glass"))) == 1
    assert (before, len(hand.land.where(FIND))) == (4 + 2, 3 + 2)  # two lie on Star Isle


def test_fishing_needs_a_rod_and_gives_three_fish_of_the_season(hand):
    lake = hand.land.where(SHALLOWS)
    assert "Isbel" in hand.do(hand.hands.walk(lake)).hint()
    hand.visit(2).close().skip_to(11).do(hand.hands.walk(lake))
    for _ in range(3):
        hand.do(hand.hands.fish())
    assert (hand.count("perch") + hand.count("carp"), hand.hint()) == (3, "No more will bite today")


def test_tapping_wildly_loses_the_fish(hand):
    hand.visit(2).close().do(hand.hands.walk(hand.land.where(SHALLOWS))).press(A)
    while hand.scene.state == fishing.WAITING:
        hand.run(1)
    assert hand.press(*[A] * 5).scene.state == fishing.LOST
    assert (hand.farm.casts, any(hand.farm.demand)) == (2, False)


def test_a_farmer_with_nothing_can_start_again_in_any_season(hand):
    for day in (5, 15, 25, 35):
        hand.farm.gold, hand.farm.day, hand.farm.stock[:] = 0, day, [0] * len(hand.items)
        assert "free seeds" in hand.wake()
        assert hand.go().hint().startswith("\a Sow")
    assert "free seeds" not in hand.wake()


def test_the_riddle_deciphers_and_leads_to_gold_once(farmhand):
    hand = farmhand().press(A, UP, UP, A)
    assert "RINGS" not in hand.words()
    assert "DIG AT MY FOOT" in hand.press(*[LEFT] * 7).words()
    chest = hand.press(B, DOWN, DOWN).start().land.chest
    assert hand.sow("radish", chest).press(B | DOWN).farm.gold == 7500
    assert hand.medals == ["treasure"]
