"""Rows as a person would: it sees the sky late and not quite truly, and plans in glances."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from lantern.core import WIDTH
from lantern.core.pad import LEFT, RIGHT, A, B

from ..model.boat import BASKET_HEIGHT, BASKET_Y, DASH, DASH_SPEED, HASTE, SHIELD, SPEED
from ..model.finale import FIRE, HEAD, THROW_SPEED
from ..model.sky import LIVES, Sky
from ..model.things import COMET, FOOD, LIGHTNING, STAR, WARNING, WRECK

_STEP = 4  # ticks in a step of a plan, in which the boat moves by one lane
_DASH_STEPS = DASH // _STEP
_DASH_LANES = DASH * DASH_SPEED // (_STEP * SPEED)
_MIST = range(36, 68)
_KEYS = {-1: LEFT, 0: 0, 1: RIGHT}


@dataclass
class Skill:
    lag: int  # ticks from a glance to acting on it, and so between glances
    blur: float  # the pixels by which it usually misjudges a landing
    steps: int  # that it plans ahead
    dashes: bool


GOOD = Skill(lag=12, blur=2, steps=12, dashes=True)
WEAK = Skill(lag=24, blur=5, steps=10, dashes=False)


@dataclass
class Landing:
    """Something that is worth so much, or is to be feared, at `x` between two ticks from now."""

    worth: float
    x: float
    first: float
    last: float


def row(sky: Sky, skill: Skill = GOOD) -> Iterator[int]:
    """Play the round of that `sky`, with so much `skill`."""
    eyes = random.Random(sky.game.rng.state[0])
    moves = [0] * skill.lag
    while True:
        seen, throws = _glance(sky, skill, eyes), _throws(sky, skill, eyes)
        for tick in range(skill.lag):
            yield moves[tick] | (B if throws(tick) else 0)
        moves = _plan(sky, seen, skill)


def _glance(sky: Sky, skill: Skill, eyes: random.Random) -> list[Landing]:
    """Return what is in sight, as it will be when the glance is acted on."""
    seen = []
    danger = -0.2 if sky.boat.power == SHIELD and sky.boat.power_left > 90 else -12
    food = 1 + 2 * (LIVES - sky.lives)
    # By name, as the simulator's copy of a kind is not this one.
    worths = {STAR.name: 1, COMET.name: 3, FOOD.name: food, WRECK.name: danger, FIRE.name: danger}
    for thing in sky.things:
        name = thing.kind.name
        if not thing.alive or (thing.y < 8 and name != COMET.name):  # a comet has its mark
            continue
        if name == LIGHTNING.name:
            strike = WARNING - thing.count - skill.lag
            seen.append(Landing(danger, thing.x, strike - 3, strike + 3))
        elif name in worths and thing.vy > 0:
            ticks = (BASKET_Y - thing.y) * 100 / thing.vy
            half = (thing.kind.height + BASKET_HEIGHT) * 50 / thing.vy
            blur = skill.blur * (2 if sky.is_misty and thing.y in _MIST else 1)
            x = thing.x + thing.vx * ticks / 100 + eyes.gauss(0, blur)
            ticks -= skill.lag
            seen.append(Landing(worths[name], x, ticks - half, ticks + half))
    return seen


def _throws(sky: Sky, skill: Skill, eyes: random.Random) -> Callable[[int], bool]:
    """Return whether to throw so many ticks after this glance, by where the dragon was heading."""
    head = next((thing for thing in sky.things if thing.kind.name == HEAD.name), None)
    if not head:
        return lambda tick: False
    x, speed = head.x + eyes.gauss(0, 2 * skill.blur), head.vx / 100
    climb = (BASKET_Y - head.y) * 100 / THROW_SPEED - 5
    return lambda tick: (
        tick % 6 == 5 and sky.heap() > 0 and abs(x + speed * (tick + climb) - sky.boat.x) < 11
    )


def _plan(sky: Sky, seen: list[Landing], skill: Skill) -> list[int]:
    """Return the buttons for the best way through the lanes, worked out from the last step back."""
    boat = sky.boat
    width = _STEP * SPEED / 100 * (4 / 3 if boat.power == HASTE else 1)
    here = round((boat.x - 9) / width)
    lanes = [
        boat.x + (n - here) * width for n in range(here + round((WIDTH - 9 - boat.x) / width) + 1)
    ]
    gains = _gains(lanes, seen, skill.steps, sky.current)
    best = [[-abs(x - WIDTH / 2) / 2000 for x in lanes]]  # what each lane leads to, by step
    for gain in reversed(gains):
        after = [-99.0, *best[0], -99.0]
        ways = zip(gain, after, after[1:], after[2:], strict=False)
        best.insert(0, [now + max(left - 0.01, on, right - 0.01) for now, left, on, right in ways])
    moves: list[int] = []
    may_dash = skill.dashes and not boat.rest and boat.power != HASTE
    while len(moves) < skill.lag:
        step = len(moves) // _STEP
        ahead = {way: best[step][here + way] for way in (0, -1, 1) if 0 <= here + way < len(lanes)}
        way = max(ahead, key=lambda way: ahead[way] - 0.01 * abs(way))
        for side in (-1, 1) if may_dash and not moves else ():
            end = here + side * _DASH_LANES
            if 0 <= end < len(lanes):
                crossed = min(gains[0][min(here, end) : max(here, end) + 1])
                if best[_DASH_STEPS - 1][end] + crossed > ahead[way] + 0.3:
                    moves, here = [_KEYS[side] | A] * DASH, end
                    break
        else:
            moves, here = moves + [_KEYS[way]] * _STEP, here + way
    return moves


def _gains(lanes: list[float], seen: list[Landing], steps: int, current: int) -> list[list[float]]:
    """Return what it is worth to be in each lane at the end of each step."""
    gains = [[0.0] * len(lanes) for _ in range(steps)]
    for landing in seen:
        if landing.last < 0:
            continue
        if landing.worth > 0:  # aim for the middle of the basket, just as it arrives
            first = last = max(0, int((landing.first + 3) / _STEP))
        else:
            first, last = max(0, int(landing.first / _STEP) - 1), int(landing.last / _STEP)
        if first >= steps and landing.worth > 0:
            first = last = steps - 1
        for step in range(first, min(last + 1, steps)):
            x = landing.x - current * (step + 1) * _STEP / 100
            for lane, place in enumerate(lanes):
                gap = abs(place - x)
                if gap < 17:
                    near = (
                        (1 if gap < 14 else 0.2)
                        if landing.worth < 0
                        else max(0, 1 - (gap / 13) ** 3)
                    )
                    gains[step][lane] += landing.worth * near * 0.97**step
    return gains
