"""Two ways to play: with care, and never far from the start.

The careful one knows only what has been in view, and takes a moment over each decision.
"""

from itertools import chain
from typing import Any

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from ..model.creatures import NO_NEED
from ..model.items import weight
from ..model.land import BLOCKS, CELLS, COLUMNS, MEADOW, SEA
from .hands import Moves, Player

_PAUSE = 8  # ticks over each decision


class Careful(Player):
    """Drinks, eats and sleeps in good time, makes camp, hunts, fishes and keeps moving."""

    MEALS = ("Blackberries", "Skewer", "Grilled fish", "Roast", "Orange", "Coconut")
    SCRAPS = ("Mushroom", "Raw fish", "Raw meat", "Glowcap")

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.visited = dict.fromkeys(range(CELLS), 0)
        self.tried: set[int] = set()  # sea cells

    def larder(self) -> int:
        food = self.game.items.food
        return sum(food[item] * n for item, n in zip(self.bag.items, self.bag.counts, strict=True))

    def decide(self) -> Moves:
        food, water, rest = (self.hero.share(need) for need in range(3))
        meals = self.MEALS + (self.SCRAPS if food < 25 else ())
        meal = next((name for name in meals if self.count(name)), "")
        sips = self.bag.extras[self.bag.items.find(self.id["Canteen"])]
        if water < 75 and (path := self.pond()) and (len(path) < 6 or (water < 45 and not sips)):
            return self.drink(path)
        if water < 45 and sips:
            return self.eat(self.id["Canteen"])
        if food < 60 and meal:
            return self.eat(self.id[meal])
        if rest < 30 and min(food, water) > 14:
            return self.make_camp()
        if rest < 15 and (spur := [n for n in ("Glowcap", "Coffee berry") if self.count(n)]):
            return self.eat(self.id[spur[0]])
        for tool in ("Spear", "Fishing rod"):
            if not self.count(tool) and tool not in self.lying() and self.can_make(tool):
                return self.craft(tool)
        raw = self.count("Raw meat") + self.count("Raw fish")
        if raw >= (3 if food > 45 else 1) and self.can_make("Campfire"):
            return self.cook()
        return self.provide()

    def lying(self) -> dict[str, int]:
        """Return what lies in view and is worth having, with its cell."""
        found = {}
        run = self.run
        for item, x, y in zip(run.litter.items, run.litter_x, run.litter_y, strict=True):
            name = self.names[item]
            if name in ("Spear", "Raw meat") and abs(x - self.hero.x) + abs(y - self.hero.y) < 120:
                found[name] = (y >> 4) * COLUMNS + (x >> 4)
        return found

    def provide(self) -> Moves:
        room = self.game.kinds.carry[self.hero.kind] - weight(self.run)
        lying = list(self.lying().values())
        if lying and room >= 70 and (path := self.route(lying.__contains__, 12)):
            return self.gather(path)
        if self.count("Spear") and room >= 50 and (prey := self.prey()):
            return self.hunt(prey)
        names = ["Blackberries", "Orange", "Mushroom"] if room >= 30 else []
        for name, enough in (("Stick", 4), ("Stone", 1), ("Vine", 2)):
            if self.count(name) < enough and room >= 40:
                names.append(name)
        if self.larder() < 20 and room >= 80:
            names.append("Coconut")
        if path := self.route(self.ripe(*names), 14):
            return self.gather(path)
        if self.count("Fishing rod") and self.larder() < 40 and room >= 50:
            sea = self.route(lambda c: self.memory[c] == SEA + 1 and c not in self.tried, 6)
            if sea:
                return self.fish(sea)
        return self.roam()

    def roam(self) -> Moves:
        """Head for the nearest part of the island that it has not been to lately."""
        here, clock = self.cell(), self.run.clock
        for row in range(-2, 3):
            for cell in range(here + row * COLUMNS - 4, here + row * COLUMNS + 5):
                self.visited[cell] = clock + 9000
        memory, visited = self.memory, self.visited
        path = self.route(
            lambda cell: visited[cell] <= clock and memory[cell] and not BLOCKS[memory[cell] - 1]
        )
        if not path:
            self.visited = dict.fromkeys(range(CELLS), 0)
        return self.walk(path[:10])

    def prey(self) -> Any:
        for animal in self.run.animals:
            near = abs(animal.x - self.hero.x) < 72 and abs(animal.y - self.hero.y) < 44
            fair = not self.game.kinds.bite[animal.kind] or animal.temper > 0
            if animal.health and near and fair and self.game.kinds.resists[animal.kind][1] < 50:
                return animal
        return None

    def hunt(self, prey: Any) -> Moves:
        hero = self.hero
        yield from self.hold(self.id["Spear"])
        for _ in range(60):
            across, down = prey.x - hero.x, prey.y - hero.y
            sideways, upright = RIGHT if across > 0 else LEFT, DOWN if down > 0 else UP
            wide = abs(across) > abs(down)
            if min(abs(across), abs(down)) > 4:
                yield upright if wide else sideways
            else:
                yield sideways if wide else upright
                if max(abs(across), abs(down)) < 50 and self.hint().verb == "throw":
                    yield from [A] + [0] * 14
                    break
        self.look()

    def fish(self, path: list[int]) -> Moves:
        self.tried.add(path[-1])
        yield from self.walk(path)
        yield from self.hold(self.id["Fishing rod"])
        if self.hint().verb == "cast":
            yield from tap(A)
            while self.run.cast > self.run.clock:
                yield 0
            yield from [0] * _PAUSE + [A, 0]

    def set_up(self, name: str) -> Moves:
        cells = self.cells
        taken = (self.run.shelter, self.run.fire)
        yield from self.craft(name)
        for _ in range(3):
            if self.count(name):
                here = self.cell()
                yield from self.walk(
                    self.route(
                        lambda c, here=here: (  # type: ignore[misc]
                            cells[c] in (1, 2, 3, MEADOW) and c != here and c not in taken
                        )
                    )
                )
                yield from self.hold(self.id[name])
                if self.hint().verb in ("light", "pitch"):
                    yield from tap(A)

    def cook(self) -> Moves:
        yield from self.set_up("Campfire")
        for dish in ("Roast", "Grilled fish", "Skewer"):
            while self.can_make(dish):
                yield from self.craft(dish)

    def make_camp(self) -> Moves:
        if path := self.route(lambda cell: cell == self.run.shelter, 12):
            yield from self.walk(path)
        elif self.can_make("Shelter"):
            yield from self.set_up("Shelter")
        yield from self.sleep()


class Homebody(Player):
    """Drinks, sleeps, and picks the berries within ten steps of the start."""

    def decide(self) -> Moves:
        hero = self.hero
        den = hero.den

        def close(cell: int) -> object:
            steps = abs(cell % COLUMNS - den % COLUMNS) + abs(cell // COLUMNS - den // COLUMNS)
            return steps <= 10 and self.cells[cell] == 12

        if hero.share(1) < 50:
            return self.drink(self.pond())
        if hero.share(0) < 85 and self.count("Blackberries"):
            return self.eat(self.id["Blackberries"])
        if hero.share(2) < 30 and hero.share(0) > 14:
            return self.sleep()
        if path := self.route(close, 24):
            return self.gather(path)
        return iter([0] * 60)


def start(game: Any) -> Moves:
    """Get from the title onto the island: into the saved run, or a new one."""
    while game.scene.name in ("title", "setup"):
        yield from (0, A)


def play(game: Any, style: Any = Careful) -> Moves:
    yield from start(game)
    player, run = style(game), game.run
    moves: Moves = iter(())
    while game.scenes[0].name == "island":
        on_island = game.scene.name == "island"
        if game.scene.name == "host" or (on_island and run.remark and not run.hero.rest):
            yield from (0, 0 if on_island else A, 0)
            moves = iter(())
        elif run.ending != NO_NEED:
            yield 0
        elif (held := next(moves, None)) is not None:
            yield held
        elif not on_island:
            yield from (0, B)
        else:
            moves = chain([0] * _PAUSE, player.turn())


def stay_home(game: Any) -> Moves:
    return play(game, Homebody)
