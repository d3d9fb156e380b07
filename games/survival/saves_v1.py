"""Turn a save of version 1 into the form of saves.py. The README describes both."""

from __future__ import annotations

from lantern.core.pack import pack, unpack

from .model.run import LESSON, RIVAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .model.tables import Items, Kinds


def _new_keys(marks: bytes, table: Items | Kinds) -> list[int]:
    """Return today's key for each saved row. Version 1 made two bytes of the row's name."""
    known = {}
    for title, key in zip(table.name, table.keys):
        mark = 0
        for code in title.lower().replace(b" ", b"_"):
            mark = (mark * 251 + code) % 65521
        known[mark] = key
    return [known.get(marks[at] << 8 | marks[at + 1], 0) for at in range(0, len(marks), 2)]


def upgrade(data: bytes, items: Items, kinds: Kinds) -> bytes:
    item_marks, kind_marks, kind, rot, records, *run = unpack(data)
    item_keys, kind_keys = _new_keys(item_marks, items), _new_keys(kind_marks, kinds)
    if run:
        numbers, camp, creatures, old_bags, spots, picked, seen, dice = run
        seed, its_rot, clock, lesson, rivals, remark, wake_at = numbers
        remark = RIVAL if remark > 10 else LESSON if remark else 0
        aim = camp.pop()
        hero, *animals = [[kind_keys[old[0]]] + old[1:9] + [old[9:]] for old in creatures]
        run = [seed, its_rot, clock, lesson, rivals, remark, wake_at] + camp
        run += [aim >> 2, aim & 3, hero, animals]
        for held, counts, extras, selected in old_bags:
            extras = [extra >> 12 or extra for extra in extras]  # the second it spoils, or sips
            run.append(([item_keys[item] for item in held], counts, extras, selected))
        run += [[spot & 1023 for spot in spots], [spot >> 10 for spot in spots]]
        run += [(picked, seen), (dice,)]
    return pack((kind_keys[kind], rot, records, run))
