"""Flies a voyage as a person would: it sees things late, and its aim wavers.

Points and velocities are complex numbers here, in pixels and ticks.
"""

import cmath
import math
import random
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from lantern.core import HEIGHT, WIDTH
from lantern.core.actors import Actor
from lantern.core.fixed import ONE
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A

from ..model.arena import Arena
from ..model.foes import DART, FADED, MINE, OPEN, PLATED, SEALED, WARNING
from ..model.ship import FINE_TICKS, FINE_TURN, FULL_CHARGE, QUICK_TURN, SHOT_SPEED, SHOT_TICKS

_GLANCE = 6  # ticks between decisions
_AHEAD = (4, 10, 16, 24, 32, 42)  # the ticks at which it foresees things
_SHOT = SHOT_SPEED / 100
_TURN = QUICK_TURN * math.tau / ONE
_ESCAPES = [step * math.tau / 8 for step in (0, 1, -1, 2, -2, 3, -3, 4)]


@dataclass(frozen=True)
class Skill:
    delay: int  # ticks from a thing's happening to its being seen
    waver: float  # of its aim, in radians
    alertness: float  # the chance that a glance notices danger
    shields: float  # the chance that it then thinks of the shield


GOOD = Skill(15, 0.05, 0.95, 0.6)
WEAK = Skill(24, 0.16, 0.4, 0.1)


@dataclass
class Seen:
    place: complex
    speed: complex
    radius: float
    worth: float = 0  # as a target
    armour: complex = 0  # the way that any plate faces


def _seen(actor: Actor, radius: float) -> Seen:
    return Seen(complex(actor.x, actor.y), complex(actor.vx, actor.vy) / 200, radius)


def _look(arena: Arena) -> tuple[list[Seen], list[Seen]]:
    """Return the dangers and the crystals that are on the screen now."""
    dangers = [_seen(bolt, 2) for bolt in arena.bolts.actors if bolt.alive]
    for pool in arena.pools:
        for foe in pool.actors:
            if foe.alive and foe.guard != FADED:
                seen = _seen(foe, foe.width * 0.6)
                facing = cmath.rect(1, foe.angle * math.tau / ONE)
                if foe.guard in (OPEN, PLATED):
                    seen.worth = 30 if foe.kind.points >= 80 else 10
                seen.armour = facing if foe.guard == PLATED else 0
                if foe.kind is DART and foe.wait <= WARNING:
                    seen.speed = facing * 1.2
                seen.radius += 12 * (foe.kind is MINE or foe.kind.points > 1000)
                seen.radius += 5 * (foe.guard == SEALED)
                dangers.append(seen)
    return dangers, [_seen(crystal, 0) for crystal in arena.crystals.actors if crystal.alive]


class Pilot:
    """`seed` is for its own mistakes."""

    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill, self._rng = skill, random.Random(seed)

    def fly(self, arena: Arena) -> Iterator[int]:
        """Yield the buttons for ever."""
        views = deque([_look(arena)], self._skill.delay // 3 + 1)
        while True:
            turn, held = self._decide(arena, *views[0])
            for tick in range(_GLANCE):
                ship = arena.ship
                step = (QUICK_TURN if ship.turning >= FINE_TICKS else FINE_TURN) * math.tau / ONE
                side = 0 if abs(turn) < step * 0.6 else 1 if turn > 0 else -1
                turn -= side * step
                yield (0, RIGHT, LEFT)[side] | (held & ~UP if abs(turn) > 0.7 else held)
                if tick % 3 == 2:
                    views.append(_look(arena))

    def _decide(self, arena: Arena, dangers: list[Seen], gems: list[Seen]) -> tuple[float, int]:
        """Return how far to turn, and the other buttons to hold."""
        skill, ship = self._skill, arena.ship
        here, speed = complex(ship.x, ship.y), complex(ship.vx, ship.vy) / 100
        facing = cmath.rect(1, ship.angle * math.tau / ONE)
        # Where each should be by now, as seen from the ship.
        things = [(one.place + one.speed * skill.delay - here, one) for one in dangers]
        risk = _risk(things, here, speed, 0j, 0)
        if risk > 1 and ship.shield < 20 and self._rng.random() < skill.alertness:
            risks = [
                _risk(things, here, speed, facing * cmath.rect(1, turn), abs(turn) / _TURN)
                + abs(turn)
                for turn in _ESCAPES
            ]
            least = min(risks)
            if least > 12 and ship.charge == FULL_CHARGE and self._rng.random() < skill.shields:
                return 0, A | DOWN
            if least < risk * 0.9:
                return _ESCAPES[risks.index(least)], A | UP
        aims = []
        for offset, one in things:
            if one.worth:
                lead = offset + one.speed * abs(offset) / _SHOT
                blocked = (one.armour * lead.conjugate()).real < -0.35 * abs(lead)
                cost = abs(lead) / 2 + abs(cmath.phase(lead / facing)) / _TURN - one.worth
                if blocked:  # go round it
                    lead += one.armour * (22j - 14)
                goes = blocked or abs(lead) > _SHOT * SHOT_TICKS * 0.8
                aims.append((cost + 60 * blocked, lead, goes))
        for gem in gems:
            offset = gem.place - here - speed * 14
            aims.append((abs(offset) * 0.8 + 4, offset, True))
        if not aims:
            return 0, 0
        _, aim, goes = min(aims, key=lambda aim: aim[0])
        turn = cmath.phase(aim / facing) + self._rng.gauss(0, skill.waver)
        goes = (
            goes and abs(speed) < 0.9 and _risk(things, here, speed, aim / (abs(aim) or 1), 0) < 2
        )
        return turn, A | UP * goes


def _risk(
    things: list[tuple[complex, Seen]], here: complex, speed: complex, way: complex, start: float
) -> float:
    """Weigh up coasting on from `here`, and thrusting that `way` from the tick `start`."""
    total = 0.0
    for tick in _AHEAD:
        burn = max(0.0, tick - start)
        moved = speed * 28 * (1 - math.exp(-tick / 28)) + way * 0.022 * burn * burn / (
            1 + burn / 70
        )
        moved = complex((here.real + moved.real) % WIDTH, (here.imag + moved.imag) % HEIGHT) - here
        for offset, one in things:
            gap = abs(offset + one.speed * tick - moved) - one.radius - 8
            if gap < 0:
                total += gap * gap * 12 / (8 + tick)
    return total
