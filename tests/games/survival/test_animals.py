import pytest

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A


def throw_at(player, name, item):
    animal = player.release(name, 32)
    animal.rest, animal.levels[2] = 1, animal.full[2] // 2  # asleep, so that it stays put
    player.give(item).press(RIGHT).open().press(
        DOWN, A, RIGHT if item == "Orange" else LEFT, A
    ).run(8)
    return animal


@pytest.mark.parametrize(
    ("name", "item", "left"),
    [
        ("Rabbit", "Orange", 2),
        ("Rabbit", "Stone", 0),
        ("Crab", "Stone", 0),
        ("Crab", "Spear", 2),
        ("Boar", "Orange", 10),
        ("Boar", "Stone", 9),
        ("Boar", "Spear", 4),
    ],
)
def test_typed_damage_against_resistances(castaway, name, item, left):
    player = castaway().alone()
    assert throw_at(player, name, item).health == left
    assert (player.lying(item), player.lying("Raw meat")) == (1, 0 if left else 1)


def test_a_rabbit_flees(castaway):
    player = castaway().alone()
    rabbit = player.release("Rabbit", 16)
    player.run(48)
    assert max(abs(rabbit.x - player.hero.x), abs(rabbit.y - player.hero.y)) >= 48


@pytest.mark.parametrize("dodges", [False, True])
def test_a_boar_shows_its_charge_and_can_be_dodged(castaway, dodges):
    player = castaway().alone()
    boar = player.release("Boar", 32)
    while "grunt" not in player.events:
        player.run(1)
    place = boar.x
    assert player.run(12).events.count("bitten") == 0 and boar.x == place
    player.run(10, UP if dodges else 0).run(40)
    assert (player.events.count("bitten"), player.points()[0] < 90) == (not dodges, not dodges)
    assert (player.medals, player.state.ratings) == ((["matador"], 3) if dodges else ([], 0))


def test_a_snare_draws_a_rabbit_and_is_used_up(castaway):
    player = castaway().alone().give("Snare").press(A).run(40, LEFT)
    rabbit = player.release("Rabbit", 160)
    player.run(120)
    assert (rabbit.health, player.lying("Snare"), player.lying("Raw meat")) == (0, 0, 1)
    assert player.medals == ["trapper"]


def test_a_boar_that_charges_over_a_pit_leaves_meat_and_a_hide(castaway):
    player = castaway().alone().give("Spike pit").press(A).run(16, LEFT)
    player.release("Boar", 48).temper = 8
    player.run(80)
    assert (player.lying("Raw meat"), player.lying("Hide")) == (3, 1)


@pytest.mark.parametrize("fire", [False, True])
def test_a_campfire_keeps_a_boar_off(castaway, fire):
    player = castaway().alone()
    if fire:
        player.give("Campfire").press(A)
    player.release("Boar", 80).temper = 50
    assert ("bitten" in player.run(600).events) != fire


@pytest.mark.parametrize("side", [-1, 1])
def test_an_animal_walks_away_from_a_fire(castaway, side):
    player = castaway().alone().give("Campfire").press(A)
    boar = player.release("Boar", 32 * side)
    player.run(30)
    assert (boar.x - player.hero.x) * side > 32 and not boar.temper


def test_an_animal_with_no_water_faints_on_time_and_leaves_meat(castaway):
    player = castaway().alone()
    player.cells[:] = player.cells.replace(b"\4", b"\5")
    rabbit = player.release("Rabbit", 96)
    start = player.ticks
    while rabbit.health:
        player.set_points(99, 99, 99).run(1)
        rabbit.levels[2] = rabbit.full[2]
    assert (player.ticks - start, player.lying("Raw meat")) == (120 * 30, 1)


def test_animals_keep_themselves_alive_by_grazing_drinking_and_sleeping(castaway):
    player = castaway(3).quiet()
    animals, gains = player.state.animals, set()
    for _ in range(800):  # two days, twice what any of them lasts unaided
        before = [(one.health, list(one.levels)) for one in animals]
        player.set_points(99, 99, 99).run(12).state.clock %= 2400
        for one, (health, levels) in zip(animals, before, strict=True):
            gains |= {(one.kind, n) for n in range(3) if health and one.levels[n] > levels[n]}
    assert len(gains) == 9
