import pytest

from games.survival.model import items
from games.survival.model.land import POND, SEA
from lantern.core.pad import DOWN, LEFT, RIGHT, A, B

BRAMBLE = 12


@pytest.mark.parametrize(
    ("name", "after"),
    [("Blackberries", [57, 50, 50]), ("Orange", [78, 60, 50]), ("Coffee", [50, 58, 90])],
)
def test_eating_gives_the_tables_points(castaway, name, after):
    player = castaway().alone().give(name, 2).set_points(50, 50, 50).press(A)
    assert (player.points(), player.count(name)) == (after, 1)


def test_a_full_contestant_does_not_eat(castaway):
    player = castaway().alone().give("Blackberries", 3).press(A)
    assert (player.count("Blackberries"), player.events[-1]) == (3, "deny")


def test_each_bar_is_capped(castaway):
    player = castaway().alone().give("Orange").set_points(80, 50, 50).press(A)
    assert player.points() == [100, 60, 50]


def test_there_are_twelve_consumables(castaway):
    player = castaway()
    assert sum(items.edible(player.state, item) for item in range(len(player.game.items))) >= 12


def test_a_pond_and_a_canteen(castaway):
    player = castaway().alone().set_points(50, 10, 50)
    player.cells[player.cell(0, 1)] = POND
    assert player.press(A).points()[1] == 35
    player.press(B, A, RIGHT, RIGHT)  # take the canteen, fill it and turn away
    player.set_points(50, 10, 50).press(A, A, A)
    assert player.points()[1] == 85
    assert (player.press(A).points()[1], player.events[-1]) == (85, "deny")
    assert player.press(DOWN, A).bag.extras[1] == 3


def test_plants_are_picked_bare_and_regrow_slowly(castaway):
    player = castaway().alone()
    bush = player.cell(0, 1)
    player.cells[bush] = BRAMBLE
    assert player.press(A).count("Blackberries") == 3
    assert player.cells[bush] == BRAMBLE + 1
    patch = [player.cell(across, down) for across in range(-7, 8) for down in range(-4, 0)]
    for cell in patch:
        player.cells[cell] = BRAMBLE
        player.state.land.set_picked(cell, 1)
    player.run(4000)  # most of a day
    assert 3 < sum(player.cells[cell] == BRAMBLE for cell in patch) < len(patch) // 2


def test_the_weight_limit_refuses_and_nothing_is_lost(castaway):
    player = castaway().alone().give("Stone", 11)
    player.cells[player.cell(0, 1)] = BRAMBLE
    assert items.weight(player.state) == player.game.kinds.carry[player.hero.kind] == 500
    player.press(A)
    assert (player.count("Blackberries"), player.count("Stone")) == (0, 11)
    assert (player.events[-1], player.cells[player.cell(0, 1)]) == ("deny", BRAMBLE)


def test_what_is_dropped_can_be_picked_up(castaway):
    player = castaway().alone().give("Orange", 3).open().press(DOWN, A, RIGHT, RIGHT, A, B)
    assert (player.count("Orange"), player.lying("Orange")) == (0, 3)
    assert (player.press(A).count("Orange"), player.lying("Orange")) == (3, 0)


def test_a_stone_flies_lands_and_is_picked_up(castaway):
    player = castaway().alone().give("Stone").press(RIGHT, A).run(20)
    assert (player.count("Stone"), player.events[-1]) == (0, "land")
    assert player.press(A).count("Stone") == 0
    assert player.run(26, RIGHT).press(A).count("Stone") == 1


@pytest.mark.parametrize(
    ("row", "name", "takes"),
    [
        (0, "Spear", {"Stick": 1, "Stone": 1}),
        (1, "Fishing rod", {"Stick": 2, "Vine": 1}),
        (2, "Campfire", {"Stick": 2, "Stone": 1}),
        (3, "Shelter", {"Stick": 4, "Vine": 2}),
        (12, "Harpoon", {"Spear": 1, "Hide": 1, "Stone": 1}),
    ],
)
def test_crafting_takes_its_items_once(castaway, row, name, takes):
    player = castaway().alone()
    for item, count in takes.items():
        player.give(item, count)
    player.open(1).press(*[DOWN] * row, A, A)
    assert (player.count(name), player.events[-1]) == (1, "deny")
    assert not any(map(player.count, takes))


def test_cooking_needs_a_burning_fire(castaway):
    player = castaway().alone().give("Raw meat", 2).open(1).press(*[DOWN] * 4, A, B)
    assert player.count("Roast") == 0
    player.give("Campfire").press(A, B, B)
    player.bag.selected = 0
    assert player.press(A).count("Roast") == 1
    player.run(2400).set_points(50, 50, 50).press(
        A
    )  # the fire is out, so the other piece is eaten raw
    assert (player.count("Roast"), player.count("Raw meat")) == (1, 0)


def test_fishing_takes_timing_and_empties_the_spot(castaway):
    player = castaway().alone().give("Fishing rod")
    player.cells[player.cell(0, 1)] = SEA
    assert player.press(A, A).count("Raw fish") == 0  # too early
    assert player.press(A).run(150).state.bite == 0  # too late
    player.press(A).events.clear()
    while "nibble" not in player.events:
        player.run(1)
    assert player.run(10).press(A).count("Raw fish") == 1
    assert player.press(A).events[-1] == "deny"


def seconds_to_spoil(player, slot):
    while player.bag.items[slot] != player.item("Spoiled food") and player.state.clock < 9000:
        player.state.day = 9  # so that no dawn or caller comes between
        player.set_points(99, 99, 99).run(1).quiet()
    return player.state.clock // 30


def test_nothing_spoils_by_default(castaway):
    assert seconds_to_spoil(castaway().alone().give("Raw fish"), 0) == 300


def test_food_lasts_its_time_within_a_tenth(castaway):
    times = {seconds_to_spoil(castaway(n, rot=1).alone().give("Raw fish"), 0) for n in range(8)}
    assert len(times) > 4
    assert min(times) >= 108
    assert max(times) <= 132


def test_spoiled_food_is_refused_and_oranges_keep(castaway):
    player = castaway(rot=2).alone().give("Orange").give("Raw fish")
    seconds_to_spoil(player, 2)
    player.set_points(50, 50, 50).open().press(DOWN, A, LEFT, LEFT, A)
    assert (player.points()[0], player.events[-1], player.count("Orange")) == (50, "deny", 1)


def test_fresh_food_does_not_join_an_old_stack(castaway):
    player = castaway(rot=1).alone().give("Raw fish").run(900).give("Raw fish")
    assert list(player.bag.counts[:3]) == [1, 1, 1]


@pytest.mark.parametrize(("rot", "spreads"), [(1, False), (2, True)])
def test_rot_spreads_only_to_neighbours(castaway, rot, spreads):
    player = castaway(rot=rot).alone().give("Raw fish").give("Spoiled food").give("Raw meat")
    assert (seconds_to_spoil(player, 3) < 60) == spreads
    assert seconds_to_spoil(player, 0) >= 108


def test_what_grows_underfoot_comes_before_what_is_ahead_unless_it_is_bare(castaway):
    player = castaway().alone()
    player.cells[player.cell()] = player.cells[player.cell(0, 1)] = BRAMBLE
    assert player.press(A).cells[player.cell()] == BRAMBLE + 1
    assert player.press(A).count("Blackberries") == 6


def test_a_thing_in_flight_cannot_be_taken_but_one_on_the_ground_can(castaway):
    player = castaway().alone().give("Stone")
    player.press(A, A)
    assert (player.count("Stone"), player.lying("Stone")) == (0, 1)
    items.lay(player.state, player.item("Orange"), 1, 0, player.hero.x, player.hero.y)
    assert player.press(A).count("Orange") == 1 and player.state.flight


@pytest.mark.parametrize(("first", "second"), [("Shelter", "Campfire"), ("Campfire", "Shelter")])
def test_a_cell_takes_one_part_of_a_camp(castaway, first, second):
    player = castaway().alone().give(first).press(A).give(second).press(A)
    assert (player.count(first), player.count(second)) == (0, 1)


def test_a_stick_adds_half_a_fires_time(castaway):
    player = castaway().alone().give("Campfire").press(A)
    until = player.state.fire_until
    assert player.give("Stick").press(A).state.fire_until == until + 1200


@pytest.mark.parametrize("way", [(0, 1), (0, -1), (1, 0), (-1, 0)])
@pytest.mark.parametrize("cells", [1, 2])
def test_a_fire_cooks_from_the_next_cell_and_no_further(castaway, way, cells):
    player = castaway().alone().give("Campfire").press(A).give("Raw meat")
    player.hero.x += way[0] * cells * 16
    player.hero.y += way[1] * cells * 16
    assert player.press(A).count("Roast") == (cells == 1)


@pytest.mark.parametrize("need", ["food", "hydration", "stimulant"])
def test_whatever_fills_one_bar_can_be_eaten(castaway, edited, need):
    folder = edited("items.toml", "[orange]", f"[gum]\nicon = 2\n{need} = 9\n\n[orange]")
    player = castaway(folder=folder).alone().give("Gum").set_points(50, 50, 50).press(A)
    assert sorted(player.points()) == [50, 50, 59]


@pytest.mark.parametrize(("name", "sound"), [("Orange", "eat"), ("Coffee", "drink")])
def test_food_and_drink_sound_different(castaway, name, sound):
    assert castaway().alone().give(name).set_points(50, 50, 50).press(A).events[-1] == sound
