"""Levels, and bodies in them."""

import random

import pytest

from lantern.core.actors import Actor
from lantern.core.body import Body
from lantern.core.level import SOLID, Level

OBJECTS = """
[properties]
title = "Yard"
[object_4]
name = "gate"
type = "door"
x = 16
y = 32
width = 16
height = 8
[object_4_properties]
to = "cave"
[object_9]
type = "door"
x = 5
y = 6
"""


def test_objects_are_found_by_name_or_type(make_level):
    level = make_level("...", more=OBJECTS)
    gate, point = level.find_all("door")
    assert gate is level.find("gate") and level.properties == {"title": "Yard"}
    assert (gate.x, gate.y, gate.properties) == (24, 36, {"to": "cave"})
    assert (point.x, point.y, point.properties) == (5, 6, {})
    assert Actor(13, 36).touches(gate) and not Actor(12, 36).touches(gate)
    with pytest.raises(ValueError, match=r"map\.toml has no object .* 'start': it has door, gate"):
        level.find("start")


def test_cells_are_counted_by_a_property_of_any_layer(make_level):
    level = make_level("#bco")
    assert [level.count(name) for name in ("solid", "coin", "lava")] == [1, 2, 0]
    level.take(48, 0)
    assert level.count("coin") == 1


@pytest.mark.parametrize("size", [8, 16])
def test_the_top_layer_decides_a_property_and_can_be_taken(make_level, size):
    level = make_level("#bc.", size)
    assert [level.has(x * size, 0, "solid") for x in range(-1, 3)] == [None, True, False, None]
    assert [level.get(column, 0) for column in range(5)] == [0, 3, 2, -1, -1]
    assert level.has(3 * size - 1, size - 1, "coin") == 5
    for x in (1, 2, 3, 99):
        level.take(x * size, 0)
    assert [level.get(column, 0) for column in range(4)] == [0, 0, 4, -1]
    assert level.block(1, 0) == SOLID and not level.has(2 * size, 0, "coin")
    level.put(3 * size, 0, 0)
    assert level.block(3, 0) == SOLID


def test_a_hidden_layer_gives_properties_and_no_picture(make_level, tmp_path):
    make_level("#o")
    path = tmp_path / "map.toml"
    hidden = 'hidden_layers = ["map-ground.csv"]\nlayers = ['
    path.write_text(path.read_text().replace('layers = ["map-ground.csv", ', hidden))
    level = Level(str(path))
    assert (level.block(0, 0), level.get(0, 0), level.get(1, 0)) == (SOLID, -1, 2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("tile_size = 16", "tile_size = 32", "must be 8x8 or 16x16"),
        ("tile_size = 16", "tile_size = 16\ntile_height = 8", "must be 8x8 or 16x16"),
        ("layers", "lairs", "it has no layers"),
        ("map-things", "gone", "gone.csv: the file is missing"),
        ("columns = 3\nrows = 2", "columns = 2\nrows = 3", "3 columns, but the map has 2"),
    ],
)
def test_a_wrong_map_is_named(make_level, tmp_path, old, new, message):
    make_level("... ...")
    path = tmp_path / "map.toml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(ValueError, match=message):
        Level(str(path))


@pytest.mark.parametrize("size", [8, 16])
def test_a_walker_slides_into_a_gap_but_not_along_a_wall(make_level, size):
    level = make_level("...#.. ...#.. ...... ...#.. ...#.. ...#..", size)
    clips, meets = Actor(size, 2 * size + 2), Actor(size, 5 * size - 4)
    for _ in range(60):
        level.move(clips, 2, 0)
        level.move(meets, 2, 0)
    assert (clips.x, clips.y) == (6 * size - 4, 2 * size + 4)
    assert (meets.x, meets.y) == (3 * size - 4, 5 * size - 4)


def settled(level, x, y, ticks=40):
    body = Body(x, y)
    for _ in range(ticks):
        body.move_in(level)
    return body


def test_a_platform_is_jumped_through_and_then_stood_on(make_level):
    level = make_level("... ... -.. ... ###")
    body = settled(level, 8, 55)
    assert (body.y, body.standing) == (60, True)
    assert body.jump(700) and not body.jump(700)
    for _ in range(40):
        body.move_in(level)
    assert (body.y, body.standing, body.vy) == (28, True, 0)


@pytest.mark.parametrize("speed", [25, -25])
def test_a_speed_below_a_pixel_adds_up_alike_both_ways(make_level, speed):
    level = make_level("..... #####")
    body, ghost = settled(level, 40, 8), Actor(40, 8)
    ghost.vx = speed
    for _ in range(40):
        body.run(speed)
        body.move_in(level)
        ghost.move()
    assert body.x == ghost.x == 40 + speed * 40 // 100 and body.facing * speed > 0


@pytest.mark.parametrize(("late", "jumps"), [(3, True), (4, False)])
def test_a_jump_just_after_a_ledge_still_counts(make_level, late, jumps):
    level = make_level("..... #....")
    body = settled(level, 8, 8)
    body.run(100)
    ledges = []
    while body.standing:
        ledges.append(body.at_ledge(level))
        body.move_in(level)
    assert ledges == [False] * 4 + [True] * 8
    for _ in range(late - 1):
        body.move_in(level)
    assert body.jump(500) == jumps


def test_a_patrol_turns_at_walls_and_ledges(make_level):
    level = make_level("#... ##-.")
    body, places = settled(level, 24, 8), set()
    for _ in range(200):
        body.patrol(level, 60)
        places.add((body.x, body.y))
    assert places == {(x, 12) for x in range(20, 45)}


def test_the_sides_are_walls_and_a_pit_has_no_floor(make_level):
    level = make_level("... ##.")
    body = settled(level, 8, 8)
    body.run(-900)
    body.move_in(level)
    assert (body.x, body.blocked, body.vx) == (4, True, 0)
    assert settled(level, 40, 8).y > level.height


@pytest.mark.parametrize("size", [8, 16])
def test_no_body_of_any_size_or_speed_gets_through_a_wall(make_level, size):
    rng = random.Random(size)
    level = make_level("######### " + "#.......# " * 5 + "#########" + " ........." * 3, size)
    for _ in range(60):
        body = Body(4 * size, 3 * size)
        body.width, body.height = rng.randint(1, 30), rng.randint(1, 30)
        body.top_fall = 5000
        for _ in range(30):
            body.vx, body.vy = rng.randint(-5000, 5000), rng.randint(-5000, 5000)
            body.move_in(level)
            left, top = body.x - body.width // 2, body.y - body.height // 2
            assert size <= left <= 8 * size - body.width
            assert size <= top <= 6 * size - body.height
            assert body.standing == (top + body.height == 6 * size and body.vy == 0)
