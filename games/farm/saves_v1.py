"""Turn a save of version 1 into the form of saves.py. The README describes both."""

from lantern.core.pack import pack, unpack

from .model.items import Items
from .model.land import PLANTED, SOIL
from .model.plots import Plot

# What the release that wrote version 1 had, in case that today's tables and map differ.
_CROPS = ("radish", "wheat", "potato", "strawberry", "pumpkin")
_TOOLS = ("hoe", "can", "big_can", "wide_hoe", "rain_can", "boat")
_COLUMNS, _HOUSE = 40, 374


def _names(keys: list[int], items: Items) -> dict[int, str]:
    """Return each saved item's name, by its number: none, then each crop's seed and fruit."""
    names = [items.name_of(item) for item in range(len(items))]
    known = {}
    for name in names + [crop + " seed" for crop in _CROPS] + list(_CROPS + _TOOLS):
        key = 0
        for code in name.encode():
            key = (key * 131 + code) % 4194301
        known[key] = name
    return {item: known[key] for item, key in enumerate(keys) if key in known}


def _plots(cells: bytes, ripe_codes: list[int]) -> list[Plot]:
    """Return the soil's and then each crop's."""
    firsts = [SOIL, PLANTED] + [ripe + 2 for ripe in ripe_codes]
    plots = [Plot()]
    for first, ripe in zip(firsts[1:], ripe_codes):
        if not 0 < ripe - first <= 40:
            raise ValueError("a crop has too few or too many stages")
        plots.append(Plot(0, (ripe - first) // 2 + 1))
    cell = 0
    for code in cells:
        if SOIL < code < PLANTED:
            cell += code - SOIL
        else:
            crop = len([first for first in firsts if first <= code]) - 1
            plots[crop].add(cell, code - firsts[crop])
            cell += 1
    return plots


def upgrade(data: bytes, items: Items) -> bytes:
    cells, _, rest = data.partition(b"\0")
    figures, dice, keys, ripe_codes, (held, counts, spare) = unpack(rest)
    gold, day, water, lesson, raining, has_boat, dug, order = figures[:8]
    order_count, order_days, selected, x, y, facing, columns = figures[8:]
    names = _names(keys, items)
    house = _HOUSE if columns == _COLUMNS else 0
    plots = [
        (names[2 * crop] if crop else b"", plot.stages, columns, house, plot.cells)
        for crop, plot in enumerate(_plots(cells, ripe_codes))
        if plot.cells
    ]
    slots = [(slot, names[item], counts[slot]) for slot, item in enumerate(held) if item]
    waiting = [(names[item], count) for item, count in enumerate(spare) if count]
    wanted = names[order] if order else b""
    farm = (gold, day, water, lesson, raining, has_boat, wanted, order_count, order_days)
    land = (columns, house, dug, plots)
    return pack(((dice,), farm + (x, y, facing, (slots, selected), waiting) + land))
