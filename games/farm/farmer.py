"""The farmer: how he walks, what A would do where he stands, doing it, and his nights."""

from __future__ import annotations

from micropython import const

from lantern.core.open_bag import browse
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A

from .farm import BED, BURIED, CAN, GRASS, HOE, PLANTED, SEED, SHALLOWS, SOIL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad
    from lantern.core.rules import Rules

    from .farm import Farm

_SPEED = const(2)
_NEAR = const(26)  # pixels from the merchant within which he can be spoken to
_LAST_DAY = const(9999)  # the calendar stops here, where the HUD is full
_SLEEP_LESSON = const(4)


class Farmer:
    """An action is named as its sound is: till, plant, water, harvest, talk or sleep."""

    def __init__(self, game: Rules, farm: Farm) -> None:
        self._game = game
        self.farm = farm
        self.stride = self.ticks = 0  # ticks of walking without a stop, and in all
        self.cell = farm.home
        self.action = ""  # what A would do
        self.hint = self.subject = b""  # the same in words, or why it would do nothing
        self.nights = 0  # a figure to end the hint with
        # For the view: how many jobs are done, and the last one's name, cell and item.
        self.jobs = self.job_cell = 0
        self.job = ""
        self.job_item = farm.items[0]

    def step(self, pad: Pad, walks: bool) -> str:
        """Walk and work. Return "talk", "sleep" or "treasure" if that is for the game to do."""
        farm, was = self.farm, self.cell
        self.ticks += 1
        self._walk(pad.held & 15 if walks else 0, pad.pressed & 15)
        self.look()
        if farm.map.cells[self.cell] == SHALLOWS and farm.water < farm.tool(CAN).holds:
            farm.water = farm.tool(CAN).holds
            self._game.emit("fill")
        action = self.action
        if action in ("talk", "sleep"):
            return action if pad.pressed & A else ""
        if action and (pad.pressed & A or (pad.held & A and self.cell != was)):
            buried = farm.map.cells[farm.chest] == BURIED
            self._work()
            self.look()
            if buried and farm.map.cells[farm.chest] != BURIED:
                return "treasure"
        elif pad.pressed & A:
            self._game.emit("deny")
        return ""

    def sort_bag(self, pad: Pad) -> bool:
        """Work the open bag, and return whether to close it."""
        return browse(self.farm.bag, pad, self._game)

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
        farm.map.move(farm, dx, dy)
        self.stride += 1

    def look(self) -> None:
        """Work out `action` and the hint."""
        farm = self.farm
        columns = farm.map.columns
        self.cell = (farm.y >> 4) * columns + (farm.x >> 4)
        code = farm.map.cells[self.cell]
        item = farm.items[farm.bag.items[farm.bag.selected]]
        self.action = ""
        self.subject = b""
        self.nights = 0
        if code >= PLANTED:
            self._look_at_crop(code, item.kind)
        elif (
            -_NEAR < farm.x - 8 - farm.merchant % columns * 16 < _NEAR
            and -_NEAR < farm.y - 8 - farm.merchant // columns * 16 < _NEAR
        ):
            self.action, self.hint = "talk", b"\a Talk to the merchant"
        elif BED <= code <= BED + 1:
            self.action, self.hint = "sleep", b"\a Sleep until morning, and save"
        elif code == SHALLOWS:
            self.hint = b"The lake keeps your can full"
        elif code == SOIL and item.kind == SEED:
            self.action, self.hint = "plant", b"\a Plant "
            self.subject = item.name
        elif code == SOIL:
            self.hint = b"Soil needs a seed: \b to pick"
        elif code > BURIED:
            self.hint = b"Nothing will grow here"
        elif item.kind == HOE:
            self.action, self.hint = "till", b"\a Till the grass"
        else:
            self.hint = b"Grass needs the hoe: \b to pick"

    def _look_at_crop(self, code: int, kind: int) -> None:
        crop = self.farm.crop_at(code)
        if code == crop.ripe:
            self.action, self.hint = "harvest", b"\a Harvest "
            self.subject = crop.fruit.name
        elif code & 1:
            self.hint = b"Watered. Nights until ripe: "
            self.nights = crop.ripe - code + 1 >> 1
        elif kind != CAN:
            self.hint = b"Dry. It needs the can: \b to pick"
        elif self.farm.water < self.farm.pour:
            self.hint = b"Empty! Refill in the south lake"
        else:
            self.action, self.hint = "water", b"\a Water "
            self.subject = crop.fruit.name

    def _work(self) -> None:
        farm, action = self.farm, self.action
        cells = farm.map.cells
        item = farm.items[farm.bag.items[farm.bag.selected]]
        if action == "harvest":
            crop = farm.crop_at(cells[self.cell])
            item = crop.fruit
            farm.give(item.number, crop.count + (farm.rng.below(100) < crop.luck))
            cells[self.cell] = crop.ripe - 2 * crop.again + farm.raining if crop.again else GRASS
        elif action == "plant":
            cells[self.cell] = farm.crop_of(item).first + farm.raining
            farm.bag.take(farm.bag.selected)
            farm.restock()
            farm.learn(2)
        else:
            self._use(self.cell)  # first, in case the water runs out
            for row in range((farm.y >> 4) - item.reach, (farm.y >> 4) + item.reach + 1):
                for column in range((farm.x >> 4) - item.reach, (farm.x >> 4) + item.reach + 1):
                    if 0 <= column < farm.map.columns and 0 <= row < farm.map.rows:
                        self._use(row * farm.map.columns + column)
            farm.learn(1 if action == "till" else 3)
        self.jobs += 1
        self.job, self.job_item = action, item
        self.job_cell = self.cell
        self._game.emit(action)

    def _use(self, cell: int) -> None:
        """Till or water one cell, if it needs that."""
        farm = self.farm
        code = farm.map.cells[cell]
        if self.action == "till":
            if code <= BURIED:
                farm.map.cells[cell] = SOIL
        elif code >= PLANTED and not code & 1 and code != farm.crop_at(code).ripe:
            if farm.water >= farm.pour:
                farm.water -= farm.pour
                farm.map.cells[cell] = code + 1

    def is_ruined(self) -> bool:
        """Is there nothing to sow, sell or wait for, and too little gold for any seed?"""
        farm = self.farm
        for crop in farm.crops:
            if (
                farm.gold >= crop.seed.price
                or farm.bag.count(crop.seed.number)
                or farm.bag.count(crop.fruit.number)
            ):
                return False
        return max(farm.map.cells) < PLANTED

    def sleep(self) -> int:
        """Start the next day. Return how many crops are ripe."""
        farm = self.farm
        farm.day = min(farm.day + 1, _LAST_DAY)
        if farm.lesson == _SLEEP_LESSON:
            farm.lesson += 1
        # No rain falls until the farmer has learned to water.
        farm.raining = int(farm.lesson > _SLEEP_LESSON and farm.rng.below(100) < farm.rain_chance)
        ripe = bytes([crop.ripe for crop in farm.crops])
        cells, count = farm.map.cells, 0
        for cell in range(len(cells)):
            code = cells[cell]
            if code >= PLANTED:
                code += code & 1  # from wet to dry, and one night older
                for last in ripe:
                    if code == last:
                        count += 1
                        break
                else:
                    code += farm.raining
                cells[cell] = code
        farm.order_days -= 1
        if farm.order_days <= 0 or not farm.order:
            self._post_order()
        return count

    def _post_order(self) -> None:
        """Ask for a crop within the farmer's means, with time to grow it from seed."""
        farm = self.farm
        crops = [crop for crop in farm.crops if crop.seed.price <= 600 * farm.day] or farm.crops
        crop = crops[farm.rng.below(len(crops))]
        farm.order = crop.fruit.number
        farm.order_count = crop.count * max(1, min(500 * farm.day // crop.seed.price, 4))
        farm.order_days = len(crop.growth) + 3
