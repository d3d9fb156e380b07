"""Turn a save of version 1 into version 2. The README describes them."""

from __future__ import annotations

from lantern.core.fields import packed
from lantern.core.pack import pack, unpack
from lantern.core.rules import Rules

from ..model.classic.battle import HOME, LAIR
from ..model.tables import Breeds, Goods, Roster, read_breeds, read_goods, read_roster
from ..model.units import BAG_SIZE, OFF_BOARD

# The rows of the release that wrote version 1, so that they are known even if a table lacks them.
_HEROES = "Bram,Ysolde,Korrin,Wren,Osric,Nim,Aldith,Tobiah,Sefa"
_BREEDS = "Cinderling,Fenwyrm,Ashtyrant,Pinchbug,Ironmite,Gildhorn,Wisp,Mourner,Nightveil"
_GOODS = (
    "Frost Dart,Ember,Spark,Hailstorm,Wildfire,Forked Bolt,Sunfall,Tonic,Cordial,Panacea,Blue Tea,"
    "Star Dew,Ox Broth,Owl Drops,Hare Fizz,Oak Staff,Short Sword,Boar Spear,War Axe,Moon Glaive,"
    "Dawnblade,School Robe,Leather Coat,Ring Mail,Rune Plate,Wyrm Scale"
)
_NO_GOOD = 2281  # the number of "none"


def _names(table: Roster | Breeds | Goods, released: str) -> dict[int, str]:
    """Return each row's name, by the number that version 1 made of it."""
    names = {}
    for name in [table.name_of(row) for row in range(len(table))] + released.split(","):
        key = 0
        for code in name.encode():
            key = (key * 31 + code) % 4093
        names[key] = name
    return names


def to_version_2(game: Rules, data: bytes) -> bytes:
    music, *battle = unpack(data)
    if not battle:
        return pack((music, ()))
    roster, breeds, goods = read_roster(game), read_breeds(game), read_goods(game)
    progress, dice, rows, old_heroes, old_monsters = battle
    hero_names, breed_names = _names(roster, _HEROES), _names(breeds, _BREEDS)
    good_names = _names(goods, _GOODS)
    heroes, monsters = [], []
    for old in old_heroes:
        bag = [b"" if key == _NO_GOOD else good_names[key] for key in old[13:]]
        in_use = [bag[slot] if slot < BAG_SIZE else b"" for slot in old[11:13]]
        held = [slot for slot in enumerate(bag) if slot[1]]
        heroes.append([hero_names[old[0]], old[1] - 1] + old[2:8] + [old[8:11]] + in_use + [held])
    for old in old_monsters:
        name = breed_names[old[0]] if old else breeds.name_of(0)
        old = old or [0, OFF_BOARD, 1, 0, 1, 0, 0, 0, 0, 0]
        monsters.append([name] + old[1:5] + [bytes((old[5],)), old[6], old[7:]])
    cells = [rows[cell >> 3] >> 2 * (cell & 7) & 3 for cell in range(48)]
    write = packed(64, HOME).write
    assert write
    terrain = write([LAIR] * 8 + cells + [HOME] * 8, None)
    lanes = [progress[6:9], progress[9:]]
    return pack((music, progress[:6] + lanes + [[[dice]], terrain, heroes, monsters]))
