"""The farmer: how he walks, what A would do where he stands, and doing it."""

from micropython import const

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, Pad
from lantern.core.rules import Rules

from .farm import PLANT, TILL, WATER, Farm
from .items import NO_ITEM
from .land import BED, BURIED, GRASS, PILLOW, SHALLOWS, SOIL

_ARROWS = UP | DOWN | LEFT | RIGHT
_SPEED = const(2)
_NEAR = const(26)  # pixels from the merchant within which he can be spoken to


class Farmer:
    """An action is named as its sound is: till, plant, water, harvest, talk or sleep."""

    def __init__(self, game: Rules, farm: Farm) -> None:
        self._game = game
        self.farm = farm
        self.stride = self.ticks = 0  # ticks of walking without a stop, and in all
        self.cell = 0
        self.action = ""  # what A would do
        self.hint = self.subject = b""  # the same in words, or why it would do nothing
        self.nights = 0  # a figure to end the hint with
        # For the view: how many jobs are done, and the last one's name, cell and item.
        self.jobs = self.job_cell = 0
        self.job = ""
        self.job_item = NO_ITEM

    def step(self, pad: Pad, walks: bool) -> str:
        """Walk and work. Return "talk", "sleep" or "treasure" if that is for the scene to do."""
        farm, land = self.farm, self.farm.land
        was = self.cell
        self.ticks += 1
        self._walk(pad.held & _ARROWS if walks else 0, pad.pressed & _ARROWS)
        self.look()
        if land.cells[self.cell] == SHALLOWS and farm.water < farm.items.holds[farm.tool("can")]:
            farm.water = farm.items.holds[farm.tool("can")]
            self._game.emit("fill")
        action = self.action
        if action in ("talk", "sleep"):
            return action if pad.pressed & A else ""
        if action and (pad.pressed & A or (pad.held & A and self.cell != was)):
            buried = land.cells[land.chest] == BURIED
            self._work()
            self.look()
            if buried and land.cells[land.chest] != BURIED:
                return "treasure"
        elif pad.pressed & A:
            self._game.emit("deny")
        return ""

    def _walk(self, held: int, pressed: int) -> None:
        if not held:
            self.stride = 0
            return
        farm = self.farm
        # Of two directions the newer one counts. `n & -n` is the lowest bit of n.
        way = pressed or held & farm.facing or held
        farm.facing = way = way & -way
        dx = _SPEED if way == RIGHT else -_SPEED if way == LEFT else 0
        dy = _SPEED if way == DOWN else -_SPEED if way == UP else 0
        farm.land.move(farm, dx, dy)
        self.stride += 1

    def look(self) -> None:
        """Work out `action` and the hint."""
        farm, land = self.farm, self.farm.land
        columns = land.columns
        self.cell = (farm.y >> 4) * columns + (farm.x >> 4)
        tile, item = land.cells[self.cell], farm.held()
        kind = farm.items.kind[item]
        self.action = ""
        self.subject = b""
        self.nights = 0
        if crop := land.crop(self.cell):
            self._look_at_crop(crop, kind)
        elif (
            -_NEAR < farm.x - 8 - land.merchant % columns * 16 < _NEAR
            and -_NEAR < farm.y - 8 - land.merchant // columns * 16 < _NEAR
        ):
            self.action, self.hint = "talk", b"\a Talk to the merchant"
        elif BED <= tile <= PILLOW:
            self.action, self.hint = "sleep", b"\a Sleep until morning, and save"
        elif tile == SHALLOWS:
            self.hint = b"The lake keeps your can full"
        elif tile == SOIL and kind == "seed":
            self.action, self.hint = "plant", b"\a Plant "
            self.subject = farm.items.name[item]
        elif tile == SOIL:
            self.hint = b"Soil needs a seed: \b to pick"
        elif tile > BURIED:
            self.hint = b"Nothing will grow here"
        elif kind == "hoe":
            self.action, self.hint = "till", b"\a Till the grass"
        else:
            self.hint = b"Grass needs the hoe: \b to pick"

    def _look_at_crop(self, crop: int, kind: str) -> None:
        farm = self.farm
        nights = farm.land.nights_left(self.cell)
        if not nights:
            self.action, self.hint = "harvest", b"\a Harvest "
            self.subject = farm.crops.name[crop]
        elif farm.land.is_wet(self.cell):
            self.hint, self.nights = b"Watered. Nights until ripe: ", nights
        elif kind != "can":
            self.hint = b"Dry. It needs the can: \b to pick"
        elif farm.water < farm.pour:
            self.hint = b"Empty! Refill in the south lake"
        else:
            self.action, self.hint = "water", b"\a Water "
            self.subject = farm.crops.name[crop]

    def _work(self) -> None:
        farm, land = self.farm, self.farm.land
        action = self.action
        item = farm.held()
        if action == "harvest":
            item = self._harvest(land.crop(self.cell))
        elif action == "plant":
            land.plant(self.cell, farm.items.crop[item], 0, farm.raining)
            farm.bag.take(farm.bag.selected)
            farm.restock()
            farm.learn(PLANT)
        else:
            self._use(self.cell)  # first, in case the water runs out
            reach = farm.items.reach[item]
            for row in range((farm.y >> 4) - reach, (farm.y >> 4) + reach + 1):
                for column in range((farm.x >> 4) - reach, (farm.x >> 4) + reach + 1):
                    if 0 <= column < land.columns and 0 <= row < land.rows:
                        self._use(row * land.columns + column)
            farm.learn(TILL if action == "till" else WATER)
        self.jobs += 1
        self.job, self.job_item = action, item
        self.job_cell = self.cell
        self._game.emit(action)

    def _harvest(self, crop: int) -> int:
        """Return the fruit."""
        farm, crops = self.farm, self.farm.crops
        fruit = farm.items.fruit_of[crop]
        farm.give(fruit, crops.yield_[crop] + (self._game.rng.below(100) < crops.luck[crop]))
        if crops.again[crop]:
            stage = farm.land.stage(self.cell) - crops.again[crop]
            farm.land.plant(self.cell, crop, stage, farm.raining)
        else:
            farm.land.cells[self.cell] = GRASS
        return fruit

    def _use(self, cell: int) -> None:
        """Till or water one cell, if it needs that."""
        farm, land = self.farm, self.farm.land
        if self.action == "till":
            if land.cells[cell] <= BURIED:
                land.cells[cell] = SOIL
        elif land.is_thirsty(cell) and farm.water >= farm.pour:
            farm.water -= farm.pour
            land.water(cell)
