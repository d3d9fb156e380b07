"""What every bot can do: remember what it has seen, walk, and work the menus."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from .state import BLOCKS, CELLS, COLUMNS, PLANTS, POND

Moves = Iterator[int]
ARROWS = {-COLUMNS: UP, COLUMNS: DOWN, -1: LEFT, 1: RIGHT}
# What the hint line may say: see hud.py.
NO_ROOM, GATHER, EAT = (1, 2), (12, 13), (15, 16)
WAIT, FILL, THROW, CAST, SET_UP = 11, 17, 18, 19, 21


class Player:
    """The skills of the hands: walking, menus and items."""

    def __init__(self, game: Any) -> None:
        self.game, self.play, self.run = game, game.play, game.run
        self.hero, self.bag = self.run.hero, self.run.bag
        self.names = game.items.names.decode().split("|")[:-1]
        self.id = {name: item for item, name in enumerate(self.names)}
        self.memory = bytearray(CELLS)  # each cell's kind + 1, as last seen
        self.look()

    def decide(self) -> Moves:
        raise NotImplementedError

    def turn(self) -> Moves:
        yield from self.decide()

    def cell(self) -> int:
        return int((self.hero.y >> 4) * COLUMNS + (self.hero.x >> 4))

    def look(self) -> None:
        column, row = self.hero.x >> 4, self.hero.y >> 4
        left, right = max(0, column - 5), min(COLUMNS, column + 6)
        for start in range(max(0, row - 3) * COLUMNS, min(40, row + 4) * COLUMNS, COLUMNS):
            seen = self.game.cells[start + left : start + right]
            self.memory[start + left : start + right] = seen.translate(_PLUS_ONE)

    def count(self, name: str) -> int:
        return int(self.bag.count(self.id[name]))

    def route(self, wanted: Callable[[int], object], limit: int = 99) -> list[int]:
        """Return the cells up to the nearest wanted one, which alone may block, or nothing."""
        start, memory = self.cell(), self.memory
        if wanted(start):
            return [start]
        came, queue = {start: start}, deque([(start, 0)])
        while queue:
            cell, steps = queue.popleft()
            if steps >= limit:
                break
            for near in (cell - COLUMNS, cell + COLUMNS, cell - 1, cell + 1):
                if near not in came:
                    came[near] = cell
                    if wanted(near):
                        path = [near]
                        while came[path[-1]] != start:
                            path.append(came[path[-1]])
                        return path[::-1]
                    if memory[near] and not BLOCKS[memory[near] - 1]:
                        queue.append((near, steps + 1))
        return []

    def walk(self, path: list[int]) -> Moves:
        """Follow a route, and end on its last cell or facing it."""
        hero = self.hero
        for cell in path:
            if BLOCKS[self.game.cells[cell]]:
                yield ARROWS.get(cell - self.cell(), 0)
                break
            x, y = cell % COLUMNS * 16 + 8, cell // COLUMNS * 16 + 8
            for _ in range(24):
                if abs(x - hero.x) > 2:
                    yield RIGHT if x > hero.x else LEFT
                elif abs(y - hero.y) > 2:
                    yield DOWN if y > hero.y else UP
                else:
                    break
            self.look()
        yield 0

    def hold(self, item: int) -> Moves:
        """Take an item in hand, moving it to the hotbar if need be. 0 is an empty hand."""
        slot = self.bag.items.find(item)
        if slot >= 10:
            yield from self.use(slot, 3, close=False)
            yield from tap(UP, A, B)
            yield from self.wait()
            slot -= 10
        if slot >= 0 and slot != self.bag.selected:
            arrow = RIGHT if (slot - self.bag.selected) % 10 <= 5 else LEFT
            yield B
            for _ in range(10):
                if slot != self.bag.selected:
                    yield from (B | arrow, B)
            yield 0

    def open(self, tab: int) -> Moves:
        yield from (0, B, B | UP, 0, 0)
        yield from tap(*([LEFT] if tab == 3 else [RIGHT] * tab))

    def use(self, slot: int, choice: int, close: bool = True) -> Moves:
        """Choose from a slot's menu: eat, throw, drop or move."""
        yield from self.open(0)
        yield from tap(DOWN, *[RIGHT] * ((slot - self.bag.cursor) % 10), *[DOWN] * (slot // 10))
        yield from tap(A)
        menu = self.game.act.page.choices
        yield from tap(*[DOWN] * ((choice - menu.index) % 4 if menu else 0), A)
        if close and self.game.act not in (self.play, None):
            yield from tap(B)
        yield from self.wait()

    def wait(self) -> Moves:
        """Let the island come back, if the backpack has just closed."""
        while not self.game.act:
            yield 0

    def recipe(self, name: str) -> int:
        return [recipe[0] for recipe in self.game.recipes].index(self.id[name])

    def can_make(self, name: str) -> bool:
        _, fire, *needs = self.game.recipes[self.recipe(name)]
        warm = not fire or self.play.goods.by_fire(self.hero.x, self.hero.y)
        return warm and all(self.bag.count(item) >= needs.count(item) for item in needs)

    def craft(self, name: str) -> Moves:
        yield from self.open(1)
        yield from tap(*[DOWN] * self.recipe(name), A, B)
        yield from self.wait()

    def sleep(self) -> Moves:
        yield from self.open(3)
        yield from tap(A if self.game.act.page.nap else B)
        while self.hero.rest:
            yield 0

    def hint(self) -> int:
        """Read the hint line: the number of what A would do."""
        return int(self.play.hint() & 31)

    def drink(self, path: list[int]) -> Moves:
        yield from self.walk(path)
        yield from self.hold(self.id["Canteen"])
        for _ in range(6):
            if self.hero.share(1) < 92 or self.hint() == FILL:
                yield from tap(A)

    def eat(self, item: int) -> Moves:
        yield from self.hold(item)
        if self.hint() in EAT:
            yield from tap(A)
        elif item in self.bag.items:
            yield from self.use(self.bag.items.find(item), 0)

    def ripe(self, *names: str) -> Callable[[int], object]:
        """Return a test for cells where it remembers one of these growing."""
        items, memory = {self.id[name] for name in names}, self.memory
        kinds = {k + 1 for k in range(PLANTS, 28, 2) if self.game.items.grows[k >> 1] in items}
        return lambda cell: memory[cell] in kinds

    def gather(self, path: list[int]) -> Moves:
        yield from self.walk(path[:8])
        if len(path) <= 8:
            if self.hint() in GATHER:
                yield from tap(A)
            self.look()
            if self.hint() in NO_ROOM:
                self.memory[path[-1]] += 1  # it does not fit: forget it

    def pond(self) -> list[int]:
        return self.route(lambda cell: self.memory[cell] == POND + 1)


_PLUS_ONE = bytes((n + 1) % 256 for n in range(256))
