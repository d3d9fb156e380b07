import random
from types import SimpleNamespace

import pytest

from lantern.core.tilemap import TileMap


def tilemap(*rows):
    return TileMap(len(rows[0]), len(rows), b"\0\1", bytearray(c == "#" for c in "".join(rows)))


PILLAR = tilemap(".....", ".....", "..#..", ".....", ".....")


def walk(where, x, y, dx, dy, ticks):
    body = SimpleNamespace(x=x, y=y)
    for _ in range(ticks):
        where.move(body, dx, dy)
    return body.x, body.y


def test_get_is_zero_off_the_map():
    walls = tilemap("##", "##")
    assert [walls.get(*cell) for cell in ((1, 1), (-1, 1), (2, 0), (0, -1), (0, 2))] == [1] + [
        0
    ] * 4


@pytest.mark.parametrize(
    ("dx", "dy", "end"), [(-3, 0, (4, 9)), (0, -3, (9, 4)), (3, 0, (76, 9)), (0, 3, (9, 76))]
)
def test_stops_flush_with_the_maps_edge(dx, dy, end):
    assert walk(PILLAR, 9, 9, dx, dy, 40) == end


def test_stops_at_a_wall_met_squarely_and_says_so():
    body = SimpleNamespace(x=25, y=40)
    assert [PILLAR.move(body, 2, 0) for _ in range(3)] == [True, True, False]
    assert (body.x, body.y) == (28, 40)


@pytest.mark.parametrize(("start", "lane"), [(29, 28), (35, 28), (45, 52), (51, 52)])
def test_slides_round_a_clipped_corner_from_every_side(start, lane):
    assert walk(PILLAR, 8, start, 2, 0, 60) == (76, lane)
    assert walk(PILLAR, 72, start, -2, 0, 60) == (4, lane)
    assert walk(PILLAR, start, 8, 0, 2, 60) == (lane, 76)
    assert walk(PILLAR, start, 72, 0, -2, 60) == (lane, 4)


def test_does_not_creep_along_a_flat_wall_but_runs_along_it_on_a_diagonal():
    wall = tilemap(".#", ".#", ".#")
    assert walk(wall, 8, 17, 2, 0, 20) == (12, 17)
    assert walk(wall, 8, 17, 2, 2, 20) == (12, 44)


@pytest.mark.parametrize("reach", [1, 4, 8])
def test_never_enters_a_wall(reach):
    rng = random.Random(reach)
    maze = TileMap(8, 8, b"\0\1", bytearray(n > 9 and rng.random() < 0.3 for n in range(64)))
    body, seen = SimpleNamespace(x=8, y=8), set()
    for _ in range(3000):
        maze.move(body, rng.randint(-8, 8) * rng.randrange(2), rng.randint(-8, 8), reach)
        for x in (body.x - reach, body.x + reach - 1):
            for y in (body.y - reach, body.y + reach - 1):
                assert 0 <= x < 128 and 0 <= y < 128 and not maze.get(x >> 4, y >> 4)
        seen.add((body.x >> 4, body.y >> 4))
    assert len(seen) > 6


def test_a_map_without_cells_starts_as_all_zero():
    assert TileMap(3, 4, b"\0").cells == bytes(12)
