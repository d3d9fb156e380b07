"""Take a saved farm back. This is unloaded before play.

Items and crops are saved by key, so a save outlives changes to the data files.
"""

from lantern.core.pack import unpack

from .farm import CAN, GRASS, HOE, PLANTED, SEED, SOIL, Farm


def restore(farm: Farm, data: bytes) -> None:
    try:
        _read(farm, data)
    except (TypeError, LookupError):
        raise ValueError("damaged save") from None


def _read(farm: Farm, data: bytes) -> None:
    field, _, rest = data.partition(b"\0")
    values, state, keys, ripe, (items, counts, spare) = unpack(rest)
    if not isinstance(ripe, bytes):
        raise ValueError("damaged save")
    if min(values + state + spare) < 0 or len(state) != 4 or max(state) > 65535:
        raise ValueError("damaged save")
    # Today's item numbers, by the saved ones.
    numbers = [farm.keys.index(key) if key in farm.keys else 0 for key in keys]
    farm.gold, farm.day, water, farm.lesson, raining, has_boat, dug, order = values[:8]
    farm.order_count, farm.order_days, selected, x, y, facing, columns = values[8:]
    if selected > 9 or facing not in (1, 2, 4, 8) or farm.lesson > 5 or not columns:
        raise ValueError("damaged save")
    farm.rng.state = state
    farm.raining, farm.has_boat = raining & 1, has_boat & 1
    farm.order = numbers[order]
    farm.bag.selected, farm.facing = selected, facing
    if farm.map.fits(x, y):
        farm.x, farm.y = x, y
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
