"""A battle as a list of numbers. restore.py reads it back."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .battle import Battle


def key(name: bytes) -> int:
    """Return the number by which a save knows a name, wherever it stands in its file."""
    total = 0
    for code in name:
        total = (total * 31 + code) % 4093
    return total


def state(battle: Battle) -> list[object]:
    rows = [0] * 6  # two bits a cell
    for cell in range(48):
        rows[cell >> 3] |= battle.terrain[8 + cell] << 2 * (cell & 7)
    heroes = [
        [key(h.name), h.cell + 1, h.level, h.hp, h.mana, h.full_mana, h.experience, h.gold]
        + h.stats
        + [h.bag.index(good) if good.kind else 8 for good in (h.weapon, h.armour)]
        + [key(good.name) for good in h.bag]
        for h in battle.heroes
    ]
    monsters = [
        [key(m.name), m.cell, m.level, m.hp, m.full, m.fought, int(m.ready)] + m.stats
        if m.cell >= 0
        else []
        for m in battle.monsters
    ]
    progress = [battle.stage, battle.difficulty, battle.round, battle.turn, battle.result]
    return [
        progress + [battle.ward] + battle.reached + battle.owed,
        battle.game.rng.state,
        rows,
        heroes,
        monsters,
    ]
