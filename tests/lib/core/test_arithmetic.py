"""The integer core against exact arithmetic."""

import math
import operator
import random
from collections import Counter

import pytest

from lantern.core import fixed, overlap
from lantern.core.fixed import ONE
from lantern.core.rng import Random

LIMIT = 2**30


class Small(int):
    """An integer that fails if any result made from it would be allocated on a board."""

    def __new__(cls, value):
        assert -LIMIT <= value < LIMIT, f"{value} is outside the small integers"
        return super().__new__(cls, value)

    def __neg__(self):
        return Small(-int(self))


for _name in ("add", "sub", "mul", "floordiv", "mod", "lshift", "rshift", "and", "or", "xor"):
    _do = getattr(operator, f"__{_name}__")
    setattr(Small, f"__{_name}__", lambda a, b, do=_do: Small(do(int(a), int(b))))
    setattr(Small, f"__r{_name}__", lambda a, b, do=_do: Small(do(int(b), int(a))))


def any_size(rng, bits=30):
    return rng.choice((-1, 1)) * rng.getrandbits(rng.randint(0, bits))


def test_the_range_check_can_fail():
    with pytest.raises(AssertionError):
        Small(ONE // 2) * Small(ONE // 2)


def test_mul_is_exact_and_rounds_towards_zero():
    rng = random.Random(1)
    pairs = [(any_size(rng), any_size(rng)) for _ in range(8000)]
    for a, b in [*pairs, (LIMIT - 1, ONE), (ONE - 1, 1 - LIMIT), (ONE - 1, ONE - 1)]:
        exact = abs(a * b) // ONE
        if exact < LIMIT:
            assert fixed.mul(Small(a), Small(b)) == (exact if a * b > 0 else -exact)


def test_sine_and_cosine():
    rng = random.Random(2)
    for angle in [*range(0, ONE, 37), LIMIT - 1, *(any_size(rng) for _ in range(1000))]:
        radians = angle % ONE / ONE * math.tau
        assert fixed.sin(Small(angle)) / ONE == pytest.approx(math.sin(radians), abs=1e-4)
        assert fixed.cos(Small(angle)) / ONE == pytest.approx(math.cos(radians), abs=1e-4)
    for step in range(65):
        assert fixed.sin(step * 256) == round(math.sin(step * math.pi / 128) * ONE)
    assert [fixed.sin(quarter * ONE // 4) for quarter in range(4)] == [0, ONE, 0, -ONE]


def test_isqrt():
    rng = random.Random(3)
    roots = [rng.randrange(1, 32768) for _ in range(700)]
    for n in [*range(300), LIMIT - 1, *(r * r for r in roots), *(r * r - 1 for r in roots)]:
        assert fixed.isqrt(Small(n)) == math.isqrt(n)
    with pytest.raises(ValueError, match="negative"):
        fixed.isqrt(-1)


def test_boxes_overlap_when_they_share_a_pixel():
    def pixels(x, y, w, h):
        return {(i, j) for i in range(x, x + w) for j in range(y, y + h)}

    rng = random.Random(4)
    for _ in range(2000):
        a, b = (
            [rng.randint(-5, 5), rng.randint(-5, 5), rng.randint(1, 6), rng.randint(1, 6)]
            for _ in "ab"
        )
        assert overlap.boxes(*a, *b) == bool(pixels(*a) & pixels(*b))


def test_circles_and_wrapping():
    rng = random.Random(5)
    for _ in range(3000):
        dx, dy, reach = any_size(rng, 17), any_size(rng, 17), abs(any_size(rng, 15))
        assert overlap.circles(Small(dx), Small(dy), Small(reach)) == (dx * dx + dy * dy < reach**2)
        short = overlap.wrapped(dx, 160)
        assert abs(short) <= 80 and (short - dx) % 160 == 0
    assert not overlap.circles(3, 4, 5)
    assert [overlap.wrapped(offset, 5) for offset in range(5)] == [0, 1, 2, -2, -1]


def test_the_sequence_of_a_seed_never_changes():
    """Recordings and seeded islands depend on it."""
    rng = Random(1)
    assert [rng.bits() for _ in range(4)] == [16375, 29497, 48520, 12616]


def test_random_stays_small_and_in_range():
    rng, sizes = Random(Small(LIMIT - 1)), random.Random(6)
    for _ in range(1500):
        n = max(1, abs(any_size(sizes)))
        assert 0 <= rng.below(Small(n)) < n
    assert {rng.between(-2, 2) for _ in range(200)} == {-2, -1, 0, 1, 2}
    with pytest.raises(ValueError, match="1 or more"):
        rng.below(0)


def chi_square(values, bins):
    counts, expected = Counter(values), len(values) / bins
    return sum((counts[i] - expected) ** 2 / expected for i in range(bins))


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng, i: rng.bits() & 63,
        lambda rng, i: rng.bits() >> 10,
        lambda rng, i: rng.below(8) * 8 + rng.below(8),
        lambda rng, i: rng.below(48_000) // 750,  # a plain remainder would double the low third
        lambda rng, i: rng.below(640_000_000) // 10_000_000,
        lambda rng, i: Random(i).below(64),
    ],
    ids=["low bits", "high bits", "pairs", "awkward range", "large range", "neighbouring seeds"],
)
def test_random_is_uniform(draw):
    rng = Random(7)
    # With 63 degrees of freedom, chance leaves this band less than once in 500 times.
    assert 33 < chi_square([draw(rng, i) for i in range(20_000)], 64) < 104
