"""Ways to play: with care, with care but no crafting, and on fruit and sleep.

They know only what has been in view, and take a moment over each decision.
"""

from collections import deque
from itertools import chain
from typing import Any

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from ..model.items import wants, weight
from ..model.land import BLOCKS, CELLS, COLUMNS, DX, MEADOW, SEA
from ..model.run import COLD, DAY, HOUR, NO_NEED, RUSH, STORM
from ..scenes.backpack import DROP
from .hands import ARROWS, Moves, Player

_PAUSE = 8  # ticks over each decision


class Careful(Player):
    """Drinks, eats and sleeps in good time, makes camp, hunts, fishes and keeps moving."""

    MEALS = ("Blackberries", "Skewer", "Grilled fish", "Roast", "Orange", "Pizza", "Coconut")
    DISHES = ("Roast", "Grilled fish", "Skewer")
    ENOUGH = {
        "Fishing rod": 1,
        "Spear": 1,
        "Canteen": 1,
        "Snare": 0,
        "Sun hat": 1,
        "Hide": 2,
    }
    BALLAST = ("Spoiled food", "Hide", "Stone", "Spear", "Harpoon", "Vine")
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
        if self.run.weather >= STORM and self.run.clock % DAY >= 14 * HOUR:
            return self.take_cover()
        if (rest < 25 or (rest < 55 and self.run.is_night())) and not self.run.unrest():
            return self.make_camp()
        if rest < 15 and (
            spur := [n for n in ("Coffee", "Glowcap", "Coffee berry") if self.count(n)]
        ):
            return self.eat(self.id[spur[0]])
        for tool in self.wishes():
            if self.can_make(tool):
                return self.craft(tool)
        for name, most in self.ENOUGH.items():
            if self.count(name) > most:
                return self.use(self.bag.items.rfind(self.id[name]), DROP)
        if self.game.kinds.carry[self.hero.kind] - weight(self.run) < 100 and self.larder() < 30:
            for name in self.BALLAST:
                if self.count(name) and not (name == "Stone" and "Campfire" in self.wishes()):
                    return self.use(self.bag.items.rfind(self.id[name]), DROP)
        raw = self.count("Raw meat") + self.count("Raw fish")
        lit = self.run.by_fire(self.hero.x, self.hero.y)
        if raw >= (3 if food > 45 and not lit else 1) and (lit or self.can_have("Campfire")):
            return self.cook()
        return self.provide()

    def can_have(self, name: str) -> bool:
        return bool(self.count(name) or self.can_make(name))

    def wishes(self) -> list[str]:
        """Return what it would craft now. Cover from the weather comes before any tool."""
        run = self.run
        for weather in (run.weather, run.forecast):
            cover = {STORM: "Shelter", COLD: "Campfire"}.get(weather)
            if cover and not self.count(cover):
                return [cover]
        tools = [name for name in ("Fishing rod", "Spear", "Coat") if not self.count(name)]
        if self.count("Shelter"):
            tools += [] if self.count("Net") else ["Net"]
        else:
            tools.append("Shelter")
        for tool, better in (("Spear", "Harpoon"), ("Fishing rod", "Net")):
            if tool in tools and (
                self.count(better)
                or tool in self.lying()
                or (tool == "Spear" and self.count("Shelter"))
            ):
                tools.remove(tool)
        return tools

    def take_cover(self) -> Moves:
        """Spend a foul night in a shelter or by a fire, or make a last search for the means."""
        run = self.run
        name, cell = ("Shelter", run.shelter) if run.weather == STORM else ("Campfire", run.fire)
        stands = cell and (run.weather == STORM or run.clock < run.fire_until)
        if (
            stands
            and cell != self.cell()
            and (path := self.route(lambda c: c == cell, 14 if self.can_have(name) else 60))
        ):
            yield from self.walk(path)
        elif not (stands and cell == self.cell()) and not (
            name == "Campfire" and self.count("Coat")
        ):
            yield from self.set_up(name) if self.can_have(name) else self.provide()
        elif (
            name == "Campfire" and stands and self.count("Stick") and run.fire_until < run.day * DAY
        ):
            yield from self.hold(self.id["Stick"])
            yield from tap(A)
        elif dishes := [dish for dish in self.DISHES if self.can_make(dish)]:
            yield from self.craft(dishes[0])
        elif not run.unrest():
            yield from self.sleep()
        elif min(self.hero.share(0), self.hero.share(1)) <= 10:
            yield from self.drink(self.pond()) if self.hero.share(1) <= 10 else self.provide()

    def lying(self) -> dict[str, int]:
        """Return what lies in view and is worth having, with its cell."""
        found = {}
        run = self.run
        for item, x, y in zip(run.litter.items, run.litter_x, run.litter_y, strict=True):
            name = self.names[item]
            if (
                name in ("Spear", "Harpoon", "Raw meat")
                and abs(x - self.hero.x) + abs(y - self.hero.y) < 120
            ):
                found[name] = (y >> 4) * COLUMNS + (x >> 4)
        return found

    def provide(self) -> Moves:
        room = self.game.kinds.carry[self.hero.kind] - weight(self.run)
        lying = list(self.lying().values())
        if lying and room >= 150 and (path := self.route(lying.__contains__, 12)):
            return self.gather(path)
        run = self.run
        if run.crate and (path := self.route(lambda cell: cell == run.crate, 24)):
            return self.gather(path)
        for rival in run.near:
            if rival.away(self.hero.x, self.hero.y) < 50 and not (
                run.met >> rival.seat & 1 or rival.rest or run.cast.sly[rival.seat]
            ):
                if path := self.route(rival.cell().__eq__, 5):
                    return self.greet(path)
        if self.weapon() and room >= 50 and (prey := self.prey()):
            return self.hunt(prey)
        names = (
            ["Blackberries", "Orange", "Mushroom"]
            if room >= (30 if self.larder() < 40 else 120)
            else []
        )
        for name, enough in (("Stick", 4), ("Stone", 1), ("Vine", 2)):
            if self.count(name) < enough and room >= (
                40 if self.wishes() in (["Shelter"], ["Campfire"]) else 140
            ):
                names.append(name)
        if self.larder() < 20 and room >= 80:
            names.append("Coconut")
        lacking = [name for name in names if name in ("Stick", "Stone", "Vine")]
        if self.lacks_vines() and run.day > 1 and self.larder() > 25:
            path = self.route(self.ripe("Vine"), 60)
            return self.gather(path) if path and room >= 20 else self.roam()
        if self.wishes() in (["Shelter"], ["Campfire"]) and self.hero.share(0) > 25:
            if path := self.route(self.ripe(*lacking), 60):
                return self.gather(path)
        if path := self.route(self.ripe(*names), 14):
            return self.gather(path)
        if self.count("Fishing rod") + self.count("Net") and self.larder() < 50 and room >= 50:
            sea = self.route(
                lambda c: self.memory[c] == SEA + 1 and c not in self.tried,
                12 if self.larder() > 20 else 30,
            )
            if sea:
                return self.fish(sea)
        return self.roam()

    def greet(self, path: list[int]) -> Moves:
        yield from self.walk(path[:-1])
        yield ARROWS.get(path[-1] - self.cell(), DOWN)
        if self.hint().verb == "talk":
            yield from tap(A)

    def roam(self) -> Moves:
        """Head for the nearest part of the island that it has not been to lately."""
        here, clock = self.cell(), self.run.clock
        for row in range(-2, 3):
            for cell in range(here + row * COLUMNS - 4, here + row * COLUMNS + 5):
                self.visited[cell] = clock + 9000
        memory, visited = self.memory, self.visited
        # Vines grow in the south.
        for north in (min(here + 2 * COLUMNS, 26 * COLUMNS) * self.lacks_vines(), 0):
            path = self.route(
                lambda cell, north=north: (  # type: ignore[misc]
                    cell >= north
                    and visited[cell] <= clock
                    and memory[cell]
                    and not BLOCKS[memory[cell] - 1]
                )
            )
            if path:
                return self.walk(path[:10])
        self.visited = dict.fromkeys(range(CELLS), 0)
        return iter(())

    def lacks_vines(self) -> bool:
        return "Shelter" in self.wishes() and self.count("Vine") < 2

    def weapon(self) -> int:
        return next((self.id[name] for name in ("Harpoon", "Spear") if self.count(name)), 0)

    def prey(self) -> Any:
        for animal in self.run.animals:
            near = abs(animal.x - self.hero.x) < 72 and abs(animal.y - self.hero.y) < 44
            fair = not self.game.kinds.bite[animal.kind] or animal.temper > 0
            if animal.health and near and fair and self.game.kinds.resists[animal.kind][1] < 50:
                return animal
        return None

    def hunt(self, prey: Any) -> Moves:
        hero = self.hero
        yield from self.hold(self.weapon())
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
        if len(path) > 8:
            yield from self.walk(path[:7])
            return
        self.tried.add(path[-1])
        yield from self.walk(path)
        yield from self.hold(self.id["Net" if self.count("Net") else "Fishing rod"])
        if self.hint().verb == "cast":
            yield from tap(A)
            while self.run.bite > self.run.clock:
                yield 0
            yield from [0] * _PAUSE + [A, 0]

    def set_up(self, name: str) -> Moves:
        cells = self.cells
        taken = (self.run.shelter, self.run.fire)
        if not self.count(name):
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
        if not self.run.by_fire(self.hero.x, self.hero.y):
            yield from self.set_up("Campfire")
        for dish in self.DISHES:
            while self.can_make(dish):
                yield from self.craft(dish)

    def make_camp(self) -> Moves:
        if path := self.route(lambda cell: cell == self.run.shelter, 12):
            yield from self.walk(path)
        yield from self.sleep()


class Forager(Careful):
    """As careful, but crafts nothing. It does use what the show hands out."""

    def can_make(self, name: str) -> bool:
        return False


class Sleeper(Forager):
    """Fills the pack with oranges and blackberries, and sleeps whenever it is allowed."""

    def decide(self) -> Moves:
        fruit = [self.id[name] for name in ("Blackberries", "Orange") if self.count(name)]
        if self.hero.share(1) < 50 and (path := self.pond()):
            return self.drink(path)
        if fruit and wants(self.run, fruit[0]):
            return self.eat(fruit[0])
        if (self.larder() > 60 or self.hero.share(2) < 25) and not self.run.unrest():
            return self.sleep()
        path = self.route(self.ripe("Blackberries", "Orange"), 30)
        return self.gather(path) if path else self.roam()


def start(game: Any) -> Moves:
    """Get from the title onto the island: into the saved run, or a new one."""
    while game.scene.name in ("title", "setup"):
        yield from (0, A)


def answer(game: Any) -> Moves:
    """Turn a page. Chase or help if it can afford to, trade, and buy a fire for a frost or food."""
    page, run, line = game.scene.page, game.run, 0
    for index, words in enumerate(page.answers if page else ()):
        if words == b"Give chase":
            wanted = min(run.hero.share(1), run.hero.share(2)) > 40
        elif words.startswith(b"Give "):
            wanted = run.hero.share(0) > 50
        elif words == b"Trade":
            wanted = not run.bag.count(run.cast.gift[page.seat])
        else:
            item = game.items.find(words.split()[0].decode().lower())
            wanted = words.startswith(b"Pizza") or (words[:4] == b"Camp" and run.weather == COLD)
            wanted = wanted and game.items.price[item] <= run.ratings
        line = index if wanted else line
    yield from (0, DOWN if page and page.index != line else A if page else 0, 0)


def sidestep(run: Any) -> int:
    """Return the arrow that leads out of the way of a boar that has been pawing for a while."""
    hero = run.hero
    for animal in run.animals:
        if 0 < animal.charge < RUSH + 3 and not hero.rest:
            if DX[animal.facing] and abs(hero.y - animal.y) < 15:
                return UP if hero.y < animal.y else DOWN
            if not DX[animal.facing] and abs(hero.x - animal.x) < 15:
                return LEFT if hero.x < animal.x else RIGHT
    return 0


def balance(game: Any) -> Moves:
    """Play the finale, by where the needle was a quarter of a second ago and where it was going."""
    seen = deque([0] * (_PAUSE + 1), _PAUSE + 1)
    yield from (0, A)
    while game.scene.name == "finale":
        seen.append(game.scene.contest.lean)
        heading = seen[1] + (seen[1] - seen[0]) * 5
        yield LEFT if heading > 120 else RIGHT if heading < -120 else 0


def play(game: Any, style: Any = Careful) -> Moves:
    yield from start(game)
    player, run = style(game), game.run
    moves: Moves = iter(())
    while game.scenes[0].name in ("island", "dawn"):
        on_island = game.scene.name == "island"
        if game.scene.name in ("host", "dawn"):
            yield from answer(game)
            moves = iter(())
        elif run.ending != NO_NEED or (on_island and _is_interrupted(run)):
            yield 0
            moves = iter(())
        elif on_island and (arrow := sidestep(run)):
            yield arrow
            moves = iter(())
        elif (held := next(moves, None)) is not None:
            yield held
        elif not on_island:
            yield from (0, B)
        else:
            moves = chain([0] * _PAUSE, player.turn())
    if game.scene.name == "finale":
        yield from balance(game)


def _is_interrupted(run: Any) -> bool:
    return bool(run.remark or run.hero.rest or run.clock >= run.day * DAY)


def never_craft(game: Any) -> Moves:
    return play(game, Forager)


def fruit_and_sleep(game: Any) -> Moves:
    return play(game, Sleeper)
