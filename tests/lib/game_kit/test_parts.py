"""Pools, timers, easing, animation, particles, the pad's arrows and high scores."""

import itertools

import pytest

from lantern.core import ease, overlap
from lantern.core.actors import Actor, Pool
from lantern.core.animation import Animation
from lantern.core.pack import pack
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.particles import Particles
from lantern.core.result import Result
from lantern.core.rng import Random
from lantern.core.rules import Rules
from lantern.core.scores import HighScores
from lantern.core.timer import Timer


def test_the_pad_gives_arrows_and_releases():
    pad, seen = Pad(), []
    for held in (LEFT | DOWN, LEFT | RIGHT | UP, RIGHT, RIGHT, 0):
        pad.update(held)
        seen.append((pad.dx, pad.dy, pad.released))
    assert seen == [(-1, 1, 0), (0, -1, DOWN), (1, 0, LEFT | UP), (1, 0, 0), (0, 0, RIGHT)]


def test_a_pool_reuses_an_actor_afresh():
    class Shot(Actor):
        def start(self):
            self.power = 3

    pool = Pool(Shot, 2)
    first, second = pool.spawn(0, 0, vx=150), pool.spawn(50, 0)
    assert pool.spawn(0, 0) is None
    pool.step(None)
    pool.step(None)
    assert (first.x, first.age, pool.touching(Actor(45, 0))) == (3, 2, second)
    assert pool.touching(first) is None
    first.alive, first.power = False, 0
    assert (pool.count(), pool.touching(Actor(3, 0))) == (1, None)
    assert pool.spawn(9, 9) is first and (first.age, first.vx, first.power) == (0, 0, 3)
    pool.fill([Actor(7, 8)])
    assert (pool.count(), first.x, first.y) == (1, 7, 8)
    with pytest.raises(ValueError, match="3 places, but a pool of 2"):
        pool.fill([first] * 3)


def test_actors_touch_as_their_boxes_overlap():
    for a, b, x, y in itertools.product((1, 4, 5), (2, 7), range(-7, 8), range(-7, 8)):
        one, other = Actor(), Actor(x, y)
        one.width, one.height, other.width, other.height = a, b, b, a
        boxes = -(a // 2), -(b // 2), a, b, x - b // 2, y - a // 2, b, a
        assert one.touches(other) == other.touches(one) == overlap.boxes(*boxes)


def test_a_timer_runs_out_once_or_again_and_again():
    timers = Timer(3), Timer(3, repeat=True), Timer()
    assert [[n for n in range(1, 8) if t.step()] for t in timers] == [[3], [3, 6], []]


@pytest.mark.parametrize(
    ("curve", "halfway"),
    [(ease.steady, 50), (ease.slow_start, 25), (ease.slow_end, 75), (ease.smooth, 50)],
)
def test_a_curve_goes_one_way_from_end_to_end(curve, halfway):
    values = [curve(0, 100, tick, 200) for tick in range(-2, 203)]
    assert values == sorted(values) and (values[0], values[102], values[-1]) == (0, halfway, 100)
    assert (curve(9, -999_000, 5, 5), curve(1, 2, 0, 0)) == (-999_000, 2)


def test_an_animation_loops_or_holds():
    assert [Animation((4, 7), 2).at(tick) for tick in range(6)] == [4, 4, 7, 7, 4, 4]
    assert [Animation(b"\4\7", 2, False).at(tick) for tick in (-1, 1, 2, 99)] == [4, 4, 7, 7]
    with pytest.raises(ValueError, match="needs a frame"):
        Animation(())


def test_particles_fly_apart_make_room_and_end():
    sparks = Particles(6, ticks=10)
    sparks.burst(0, 0, 6, 300)
    for _ in range(9):
        sparks.step()
    assert {(s.x > 0, s.y > 0) for s in sparks.actors} == set(itertools.product((0, 1), (0, 1)))
    sparks.burst(99, 99, 2)
    sparks.step()
    assert sparks.count() == 2


def table(scores):
    return [(entry.score, entry.initials) for entry in scores.entries]


@pytest.mark.parametrize("rate", [30, 60])
def test_a_result_waits_a_second_and_then_takes_initials(rate):
    scores, pad, game = HighScores(), Pad(rate), Rules(Random(0), "")
    scores.add(70)
    result = Result(scores, 70)

    def tap(*buttons):
        ticks = [held for button in buttons for held in (button, 0)]
        return [answer for held in ticks if (answer := pad.update(held) or result.step(pad, game))]

    assert tap(*[A] * (rate // 2)) == [] and (result.place, game.wants_save) == (0, True)
    game.wants_save = False
    assert tap(DOWN, A, A, UP, A) == [] and game.wants_save
    assert tap(UP, B, A) == [B, A]
    again = HighScores()
    again.load(scores.save())
    assert table(again)[:3] == [(70, b"AAA"), (70, b"ZAB"), (0, b"---")]
    assert (again.initials, again.best(), Result(again, 0).signing) == (b"ZAB", 70, False)


@pytest.mark.parametrize("value", [5, [b"AB", []], [b"ABC", [[b"1", b"ABC"]]], [b"ABC", [1]]])
def test_other_data_is_no_table(value):
    scores = HighScores()
    with pytest.raises((ValueError, TypeError)):
        scores.load(pack(value))
    assert table(scores) == table(HighScores())
