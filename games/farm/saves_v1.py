"""Turn a save of version 1 into the form of saves.py. The README describes both."""

from lantern.core import toml
from lantern.core.pack import pack, unpack
from lantern.core.table import key_of

from .model.land import PLANTED


def _old_key(name: str) -> int:
    key = 0
    for code in name.encode():
        key = (key * 131 + code) % 4194301
    return key


def upgrade(data: bytes, folder: str) -> bytes:
    cells, _, rest = data.partition(b"\0")
    figures, dice, old_keys, ripe_codes, (slots, counts, spare) = unpack(rest)
    gold, day, water, lesson, raining, has_boat, dug, order = figures[:8]
    order_count, order_days, selected, x, y, facing, columns = figures[8:]
    names = [name for name, _, _ in toml.tables(folder + "tables/crops.toml")]
    names += [name + " seed" for name in names]
    names += [name for name, _, _ in toml.tables(folder + "tables/items.toml")]
    known = {_old_key(name): key_of(name) for name in names}
    keys = [known.get(key, 0) for key in old_keys]  # by item: none, then each crop's seed and fruit
    firsts = [PLANTED] + [ripe + 2 for ripe in ripe_codes]
    stages = [(ripe - first) // 2 + 1 for first, ripe in zip(firsts, ripe_codes)]
    plots = (columns, dug, [keys[2 + 2 * crop] for crop in range(len(stages))], stages, cells)
    bag = ([keys[item] for item in slots], counts, selected)
    waiting = [(key, count) for key, count in zip(keys, spare) if count]
    farm = (gold, day, water, lesson, raining, has_boat, keys[order], order_count, order_days)
    return pack(((dice,), farm + (x, y, facing, bag, waiting, plots)))
