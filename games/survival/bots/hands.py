"""What every bot can do: remember what it has seen, walk, and work the menus."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from ..model.land import BLOCKS, CELLS, COLUMNS, PLANTS, POND
from ..model.plan import HEAVY, Plan
from ..rules import BED, CRAFT
from ..scenes.backpack import MOVE

Moves = Iterator[int]
ARROWS = {-COLUMNS: UP, COLUMNS: DOWN, -1: LEFT, 1: RIGHT}


class Player:
    """The skills of the hands: walking, menus and items."""

    def __init__(self, game: Any) -> None:
        self.game, self.run, self.cells = game, game.run, game.run.land.cells
        self.hero, self.bag = self.run.hero, self.run.bag
        self.names = [game.items.name[item].decode() for item in range(len(game.items))]
        self.id = {name: item for item, name in enumerate(self.names)}
        self.memory = bytearray(CELLS)  # each cell's kind + 1, as last seen
        self.look()

    def decide(self) -> Moves:
        raise NotImplementedError

    def turn(self) -> Moves:
        yield from self.decide()

    def cell(self) -> int:
        return int(self.hero.cell())

    def look(self) -> None:
        column, row = self.hero.x >> 4, self.hero.y >> 4
        left, right = max(0, column - 5), min(COLUMNS, column + 6)
        for start in range(max(0, row - 3) * COLUMNS, min(40, row + 4) * COLUMNS, COLUMNS):
            seen = self.cells[start + left : start + right]
            self.memory[start + left : start + right] = seen.translate(_PLUS_ONE)

    def count(self, name: str) -> int:
        return int(self.bag.count(self.id[name])) if name in self.id else 0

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
            if BLOCKS[self.cells[cell]]:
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
            yield from self.use(slot, MOVE, close=False)
            yield from (*tap(*[RIGHT] * self._spare_column(slot), UP, A), B)
            slot = self.bag.items.find(item)
        if slot >= 0 and slot != self.bag.selected:
            arrow = RIGHT if (slot - self.bag.selected) % 10 <= 5 else LEFT
            yield B
            for _ in range(10):
                if slot != self.bag.selected:
                    yield from (B | arrow, B)
            yield 0

    def _spare_column(self, slot: int) -> int:
        """Return how far to the right of a slot the hotbar has something that can go."""
        use = self.game.items.use
        return min(range(10), key=lambda turn: use[self.bag.items[(slot + turn) % 10]] == "sip")

    def open(self, tab: int) -> Moves:
        yield from (0, B, B | UP, 0, 0)
        yield from tap(*([LEFT] if tab == BED else [RIGHT] * tab))

    def use(self, slot: int, choice: int, close: bool = True) -> Moves:
        """Choose from a slot's menu: eat, throw, drop or move."""
        yield from self.open(0)
        yield from tap(DOWN, *[RIGHT] * ((slot - self.bag.cursor) % 10), *[DOWN] * (slot // 10))
        yield from tap(A)
        yield from tap(*[RIGHT] * ((choice - self.game.scene.verb) % 4), A)
        if close and self.game.scene.name != "island":
            yield B

    def recipe(self, name: str) -> int:
        return int(self.game.items.makes.index(self.id[name]))

    def can_make(self, name: str) -> bool:
        items, recipe = self.game.items, self.recipe(name)
        fire, needs = items.fire[recipe], items.needs.split(b"\0")[recipe]
        warm = not fire or self.run.by_fire(self.hero.x, self.hero.y)
        return warm and all(self.bag.count(item) >= needs.count(item) for item in needs)

    def craft(self, name: str) -> Moves:
        yield from self.open(CRAFT)
        row, rows = self.recipe(name), len(self.game.items.makes)
        yield from tap(*([DOWN] * row if row <= rows // 2 else [UP] * (rows - row)), A)
        yield B

    def sleep(self) -> Moves:
        yield from self.open(BED)
        yield from tap(A)

    def hint(self) -> Plan:
        """Read the hint line."""
        plan: Plan = self.game.scenes[0].plan
        plan.update()
        return plan

    def drink(self, path: list[int]) -> Moves:
        yield from self.walk(path)
        yield from self.hold(self.id["Canteen"])
        if self.hint().verb not in ("drink", "fill"):  # something is in the way
            here = self.cell()
            yield from self.walk(
                self.route(lambda cell: self.memory[cell] == POND + 1 and cell != here)
            )
        for _ in range(6):
            if self.hint().verb == "fill" or (
                self.hero.share(1) < 92 and self.hint().verb == "drink"
            ):
                yield from tap(A)

    def eat(self, item: int) -> Moves:
        yield from self.hold(item)
        if self.hint().verb == "eat":
            yield from tap(A)
        elif item in self.bag.items:
            yield from self.use(self.bag.items.find(item), 0)

    def ripe(self, *names: str) -> Callable[[int], object]:
        """Return a test for cells where it remembers one of these growing."""
        items, memory = {self.id[name] for name in names}, self.memory
        kinds = {k + 1 for k in range(PLANTS, 28, 2) if self.game.items.on_cell[k >> 1] in items}
        return lambda cell: memory[cell] in kinds

    def gather(self, path: list[int]) -> Moves:
        yield from self.walk(path[:8])
        if len(path) <= 8:
            if self.hint().verb in ("gather", "take", "open"):
                yield from tap(A)
            self.look()
            if self.hint().hint in (HEAVY, b"No free slot: "):
                self.memory[path[-1]] += 1  # it does not fit: forget it

    def pond(self) -> list[int]:
        return self.route(lambda cell: self.memory[cell] == POND + 1)


_PLUS_ONE = bytes((n + 1) % 256 for n in range(256))
