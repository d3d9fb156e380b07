"""A farm as bytes, and back. README.md gives the layout.

Items and crops are saved by key, so a save outlives changes to the data files.
"""

from __future__ import annotations

from lantern.core.pack import pack, unpack

from .things import BURIED, CAN, GRASS, HOE, PLANTED, SEED, SOIL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .farm import Farm
    from .farmer import Farmer


def figures(farm: Farm, farmer: Farmer) -> list[int]:
    return [
        farm.gold,
        farm.day,
        farm.water,
        farm.lesson,
        int(farm.raining),
        int(farm.has_boat),
        int(farm.map.cells[farm.chest] != BURIED),
        farm.order,
        farm.order_count,
        farm.order_days,
        farm.bag.selected,
        farmer.x,
        farmer.y,
        farmer.facing,
        farm.map.columns,
    ]


def write(farm: Farm, farmer: Farmer) -> bytes:
    # One byte for each cell that is soil or planted. 2 to 47 skip 1 to 46 cells of anything else.
    field = bytearray()
    for code in farm.map.cells:
        if code == SOIL or code >= PLANTED:
            field.append(code)
        elif field and SOIL < field[-1] < PLANTED - 1:
            field[-1] += 1
        else:
            field.append(SOIL + 1)
    keys = ",".join([item.key for item in farm.items]).encode()
    ripe = bytes([crop.ripe for crop in farm.crops])
    bag = (farm.bag.items, farm.bag.counts, farm.spare)
    return pack((figures(farm, farmer), farm.rng.state, keys, ripe, bag, field))


def read(farm: Farm, farmer: Farmer, data: bytes) -> None:
    values, state, keys, ripe, (items, counts, spare), field = unpack(data)
    if min(values + state + spare) < 0 or len(state) != 4 or max(state) > 65535:
        raise ValueError("damaged save")
    numbers = [farm.find(key) for key in keys.decode().split(",")]  # today's, by the saved ones
    gold, farm.day, water, farm.lesson, raining, has_boat, dug, order = values[:8]
    farm.order_count, farm.order_days, selected, x, y, facing, columns = values[8:]
    if selected > 9 or facing not in (1, 2, 4, 8) or farm.lesson > 5 or not columns:
        raise ValueError("damaged save")
    farm.rng.state = state
    farm.raining, farm.has_boat = raining > 0, has_boat > 0
    farm.order = numbers[order]
    farm.gold = 0
    farm.earn(gold)
    farm.bag.selected, farmer.facing = selected, facing
    if farm.map.fits(x, y):
        farmer.x, farmer.y = x, y
    for slot in range(len(farm.bag.items)):
        number = numbers[items[slot]]
        farm.bag.items[slot] = number
        farm.bag.counts[slot] = counts[slot] if number else 0
    for old in range(len(numbers)):
        farm.spare[numbers[old]] = spare[old] if numbers[old] else 0
    for number in farm.kit:  # in place of a tool that the data files no longer have
        kind = farm.items[number].kind
        if kind in (HOE, CAN) and farm.tool(kind).kind != kind:
            farm.give(number, 1)
    farm.water = min(water, farm.tool(CAN).holds)
    if dug:
        farm.map.cells[farm.chest] = GRASS
    _read_field(farm, field, columns, _codes(farm, numbers, ripe))


def _codes(farm: Farm, numbers: list[int], ripe: bytes) -> bytearray:
    """Return today's code for each saved one. A crop that is gone leaves bare soil."""
    codes = bytearray(b"\1" * 256)
    first = PLANTED
    for index in range(len(ripe)):
        seed = farm.items[numbers[1 + 2 * index]]
        if seed.kind == SEED:
            crop = farm.crop_of(seed)
            for code in range(first, ripe[index]):
                codes[code] = min(crop.first + code - first, crop.ripe)
            codes[ripe[index]] = crop.ripe
        first = ripe[index] + 2
    return codes


def _read_field(farm: Farm, field: bytes, columns: int, codes: bytearray) -> None:
    land = farm.map
    for cell in farm.plot:
        land.cells[cell] = GRASS
    at = 0
    for code in field:
        if SOIL < code < PLANTED:
            at += code - SOIL
            continue
        cell = at // columns * land.columns + at % columns
        if at % columns < land.columns and cell < len(land.cells) and land.cells[cell] == GRASS:
            land.cells[cell] = codes[code]
        at += 1
