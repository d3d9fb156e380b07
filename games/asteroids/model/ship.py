"""The voyage's ship, with its gun and its shield. It and its shots step on every tick."""

from __future__ import annotations

from micropython import const

from lantern.core.actors import Actor, Pool
from lantern.core.fixed import ONE, sin
from lantern.core.pad import DOWN, UP, A, B, Pad
from lantern.core.rules import Rules

from .flyers import Flyer
from .trip import Trip

FULL_CHARGE = const(1200)
SHOT_SPEED = const(400)
SHOT_TICKS = const(23)
FINE_TICKS = const(4)  # a turn starts slowly, so that a tap aims finely
FINE_TURN = const(560)
QUICK_TURN = const(1180)
_SHIELD_TICKS = const(54)
_RELOAD = (14, 11, 9)  # ticks, at each level of rapid fire


class Shot(Flyer):
    width = height = 5

    def start(self) -> None:
        self.angle = self.pierces = self.hits = 0
        self.passed: Actor | None = None  # the foe that it has just gone through

    def step(self, ship: Ship) -> None:
        target = ship.target
        if target and target.alive:  # bend towards it, by a sixteenth of a radian
            vx, vy = self.vx, self.vy
            side = 1 if vx * (target.y - self.y) > vy * (target.x - self.x) else -1
            self.vx, self.vy = vx - (side * vy + 8 >> 4), vy + (side * vx + 8 >> 4)
        self.move()
        self.alive = self.age < SHOT_TICKS


class Ship(Flyer):
    width = height = 5  # well inside its picture: a near miss is a miss

    def __init__(self, game: Rules, trip: Trip, shots: Pool[Shot]) -> None:
        self._game, self._trip = game, trip
        self.shots = shots
        super().__init__(80, 84)

    def start(self) -> None:
        self.angle = 3 * ONE // 4
        self.thrusting = self.wants_shot = False
        self.charge = FULL_CHARGE
        self.shield = self.blinking = self.reload = 0  # the ticks that are left of each
        self.turning = self.volleys = 0
        self.target: Actor | None = None  # of shots that seek

    def fly(self, pad: Pad) -> None:
        self.age += 1
        self.turning = self.turning + 1 if pad.dx else 0
        turn = QUICK_TURN if self.turning > FINE_TICKS else FINE_TURN
        self.angle = (self.angle + pad.dx * turn) % ONE
        vx, vy = self.vx, self.vy
        self.thrusting = pad.held & (UP | B) != 0
        if self.thrusting:
            vx += sin(self.angle + ONE // 4) * 11 + ONE >> 17
            vy += sin(self.angle) * 11 + ONE >> 17
        # Drag takes a 32nd, rounded up so that it comes to rest. That sets its top speed too.
        self.vx = vx - ((vx + 31 if vx > 0 else vx) >> 5)
        self.vy = vy - ((vy + 31 if vy > 0 else vy) >> 5)
        self.drift()
        if self.blinking:
            self.blinking -= 1
        self._work_shield(pad.pressed & DOWN)
        if pad.pressed & A:
            self.wants_shot = True  # so a tap that comes too soon is kept, and not lost
        if self.reload:
            self.reload -= 1
        if not self.reload and (self.wants_shot or pad.held & A):
            self._fire()

    def add_charge(self, charge: int) -> None:
        if self.charge < FULL_CHARGE:
            self.charge += charge
            if self.charge >= FULL_CHARGE:
                self.charge = FULL_CHARGE
                self._game.emit("charged")

    def _work_shield(self, pressed: int) -> None:
        if self.shield:
            self.shield -= 1
        elif pressed and self.charge == FULL_CHARGE:
            self.shield, self.charge = _SHIELD_TICKS, 0
            self._game.emit("shield")
            if self._trip.nova:
                self.shots.clear()
                for sixth in range(6):
                    self._shoot(self.angle + sixth * ONE // 6, 3)
        else:
            self.add_charge(2 + self._trip.battery)
            if pressed:
                self._game.emit("deny")

    def _fire(self) -> None:
        trip = self._trip
        self.reload, self.wants_shot = _RELOAD[trip.rapid] + 4 * trip.fork, False
        self.volleys += 1
        self._shoot(self.angle - trip.fork * ONE // 72)
        if trip.fork:
            self._shoot(self.angle + ONE // 72)
        if trip.tail_gun and self.volleys & 1:
            self._shoot(self.angle + ONE // 2)
        self._game.emit("laser")

    def _shoot(self, angle: int, force: int = 1) -> None:
        shot = self.shots.spawn(self.x, self.y)
        if shot:
            shot.launch(angle, SHOT_SPEED)
            shot.pierces, shot.hits = self._trip.pierce, (2 + self._trip.heavy) * force
