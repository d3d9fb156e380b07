"""Walking about. In a map, a door's name is a row of rooms.toml, and a thing's of things.toml."""

from __future__ import annotations

from lantern.core.actors import Actor, Pool
from lantern.core.level import Level
from lantern.core.pad import A, Pad
from lantern.core.scenes import Scene

from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lantern.core.table import Table


class Thing(Actor):
    width = height = 14

    def start(self) -> None:
        self.row = 0


class Bat(Actor):
    def start(self) -> None:
        self.vx, self.vy = 110, 80

    def step(self, game: Room) -> None:
        """Its pool is stepped by the room, so that is its `game`."""
        if game.level.has(self.x + self.vx // 16, self.y, "solid"):
            self.vx = -self.vx
        if game.level.has(self.x, self.y + self.vy // 16, "solid"):
            self.vy = -self.vy
        self.move()


class Room(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.hero, self.reach = Actor(), Actor(width=16, height=16)
        self.things, self.bats = Pool(Thing, 6), Pool(Bat, 3)
        self.levels: list[Level] = []
        self.near: Thing | None = None  # what A would act on
        self.dy, self.steps = 1, 0  # the way that the hero last walked, and for how long

    def prepare(self) -> Iterator[tuple[int, str]]:
        rooms = self.game.rooms  # all are read now, so that a door opens at once
        for row in range(len(rooms)):
            yield row * 100 // len(rooms), "Rowing over"
            self.levels.append(Level(f"{self.game.folder}maps/{rooms.name_of(row)}.toml"))
        self.enter()

    def enter(self) -> None:
        game = self.game
        self.level = level = self.levels[game.room]
        self.entrance = level.find("from_" + game.rooms.name_of(game.came_from))
        self.hero.place(self.entrance.x, self.entrance.y)
        self.doors, places = level.find_all("door"), level.find_all("thing")
        self.bats.fill(level.find_all("bat"))
        self.things.fill(places)
        for thing, place in zip(self.things.actors, places):
            thing.row = row_named(game.things, place.name)
        game.tune = game.rooms.tune[game.room]
        self.resume()

    def resume(self) -> None:
        self.near = None
        for thing in self.things.actors:
            if self.game.done[thing.row] and self.game.things.then[thing.row] == "vanishes":
                thing.alive = False

    def step(self, pad: Pad) -> None:
        game, hero = self.game, self.hero
        hero.age += 1
        self.walk(pad, hero)
        self.bats.step(self)
        game.bag.step(pad, game)
        self.reach.place(hero.x, hero.y)
        self.near = self.things.touching(self.reach)
        if self.near and pad.pressed & A:
            game.push("talk", self.near.row)
        elif hero.age > 30 and self.bats.touching(hero):
            hero.place(self.entrance.x, self.entrance.y)
            game.emit("scared")
        for door in self.doors:
            if hero.touches(door):
                game.came_from, game.room = game.room, row_named(game.rooms, door.name)
                game.emit("door")
                self.enter()
                return

    def walk(self, pad: Pad, hero: Actor) -> None:
        x, y = hero.x, hero.y
        self.steps = self.steps + 1 if pad.dx or pad.dy else 0
        if self.steps:
            self.dy = pad.dy if self.dy == pad.dy or not pad.dx else 0
            hero.facing = 1 if self.dy else pad.dx
            self.level.move(hero, pad.dx * 2, pad.dy * 2)
            if self.things.touching(hero):
                hero.x, hero.y = x, y

    def snapshot(self) -> object:
        return self.hero, self.bats


def row_named(table: Table, name: str) -> int:
    row = table.find(name)
    if row < 0:
        raise ValueError(f"a map names '{name}', which its table lacks")
    return row
