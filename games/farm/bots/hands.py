"""The bots' and the tests' way with the buttons: walking, facing, choosing and reading."""

from collections import deque
from collections.abc import Collection, Iterator
from typing import cast

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from ..model.farm import BED, CARPENTER, FIND, MERCHANT
from ..model.farmer import Farmer
from ..rules import Game
from ..scenes.fishing import BITING, CAUGHT, FIGHTING, Fishing
from ..scenes.island import Island
from ..scenes.ledger import Ledger
from ..scenes.talk import Talk

WAYS = (RIGHT, LEFT, DOWN, UP)


class Hands:
    def __init__(self, game: Game) -> None:
        self.game = game

    def farmer(self) -> Farmer:
        return cast("Island", self.game.scenes[0]).farmer

    def ledger(self) -> Ledger:
        return cast("Ledger", self.game.scene)

    def start(self) -> Iterator[int]:
        """Go from the title to the island, continuing a saved farm if there is one."""
        while self.game.scene.name in ("title", "menu"):
            yield from tap(A)
        yield from self.read()

    def read(self) -> Iterator[int]:
        while hasattr(self.game.scene, "dialogue") or self.game.scene.name == "night":
            yield from tap(0, A)

    def close(self) -> Iterator[int]:
        """Go back to the island."""
        yield from self.read()
        if self.game.scene.name != "island":
            yield from tap(B)

    def route(self, goals: Collection[int]) -> list[int]:
        """Return the cells on the way to the nearest goal, the farmer's own first, or none.

        Only the last may be one that blocks.
        """
        land, start = self.game.farm.land, self.farmer().cell
        came, queue = {start: start}, deque([start])
        while queue:
            cell = queue.popleft()
            if cell in goals:
                path = [cell]
                while path[-1] != start:
                    path.append(came[path[-1]])
                return path[::-1]
            for way in () if land.blocks(cell) else WAYS:
                if (step := land.beside(cell, way)) not in came:
                    came[step] = cell
                    queue.append(step)
        return []

    def walk(self, goals: Collection[int], held: int = 0) -> Iterator[int]:
        """Step into the nearest goal, or up to it if it blocks, and stand there."""
        farmer, land = self.farmer(), self.game.farm.land
        while farmer.pace:
            yield 0
        route = self.route(goals)
        if not route:
            raise ValueError("there is no way there")
        for cell in route[1:]:
            way = next(way for way in WAYS if land.beside(farmer.cell, way) == cell)
            yield way | held
            yield from self.read()
            while farmer.pace:
                yield way | held
                yield from self.read()

    def pick(self, seed: int) -> Iterator[int]:
        while self.farmer().hotbar.seed != seed:
            yield from tap(B)

    def work(self, goals: Collection[int]) -> Iterator[int]:
        """Press A on the nearest goal, and read whatever is said."""
        yield from self.walk(goals)
        yield from tap(A)
        yield from self.read()

    def use(self, tile: int) -> Iterator[int]:
        yield from self.walk(self.game.farm.land.where(tile))
        while tile != FIND and self.farmer().gaze.action in ("harvest", "water", "gather"):
            yield from tap(A)  # what is underfoot comes first
            yield from self.walk(self.game.farm.land.where(tile))
        yield from tap(A)
        yield from self.read()

    def sleep(self) -> Iterator[int]:
        yield from self.use(BED)

    def visit(self, who: int, to_give: bool = False) -> Iterator[int]:
        """Go to a villager's counter, or to the choice of a present."""
        yield from self.walk(self.game.farm.land.where(CARPENTER + who - 1 if who else MERCHANT))
        while self.game.scene.name != "talk":  # a crop underfoot comes first
            yield from tap(A)
        talk = cast("Talk", self.game.scene)
        yield from tap(0, *[A] * (len(talk.dialogue.pages) - 1), RIGHT if to_give else A)

    def turn_to(self, title: bytes) -> Iterator[int]:
        while not self.ledger().page.title.startswith(title):
            yield from tap(RIGHT)

    def point_at(self, row: int) -> Iterator[int]:
        ledger = self.ledger()
        while gap := ledger.rows.index(row) - ledger.menu.index:
            yield from tap(DOWN if gap > 0 else UP)

    def choose(self, row: int, title: bytes = b"", times: int = 1) -> Iterator[int]:
        yield from self.turn_to(title)
        yield from self.point_at(row)
        yield from tap(*[A] * times)

    def fish(self) -> Iterator[int]:
        """Cast from where the farmer stands, and land the fish."""
        yield from tap(A)
        line = cast("Fishing", self.game.scene)
        while line.state < CAUGHT:
            in_net = line.state == FIGHTING and abs(line.x - line.net) < 6
            yield from tap(A) if in_net or line.state == BITING else (0,)
        while self.game.scene is line:
            yield from tap(0, 0, A)
