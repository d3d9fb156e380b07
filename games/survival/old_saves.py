"""Turn a save of version 1 or 2 into the form of saves.py. The README describes them."""

from __future__ import annotations

from lantern.core.pack import pack, unpack

from .model.run import DAY, FAIR, LESSON, RIVALS
from .saves import squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .model.tables import Items, Kinds


# What the tables of the release that wrote version 1 had, in case that today's differ.
_ITEMS = (
    "blackberries orange coconut mushroom glowcap coffee_berry raw_meat roast raw_fish "
    "grilled_fish skewer coffee water canteen stick stone vine spear fishing_rod campfire shelter "
    "spoiled_food"
)
_KINDS = "dot bruno wren rabbit crab boar"
_FULL = {
    "dot": (2400000, 1800000, 2400000),
    "bruno": (4032000, 2448000, 2040000),
    "wren": (1530000, 1152000, 4032000),
}


def _names(marks: bytes, table: Items | Kinds, released: str) -> dict[int, str]:
    """Return the name of each saved row, by its number. Version 1 made two bytes of the name."""
    known = {}
    for name in released.split() + [table.name_of(row) for row in range(len(table))]:
        mark = 0
        for code in name.lower().replace(" ", "_").encode():
            mark = (mark * 251 + code) % 65521
        known[mark] = name
    saved = enumerate([marks[at] << 8 | marks[at + 1] for at in range(0, len(marks), 2)])
    return {row: known[mark] for row, mark in saved if mark in known}


def upgrade(data: bytes, version: int, items: Items, kinds: Kinds) -> bytes:
    """Return version 3 of `data`. Its runs were all on the first island, in fair weather."""
    kind, rot, records, run = unpack(_from_first(data, items, kinds) if version == 1 else data)
    if run:
        seed, its_rot, clock, lesson, standing, remark, _, *rest = run
        for body in [rest[7]] + rest[8]:  # the contestant and the animals
            x, y, facing, moving, asleep, health, temper, den, levels = body[-9:]
            body[-9:] = [x, y, asleep, temper, den, facing, moving, health, 0, levels]
        rest[13][0] = squeeze(rest[13][0], None)  # the cells that are picked
        if not 0 <= standing <= RIVALS:
            raise ValueError("the count of rivals is wrong")
        rivals = list(range(RIVALS - standing, RIVALS))  # they left in the order of their seats
        run = [seed, its_rot, clock, lesson, remark & LESSON] + rest
        run += [0, clock // DAY + 1]  # the island and the day
        run += [rivals, bytes([80] * (3 * RIVALS)), bytes(range(2, 2 + RIVALS)), [0] * RIVALS]
        run += [FAIR, FAIR, 0, b"", b"", 0, 0, 0]  # no ratings, and no episode until dawn
        run += [[[0] * 8] * 2, 0, 0]  # no rival is near yet
    return pack((kind, rot, [record + [0] for record in records], run, 0, 0))


def _from_first(data: bytes, items: Items, kinds: Kinds) -> bytes:
    """Return version 2 of a save of version 1."""
    item_marks, kind_marks, kind, rot, records, *run = unpack(data)
    item_names, kind_names = _names(item_marks, items, _ITEMS), _names(kind_marks, kinds, _KINDS)
    if run:
        numbers, camp, creatures, old_bags, spots, picked, seen, dice = run
        seed, its_rot, clock, lesson, rivals, remark, wake_at = numbers
        remark = LESSON if 0 < remark <= 10 else 0
        aim = camp.pop()
        hero, *animals = [[kind_names[old[0]]] + old[1:9] + [old[9:]] for old in creatures]
        hero.insert(1, _FULL.get(hero[0]) or kinds.full[kinds.find(hero[0])])
        run = [seed, its_rot, clock, lesson, rivals, remark, wake_at] + camp
        run += [aim >> 2, aim & 3, hero, animals]
        for held, counts, extras, selected in old_bags:
            extras = [extra >> 12 or extra for extra in extras]  # the second it spoils, or sips
            used = [slot for slot in range(len(held)) if held[slot]]
            slots = [(slot, item_names[held[slot]], counts[slot], extras[slot]) for slot in used]
            run.append((slots, selected))
        run += [[spot & 1023 for spot in spots], [spot >> 10 for spot in spots]]
        run += [(picked, seen), (dice,)]
    return pack((kind_names[kind], rot, records, run))
