"""Classic's ship, bullets and the rocks, against the same formulas in floating point."""

import cmath
import math
import random

import pytest

from games.asteroids.model.bodies import SPAN_X, SPAN_Y
from games.asteroids.model.space import DIAMETERS, HALF, QUARTER, WHOLE
from games.asteroids.rules import Game
from host_sim.testing import Player
from lantern.core.fixed import ONE
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B


def start(seed=0, empty=True, **settings):
    """Begin a game of Classic with some settings changed, and by default with no rocks."""
    player = Player(Game, seed)
    for key, value in settings.items():
        setattr(player.game.presets[0], key, value)
    space = player.press(DOWN, A).game.scene.space
    if empty:
        for rock in space.rocks:
            rock.alive = False
        space.rock_count = 0
    return player, space


def add_rock(space, size, place, speed=0j):
    rock = next(rock for rock in space.rocks if not rock.alive)
    rock.alive, rock.size, rock.radius = True, size, DIAMETERS[size] * ONE // 2
    move(rock, place, speed)
    space.rock_count += 1
    return rock


def move(body, place, speed=0j):
    body.x, body.y = round(place.real * ONE) % SPAN_X, round(place.imag * ONE) % SPAN_Y
    body.dx, body.dy = round(speed.real * ONE), round(speed.imag * ONE)


def place(body):
    return complex(body.x, body.y) / ONE


def speed(body):
    return complex(body.dx, body.dy) / ONE


def gap(a, b):
    return math.hypot((a.real - b.real + 80) % 160 - 80, (a.imag - b.imag + 56) % 112 - 56)


def alive(bodies):
    return [body for body in bodies if body.alive]


@pytest.mark.parametrize("seed", range(6))
def test_the_ship_flies_as_it_would_in_floating_point(seed):
    player, space = start()
    rng = random.Random(seed)
    here, velocity, angle, travelled = 80 + 56j, 0j, -math.pi / 2, 0
    for _ in range(30):
        held = rng.choice((0, LEFT, RIGHT)) | rng.choice((0, UP, B))
        for _ in range(rng.randrange(1, 60)):
            angle += 0.07 * (bool(held & RIGHT) - bool(held & LEFT))
            velocity += cmath.rect(0.011 if held & (UP | B) else 0, angle)
            velocity = cmath.rect(min(max(abs(velocity) - 0.002, 0), 0.75), cmath.phase(velocity))
            here += velocity
            travelled += abs(velocity)
            player.run(1, held)
            assert abs(speed(space.ship) - velocity) < 0.0075
    assert gap(place(space.ship), here) < travelled / 100


@pytest.mark.parametrize("turning", range(0, 90, 7))
def test_each_default_holds_within_one_percent_at_any_heading(turning):
    player, space = start()
    ship = space.ship
    player.run(turning, RIGHT)
    assert (ship.angle + ONE // 4) % ONE / ONE * math.tau == pytest.approx(0.07 * turning, 0.01)
    player.run(1, A)
    assert abs(speed(space.bullets[0])) == pytest.approx(0.5, 0.01)
    player.run(50, UP)
    assert abs(speed(ship)) / 50 == pytest.approx(0.011 - 0.002, 0.01)
    player.run(100, UP)
    assert abs(speed(ship)) == pytest.approx(0.75, 0.01)
    player.run(300)
    assert (0.75 - abs(speed(ship))) / 300 == pytest.approx(0.002, 0.01)
    player.run(80)
    assert speed(ship) == 0


@pytest.mark.parametrize("limit", [250, 750, 2000])
def test_the_speed_limit_is_hard_in_every_direction(limit):
    player, space = start(max_speed=limit, acceleration=50, drag=0)
    speeds = []
    for tick in range(3000):
        player.run(1, UP | (RIGHT if tick % 9 == 0 else 0))
        speeds.append(abs(speed(space.ship)) * 1000)
    assert 0.99 * limit < max(speeds) <= limit


def test_the_ship_and_rocks_wrap_on_both_axes():
    player, space = start(drag=0)
    move(space.ship, 159.75 + 0.25j, 0.5 - 0.5j)
    rock = add_rock(space, QUARTER, 0.25 + 111.75j, -0.5 + 0.5j)
    player.run(1)
    assert (place(space.ship), place(rock)) == (0.25 + 111.75j, 159.75 + 0.25j)


def test_one_bullet_a_press_up_to_the_limit():
    player, space = start()
    assert len(alive(player.run(30, A).run(1).game.scene.space.bullets)) == 1
    player.press(*[A] * 6)
    assert len(alive(space.bullets)) == 5
    assert (player.events.count("shot"), player.events.count("empty")) == (5, 2)


def test_a_bullet_takes_the_ships_velocity_and_does_not_wrap():
    player, space = start(drag=0)
    move(space.ship, 80 + 10j, 0.25 + 0j)
    player.run(1, A)
    assert speed(space.bullets[0]) == 0.25 - 0.5j
    player.run(13)
    assert (alive(space.bullets), space.ammo) == ([], 5)


def test_a_lingering_bullet_expires_after_400_ticks():
    player, space = start(drag=0)
    move(space.ship, 80 + 56j, 0.5j)
    player.run(1, A).run(399)
    assert len(alive(space.bullets)) == 1
    player.run(1)
    assert alive(space.bullets) == []


def test_the_fastest_bullet_hits_whatever_its_path_crosses_and_nothing_else():
    player, space = start(bullet_speed=3000, max_speed=2000)
    rng = random.Random(1)
    for _ in range(400):
        heading = cmath.rect(1, rng.uniform(0, math.tau))
        side = rng.choice((-4.1, -3.9, rng.uniform(-3.9, 3.9), 3.9, 4.1))
        for rock in space.rocks:
            rock.alive = False
        space.rock_count = 20  # so that no large one enters
        rock = add_rock(space, QUARTER, 80 + 56j, -1.5 * heading)
        bullet = space.bullets[0]
        move(bullet, 80 + 56j + heading * complex(-rng.uniform(15, 25), side), 5 * heading)
        bullet.alive, bullet.born, space.ship.born = True, space.ticks, space.ticks
        player.run(6)
        assert rock.alive == (abs(side) > 4)


@pytest.mark.parametrize(
    ("ship", "rock", "crashes"),
    [
        (80 + 56j, 88.4 + 64.4j, True),
        (80 + 56j, 88.6 + 64.6j, False),  # inside a box around it, but not the circle
        (2 + 56j, 151 + 56j, True),
        (2 + 56j, 149 + 56j, False),
        (80 + 110j, 80 + 9j, True),
        (1 + 1j, 154 + 106j, True),
    ],
)
def test_rocks_collide_as_circles_across_the_edges_too(ship, rock, crashes):
    player, space = start()
    player.run(120)
    move(space.ship, ship)
    add_rock(space, WHOLE, rock)
    player.run(1)
    assert space.lives == 3 - crashes


def test_a_bullet_hits_the_part_of_a_rock_that_has_wrapped():
    player, space = start()
    add_rock(space, WHOLE, 80 + 108j)
    player.press(A).run(100)
    assert space.score == 50


@pytest.mark.parametrize(
    ("size", "points", "left", "sound"),
    [(WHOLE, 50, [HALF] * 2, "large"), (HALF, 100, [QUARTER] * 2, "medium")],
)
def test_a_rock_splits_in_two(size, points, left, sound):
    player, space = start()
    add_rock(space, size, 80 + 30j)
    player.press(A).run(40)
    assert (space.score, [rock.size for rock in alive(space.rocks)]) == (points, left)
    assert sound in player.events
    for rock in alive(space.rocks):
        assert abs(speed(rock)) == pytest.approx(0.5, 0.01)


@pytest.mark.parametrize(("rocks", "enters"), [(1, True), (8, True), (9, False)])
def test_a_large_rock_follows_a_small_one_while_there_is_room(rocks, enters):
    player, space = start()
    for _ in range(rocks - 1):
        add_rock(space, HALF, 20 + 90j)
    add_rock(space, QUARTER, 80 + 48.5j)
    player.run(1, A)
    assert space.score == 150
    assert [rock.size for rock in alive(space.rocks)] == [HALF] * (rocks - 1) + [WHOLE] * enters


def test_large_rocks_start_clear_of_the_ship_and_later_ones_at_the_border():
    for seed in range(60):
        player, space = start(seed, empty=False)
        assert [rock.size for rock in alive(space.rocks)] == [WHOLE] * 8
        assert min(gap(place(rock), 80 + 56j) for rock in alive(space.rocks)) > 38

        player, space = start(seed)
        move(space.ship, 2 + 10j)
        add_rock(space, QUARTER, 2 + 3j)
        player.run(1, A)
        (rock,) = alive(space.rocks)
        assert rock.size == WHOLE and 0 in (rock.x, rock.y)
        assert gap(place(rock), 2 + 10j) > 38


def test_speed_up_quickens_new_rocks_as_far_as_the_highest_speed():
    for score, expected in ((9950, 0.7), (500_000, 1.5)):
        player, space = start(speed_up=20)
        space.score = score
        add_rock(space, WHOLE, 80 + 42j)
        player.run(1, A)
        assert abs(speed(alive(space.rocks)[0])) == pytest.approx(expected, 0.01)


def test_each_crash_costs_a_life_and_the_next_ship_is_safe_for_two_seconds():
    player, space = start()
    add_rock(space, WHOLE, 80 + 56j)
    player.run(118)
    for lives in (2, 1):
        assert player.run(1).game.scene.space.lives == lives
        assert not player.run(79, A).game.scene.space.ship.alive
        assert player.run(120).game.scene.space.lives == lives and space.ship.alive
    assert player.run(80).game.scene.name == "classic"
    assert player.run(2).game.outcome == "lost"
    assert (player.events.count("crash"), player.events.count("shot")) == (3, 0)


def test_the_pulse_quickens():
    player, _ = start()
    tunes = [player.run(720).game.tune for _ in range(5)]
    assert tunes == ["pulse2", "pulse3", "pulse4", "pulse5", "pulse5"]
