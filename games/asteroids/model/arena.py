"""The fight of one wave: all that flies, and what happens when things meet.

Foes, bolts and crystals are in two teams, which step on alternate ticks. That halves what a frame
has to move and redraw, and at their speeds each still goes a pixel or two at a time.
"""

from __future__ import annotations

from micropython import const

from lantern.core import HEIGHT, WIDTH
from lantern.core.actors import Actor, Pool
from lantern.core.fixed import ONE, cos, sin
from lantern.core.pad import Pad
from lantern.core.rules import Rules

from .flyers import Flyer, between
from .foes import BOXES, FADED, LARGE, OPEN, PLATED, Foe, Kind
from .ship import Ship, Shot
from .tally import Blast, Bolt, Crystal, Tally
from .trip import SECTOR_WAVES, Trip

CALM_TICKS = const(96)  # before a wave's first foe
_CROWD = const(11)  # the most that foes enter to: a small one counts 1, a medium 2, a large 4
_BOLT_SPEED = const(140)
_BREAKS = ("small", "medium", "large")  # the sound of each size


class Arena:
    def __init__(self, game: Rules, trip: Trip) -> None:
        self.game, self.trip = game, trip
        self.rng, self.emit = game.rng, game.emit
        self._pace = min(100 + 15 * ((trip.wave - 1) // SECTOR_WAVES), 220)  # of foes, in percent
        self._toughness = 0 if trip.has_boss() else 2 * trip.lap()
        self.ship = Ship(game, trip, Pool(Shot, 6))
        self.tally = Tally(game, trip, self.ship)
        small, medium, large, crystals = (2, 5, 1, 3) if trip.has_boss() else (8, 6, 2, 5)
        self.pools: tuple[Pool[Foe], ...] = (Pool(Foe, small), Pool(Foe, medium), Pool(Foe, large))
        self.boss = self.pools[LARGE].actors[0]
        self.bolts, self.crystals = Pool(Bolt, 6), Pool(Crystal, crystals)
        self.blasts = Pool(Blast, 2)
        self._foes = [foe for pool in self.pools for foe in pool.actors]
        actors: list[Actor] = list(self._foes)
        actors += self.crystals.actors + self.blasts.actors + self.bolts.actors
        self.teams = actors[0::2], actors[1::2]
        self.ticks = self.crowd = 0
        self.ending = 0  # counts down, once the wave is won or lost

    def step(self, pad: Pad) -> None:
        self.ticks += 1
        self.tally.step()
        ship = self.ship
        if ship.alive:
            ship.fly(pad)
        if self.trip.seeker and self.ticks & 7 == 1:
            self._pick_target()
        ship.shots.step(ship)
        for actor in self.teams[self.ticks & 1]:
            if actor.alive:
                actor.age += 1
                if isinstance(actor, Foe):
                    self._step_foe(actor)
                else:
                    actor.step(self)

    def enter(self, kind: Kind) -> bool:
        """Bring a foe in at an edge, away from the ship. Return whether there was room."""
        rng, ship = self.rng, self.ship
        if self.crowd + (1 << kind.size) > _CROWD:
            return False
        foe = self.add(kind, ship, rng.below(4) * ONE // 4 + ONE // 24 + rng.below(ONE // 6))
        if not foe:
            return False
        if self.trip.has_boss():
            foe.x, foe.y = WIDTH // 2, -10
            foe.angle = ONE // 4
        elif rng.below(2):
            foe.x = -(foe.width >> 1)
            foe.y = (ship.y + rng.between(35, 85)) % HEIGHT
        else:
            foe.x = (ship.x + rng.between(45, 115)) % WIDTH
            foe.y = -(foe.width >> 1)
        return True

    def add(self, kind: Kind, at: Flyer, angle: int) -> Foe | None:
        """Start a foe of a `kind` `at` something's place, along an `angle`, if there is room."""
        foe = self.pools[kind.size].spawn(at.x, at.y)
        if foe:
            foe.kind, foe.hits = kind, kind.hits + self._toughness
            foe.width = foe.height = BOXES[kind.size]
            foe.wait = 60
            foe.launch(angle, self.speed_of(foe))
            self.crowd += 1 << kind.size
        return foe

    def speed_of(self, foe: Foe) -> int:
        return foe.kind.speed * self._pace // 100

    def fire(self, foe: Foe, angle: int, count: int = 1, apart: int = 0) -> None:
        """Let a `foe` fire a fan of `count` bolts, so far `apart`, around an `angle`."""
        speed = _BOLT_SPEED * self._pace // 100
        for number in range(count):
            bolt = self.bolts.spawn(foe.x, foe.y)
            if bolt:
                bolt.launch(angle + (2 * number + 1 - count) * apart // 2, speed)
        self.emit("bolt")

    def _step_foe(self, foe: Foe) -> None:
        if foe.flash:
            foe.flash -= 1
        foe.kind.act(foe, self)
        if foe.guard != FADED:
            # The hot loop. A shot goes 8 pixels between two steps, so it cannot jump over this box.
            x, y = foe.x, foe.y
            across, down = (foe.width >> 1) + 4, (foe.height >> 1) + 4
            for shot in self.ship.shots.actors:
                if shot.alive and -across < shot.x - x < across and -down < shot.y - y < down:
                    self._meet_shot(foe, shot)
            if -24 < self.ship.x - x < 24 and -24 < self.ship.y - y < 24:
                self._meet_ship(foe)
        if foe.hits <= 0:
            self._destroy(foe)

    def _meet_shot(self, foe: Foe, shot: Shot) -> None:
        if shot.passed is foe or foe.hits <= 0:
            return
        from_behind = foe.guard == PLATED and abs(between(foe.angle, shot.angle)) < ONE * 5 // 16
        if foe.guard == OPEN or from_behind:
            self._hurt(foe, shot.hits)
            shot.alive, shot.passed = shot.pierces > 0, foe
            shot.pierces -= 1
        else:
            shot.alive = False
            self.emit("clink")

    def _meet_ship(self, foe: Foe) -> None:
        ship = self.ship
        if not ship.shield:
            if ship.touches(foe) and self.tally.hit_ship():
                ship.vx, ship.vy = (ship.x - foe.x) * 14, (ship.y - foe.y) * 14
                self._hurt(foe, 4)
        elif not foe.flash and foe.is_near(ship, 9 + (foe.width >> 1)):
            self._hurt(foe, 4)
            if foe.hits <= 0 and foe.guard == PLATED:
                self.game.award("can_opener")

    def _hurt(self, foe: Foe, hits: int) -> None:
        if foe.guard <= PLATED:
            foe.flash = 4
            whole = foe if foe.kind.points else self.boss
            whole.hits -= hits
            if whole.hits > 0:
                self.emit("hit")

    def _destroy(self, foe: Foe) -> None:
        kind, is_boss = foe.kind, foe is self.boss and self.trip.has_boss()
        foe.alive = False
        self.crowd -= 1 << kind.size
        self.emit("doom" if is_boss else _BREAKS[kind.size])
        self.blasts.spawn(foe.x, foe.y)
        self.tally.count(kind.points)
        if is_boss or (self.trip.shrapnel and kind.size):
            for other in self._foes:
                if is_boss:
                    other.hits = 0
                elif other.alive and other.is_near(foe, 26):
                    self._hurt(other, 2)
        angle = self.rng.below(4) * ONE // 4 + ONE // 24 + self.rng.below(ONE // 6)
        if kind.halves:
            self.add(kind.halves, foe, angle)  # always aslant, so that none hides along an edge
            self.add(kind.halves, foe, angle + ONE // 2)
        if kind.points >= 100 or self.rng.below(3) == 0:
            crystal = self.crystals.spawn(foe.x, foe.y)
            if crystal:
                crystal.launch(angle + ONE // 4, 16)

    def _pick_target(self) -> None:
        """Let shots seek the foe that is nearest to the line of fire."""
        ship = self.ship
        ship.target, least = None, 40 * 40
        x, y = ship.x + (cos(ship.angle) * 45 >> 16), ship.y + (sin(ship.angle) * 45 >> 16)
        for foe in self._foes:
            if foe.alive and foe.guard <= PLATED:
                gap = (foe.x - x) * (foe.x - x) + (foe.y - y) * (foe.y - y)
                if gap < least:
                    ship.target, least = foe, gap
