from lantern.core.actors import Pool
from lantern.core.body import Body
from lantern.core.level import Level
from lantern.core.pad import A, Pad
from lantern.core.result import Result
from lantern.core.rng import Random
from lantern.core.rules import PLAYING, WON, Rules

LEVELS, SPEED, GRIP, JUMP = 2, 250, 50, 790  # speeds are in hundredths of a pixel a tick


class Beetle(Body):
    def step(self, game: "Game") -> None:
        if -140 < self.x - game.hero.x < 140:  # those out of sight wait
            self.patrol(game.level, 60)


class Game(Rules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.hero, self.beetles = Body(height=14), Pool(Beetle, 6)
        self.result: Result | None = None
        self.best = self.ticks = self.coins = 0
        self.enter(1)

    def enter(self, number: int) -> None:
        self.number, self.level = number, Level(f"{self.folder}maps/level{number}.toml")
        self.start, self.goal = self.level.find("start"), self.level.find("goal")
        self.hero.place(self.start.x, self.start.y)
        self.beetles.fill(self.level.find_all("beetle"))
        self.tune, self.running = self.level.properties["tune"], False

    def step(self, pad: Pad) -> None:
        if self.result and self.result.step(pad, self):
            self.result, self.outcome, self.ticks, self.coins = None, PLAYING, 0, 0
            self.enter(1)
        elif not self.running:  # each level waits for A
            self.running = not self.result and pad.pressed & A != 0
        else:
            self.ticks += 1
            self.hero.run(pad.dx * SPEED, GRIP)
            if pad.pressed & A and self.hero.jump(JUMP):
                self.emit("jump")
            if pad.released & A:  # so a tap makes a low jump
                self.hero.vy = max(self.hero.vy, -JUMP // 3)
            self.hero.move_in(self.level)
            self.beetles.step(self)
            self.touch(self.hero, self.level)

    def touch(self, hero: Body, level: Level) -> None:
        beetle = self.beetles.touching(hero)
        if beetle and hero.vy > 0:
            beetle.alive, hero.vy = False, -JUMP
            self.emit("stomp")
        elif beetle or level.has(hero.x, hero.y - 4, "hurts") or hero.y > level.height:
            hero.place(self.start.x, self.start.y)
            self.emit("hurt")
        elif level.has(hero.x, hero.y, "coin"):
            level.take(hero.x, hero.y)
            self.coins, self.ticks = self.coins + 1, max(self.ticks - 15, 1)
            self.emit("coin")
        elif level.has(hero.x, hero.y, "checkpoint"):
            self.start.place(hero.x, hero.y)
        elif hero.touches(self.goal) and self.number < LEVELS:
            self.emit("flag")
            self.enter(self.number + 1)
        elif hero.touches(self.goal):
            self.best, self.running = min(self.best or self.ticks, self.ticks), False
            self.result, self.outcome, self.tune, self.wants_save = Result(), WON, "won", True

    def save(self) -> bytes:
        return str(self.best).encode() if self.best else b""

    def load(self, data: bytes, version: int) -> None:
        self.best = int(data.decode())
