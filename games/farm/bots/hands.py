"""The bots' and the tests' way with the buttons: walking, picking and reading."""

from collections import deque
from collections.abc import Collection, Iterator
from typing import cast

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from ..model.farmer import Farmer
from ..rules import Game
from ..scenes.island import Island
from ..scenes.shop import Shop


class Hands:
    def __init__(self, game: Game) -> None:
        self.game = game

    def farmer(self) -> Farmer:
        return cast("Island", self.game.scenes[0]).farmer

    def start(self) -> Iterator[int]:
        """Go from the title to the island, continuing a saved farm if there is one."""
        while self.game.scene.name == "title":
            yield from tap(A)
        yield from self.read()

    def read(self) -> Iterator[int]:
        while hasattr(self.game.scene, "dialogue"):
            yield from tap(0, A)

    def route(self, goals: Collection[int]) -> list[int]:
        """Return the cells on the way to the nearest goal, the farmer's own first."""
        land, start = self.game.farm.land, self.farmer().cell
        came, queue = {start: start}, deque([start])
        while queue:
            cell = queue.popleft()
            if cell in goals:
                path = [cell]
                while path[-1] != start:
                    path.append(came[path[-1]])
                return path[::-1]
            for step in (cell + 1, cell - 1, cell + land.columns, cell - land.columns):
                if step not in came and not land.blocks[land.cells[step]]:
                    came[step] = cell
                    queue.append(step)
        raise ValueError("there is no way there")

    def walk(self, goals: Collection[int], held: int = 0) -> Iterator[int]:
        """Step into the nearest goal. It leaves the corners for the farmer to slide round."""
        farmer, columns = self.farmer(), self.game.farm.land.columns
        ways = {1: RIGHT, -1: LEFT, columns: DOWN, -columns: UP}
        for cell in self.route(goals)[1:]:
            way = ways[cell - farmer.cell]
            while farmer.cell != cell:
                yield way | held
                yield from self.read()

    def pick(self, item: int) -> Iterator[int]:
        bag = self.game.farm.bag
        while gap := (bag.items.index(item) - bag.selected) % 10:
            yield from (B | (RIGHT if gap < 5 else LEFT), B)
        yield 0

    def work(self, goals: Collection[int], item: int = 0) -> Iterator[int]:
        """Press A on the nearest goal."""
        yield from self.walk(goals)
        if item:
            yield from self.pick(item)
        yield from tap(A)
        yield from self.read()

    def open_shop(self) -> Iterator[int]:
        farm = self.game.farm
        columns = farm.land.columns
        yield from self.work([farm.land.merchant + step for step in (-1, 1, -columns, columns)])
        assert self.game.scene.name == "shop"

    def point_at(self, item: int) -> Iterator[int]:
        shop = cast("Shop", self.game.scene)
        while gap := shop.wares.index(item) - shop.menu.index:
            yield from tap(DOWN if gap > 0 else UP)
