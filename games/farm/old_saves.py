"""Turn a save of version 1, 2 or 3 into the form of saves.py. The README describes them."""

from __future__ import annotations

from lantern.core.pack import pack, unpack

from .model.farm import LEAP, Plot
from .saves import add, new_plot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .model.tables import Items

# What the release that wrote version 1 had, in case that today's tables and map differ.
_CROPS = ("radish", "wheat", "potato", "strawberry", "pumpkin")
_TOOLS = ("hoe", "can", "big_can", "wide_hoe", "rain_can", "boat")
_COLUMNS, _HOUSE, _SOIL, _PLANTED = 40, 374, 1, 48
_STOCK = 14  # its place among the fields of version 3
# All that versions 1 and 2 lacked, from `fallen` on, as a new farm has it.
_REST = ((), (), 0, 3, bytes(2), bytes(1), bytes(1), bytes(1), bytes(3), bytes(3), bytes(3))


def upgrade(data: bytes, version: int, items: Items) -> bytes:
    if version < 3:
        data = _from_1(data, items) if version == 1 else _from_2(data)
    return _from_3(data)


def _from_3(data: bytes) -> bytes:
    dice, farm = unpack(data)
    stock, farm[_STOCK], seeds = farm[_STOCK], [], []
    for name, count in stock:
        if isinstance(name, str) and name.endswith(" seed"):
            seeds.append((name[:-5], count))
        else:
            farm[_STOCK].append((name, count))
    return pack((dice, farm + [seeds]))


def _from_2(data: bytes) -> bytes:
    dice, farm = unpack(data)
    wanted, count, days = farm[6:9]
    (slots, _), waiting, columns, house, dug, old_plots = farm[12:]
    plots = []
    for name, stages, its_columns, its_house, codes in old_plots:
        if not 0 < stages <= 21:
            raise ValueError("a crop has too few or too many stages")
        plot, cell, looks = new_plot(0, max(2, stages)), -1, 2 * stages
        for code in codes:
            if code >= LEAP:
                cell += (code - LEAP + 1) * (LEAP // looks)
            else:
                cell += code // looks + 1
                add(plot, cell, _look(code % looks))
        plots.append((name, plot.stages, its_columns, its_house, plot.cells))
    held = [(name, number) for _, name, number in slots] + waiting
    orders = [([wanted], [count], days)] if wanted else []
    figures = farm[:6] + farm[9:12] + [columns, house, dug]
    return pack((dice, figures + [plots, orders, _totals(held)] + list(_REST)))


def _from_1(data: bytes, items: Items) -> bytes:
    cells, _, rest = data.partition(b"\0")
    figures, dice, keys, ripe_codes, (slots, counts, spare) = unpack(rest)
    dug, wanted, count, days, _, x, y, facing, columns = figures[6:]
    names = _names(keys, items)
    house = _HOUSE if columns == _COLUMNS else 0
    plots = [
        (names[2 * crop] if crop else b"", plot.stages, columns, house, plot.cells)
        for crop, plot in enumerate(_plots(cells, ripe_codes))
        if plot.cells
    ]
    held = [(names[item], counts[slot]) for slot, item in enumerate(slots) if item]
    held += [(names[item], number) for item, number in enumerate(spare) if number]
    orders = [([names[wanted]], [count], days)] if wanted else []
    figures = figures[:6] + [x, y, facing, columns, house, dug]
    return pack(((dice,), figures + [plots, orders, _totals(held)] + list(_REST)))


def _look(old: int) -> int:
    """A look was twice the stage, and one more if it was wet."""
    return old // 2 * 4 + old % 2


def _totals(held: list[tuple[str, int]]) -> list[tuple[str, int]]:
    totals: dict[str, int] = {}
    for name, count in held:
        totals[name] = totals.get(name, 0) + count
    return sorted(totals.items())


def _names(keys: list[int], items: Items) -> dict[int, str]:
    """Return each saved item's name, by its number: none, then each crop's seed and fruit."""
    names = [items.name_of(item) for item in range(items.first_good)]
    known = {}
    for name in names + [crop + " seed" for crop in _CROPS] + list(_CROPS + _TOOLS):
        key = 0
        for code in name.encode():
            key = (key * 131 + code) % 4194301
        known[key] = name
    return {item: known[key] for item, key in enumerate(keys) if key in known}


def _plots(cells: bytes, ripe_codes: list[int]) -> list[Plot]:
    """Return the soil's and then each crop's."""
    firsts = [_SOIL, _PLANTED] + [ripe + 2 for ripe in ripe_codes]
    plots = [new_plot()]
    for first, ripe in zip(firsts[1:], ripe_codes):
        if not 0 < ripe - first <= 40:
            raise ValueError("a crop has too few or too many stages")
        plots.append(new_plot(0, (ripe - first) // 2 + 1))
    cell = 0
    for code in cells:
        if _SOIL < code < _PLANTED:
            cell += code - _SOIL
        else:
            crop = len([first for first in firsts if first <= code]) - 1
            add(plots[crop], cell, _look(code - firsts[crop]))
            cell += 1
    return plots
