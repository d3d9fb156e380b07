"""Turn a save of version 1 into the form of saves.py. The README describes both."""

from __future__ import annotations

from lantern.core.pack import pack, unpack
from lantern.core.record import packed

from .model.battle import HOME, LAIR
from .model.units import BAG_SIZE, OFF_BOARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .model.tables import Breeds, Goods, Roster


def _new_keys(table: Roster | Breeds | Goods) -> dict[int, int]:
    """Return each row's key, by the number that version 1 made of its name."""
    keys = {}
    for name, key in zip(table.name, table.keys):
        old = 0
        for code in name:
            old = (old * 31 + code) % 4093
        keys[old] = key
    return keys


def upgrade(data: bytes, roster: Roster, breeds: Breeds, goods: Goods) -> bytes:
    music, *battle = unpack(data)
    if not battle:
        return pack((music, ()))
    progress, dice, rows, old_heroes, old_monsters = battle
    hero_keys, breed_keys, good_keys = _new_keys(roster), _new_keys(breeds), _new_keys(goods)
    heroes, monsters = [], []
    for old in old_heroes:
        bag = [good_keys.get(key, 0) for key in old[13:]]
        in_use = [bag[slot] if slot < BAG_SIZE else 0 for slot in old[11:13]]
        heroes.append([hero_keys[old[0]], old[1] - 1] + old[2:8] + [old[8:11]] + in_use + [bag])
    for old in old_monsters:
        old = old or [-1, OFF_BOARD, 1, 0, 1, 0, 0, 0, 0, 0]
        fought = bytes((old[5],))
        monsters.append([breed_keys.get(old[0], 0)] + old[1:5] + [fought, old[6], old[7:]])
    cells = [rows[cell >> 3] >> 2 * (cell & 7) & 3 for cell in range(48)]
    write = packed(64, HOME).write
    assert write
    terrain = write([LAIR] * 8 + cells + [HOME] * 8, None)
    lanes = [progress[6:9], progress[9:]]
    return pack((music, progress[:6] + lanes + [[[dice]], terrain, heroes, monsters]))
