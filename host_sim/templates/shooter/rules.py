from lantern.core import HEIGHT, WIDTH
from lantern.core.actors import Actor, Pool
from lantern.core.fixed import sin
from lantern.core.pad import A, Pad
from lantern.core.particles import Particles
from lantern.core.result import Result
from lantern.core.rng import Random
from lantern.core.rules import LOST, PLAYING, Rules
from lantern.core.scores import HighScores
from lantern.core.timer import Timer

JELLY, DART, SAUCER, KING = range(4)
HEALTH, POINTS = (1, 1, 3, 20), (10, 20, 50, 300)
WAVES = (
    (JELLY,) * 12,
    (DART, DART, JELLY) * 4,
    (SAUCER, JELLY, JELLY, JELLY, JELLY) * 3,
    (DART, DART, DART, SAUCER) * 4,
    (KING,) + (JELLY, DART, JELLY) * 6,
)


class Shot(Actor):
    width = height = 4

    def step(self, game: "Game") -> None:
        self.move()
        self.alive = 0 < self.x < WIDTH and 8 < self.y < HEIGHT


class Foe(Actor):
    width = height = 12

    def start(self) -> None:
        self.kind, self.health = JELLY, 1
        self.hit_at = -9

    def step(self, game: "Game") -> None:
        """Speeds are in hundredths of a pixel a tick, and every wave is a little faster."""
        pace, ship = 70 + 5 * game.wave, game.ship
        if self.kind == DART:
            self.vy = pace * 2
            if self.y < 60:  # it steers for the ship, and then dives straight on
                self.vx = (ship.x - self.x) * 3
        elif self.kind == JELLY:
            self.vx, self.vy = sin(self.age % 64 * 1024 + 16384) // 400, pace
        else:  # a saucer or the king, which cross the top and drop bombs
            self.vx = pace if self.x < 20 else -pace if self.x > 140 else self.vx or pace
            self.vy = 100 if self.y < 28 else 0
            if self.age % (20 if self.kind == KING else 50) == 0 and ship.y > self.y + 16:
                aim = (ship.x - self.x) * pace * 2 // (ship.y - self.y)
                game.bombs.spawn(self.x, self.y + 6, min(max(aim, -150), 150), pace * 2)
                game.emit("bomb")
        self.move()
        self.alive = self.y < HEIGHT + 6
        shot = game.shots.touching(self)
        if shot:
            self.health, self.hit_at = self.health - 1, self.age
            shot.alive = False
            game.emit("hit" if self.health else "boom")
        if not self.health:
            self.alive = False
            game.score += POINTS[self.kind]
            game.sparks.burst(self.x, self.y, 6, 200)
            if self.kind == KING:
                game.award("king")


class Game(Rules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.ship, self.foes = Actor(width=6, height=8), Pool(Foe, 9)
        self.shots, self.bombs, self.sparks = Pool(Shot, 4), Pool(Shot, 8), Particles(18, 8)
        self.reload, self.next_foe, self.safe = Timer(), Timer(13, repeat=True), Timer()
        self.scores = HighScores()
        self.restart()
        self.running, self.in_round, self.tune = False, False, "title"

    def restart(self) -> None:
        self.running, self.tune, self.outcome = True, "battle", PLAYING
        self.result: Result | None = None
        self.in_round = True
        self.lives, self.score, self.wave, self.sent = 3, 0, 0, 0
        self.ship.place(80, 104)
        self.foes.clear()
        self.bombs.clear()

    def step(self, pad: Pad) -> None:
        self.ship.age += 1
        self.sparks.step(self)
        self.shots.step(self)
        if self.running:
            self.fly(pad, self.ship)
            self.foes.step(self)
            self.bombs.step(self)
            self.send_foes()
        elif self.result:
            if self.result.step(pad, self):
                self.restart()
        elif pad.pressed & A:  # on the title
            self.restart()

    def fly(self, pad: Pad, ship: Actor) -> None:
        ship.x = min(max(ship.x + pad.dx * 3, 6), WIDTH - 6)
        ship.y = min(max(ship.y + pad.dy * 2, 48), HEIGHT - 8)
        self.reload.step()
        if pad.held & A and not self.reload.left and self.shots.spawn(ship.x, ship.y - 6, vy=-600):
            self.reload.start(5)
            self.emit("shoot")
        self.safe.step()
        if not self.safe.left and (self.foes.touching(ship) or self.bombs.touching(ship)):
            self.lives -= 1
            self.safe.start(60)
            self.sparks.burst(ship.x, ship.y, 12, 300)
            self.emit("hurt")
        if not self.lives:
            self.running, self.outcome, self.tune, ship.alive = False, LOST, "lost", False
            self.result = Result(self.scores, self.score)
            self.in_round = False
            self.safe.start(0)

    def send_foes(self) -> None:
        kinds = WAVES[self.wave % len(WAVES)]
        if self.sent == len(kinds) and not self.foes.count():
            self.wave, self.sent = self.wave + 1, 0
            self.emit("wave")
        elif self.next_foe.step() and self.sent < len(kinds):
            foe = self.foes.spawn(self.rng.between(24, WIDTH - 24), 2)
            if foe:
                foe.kind = kinds[self.sent]
                foe.health = HEALTH[foe.kind]
                self.sent += 1

    def save(self) -> bytes:
        return self.scores.save() if self.scores.best() else b""

    def progress(self) -> str:
        return "Best %d" % self.scores.best()

    def load(self, data: bytes, version: int) -> None:
        self.scores.load(data)
