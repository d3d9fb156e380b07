"""What a hero may do, and where. A skill is a row of tables/skills.toml."""

from __future__ import annotations

from .terms import END, FIRST, HEROES, LAMP, READY, STEPS, WATER, distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .pieces import Skill, Unit


def stride(board: Board, unit: Unit) -> int:
    """Return how far a hero may walk: two cells more while no monster is within three."""
    for other in board.units:
        if other.state >= READY and other.kind.is_monster and distance(unit.cell, other.cell) <= 3:
            return unit.kind.pace
    return unit.kind.pace + 2


def targets(board: Board, unit: Unit, skill: Skill) -> int:
    """List in `board.cells` where a hero can aim a `skill` now, and return how many those are."""
    cells, terrain = board.cells, board.terrain
    aim, effect = skill.aim, skill.effect
    if skill.mana > unit.mana or (skill.potion >= 0 and board.drunk[skill.potion]):
        return 0
    reach, count = skill.reach, 0
    if aim == "self":
        cells[0] = unit.cell
        full = unit.hp == unit.kind.hp if effect == "healing" else unit.mana == unit.kind.mana
        return not (full and (effect == "healing" or effect == "mana"))
    if aim == "line":
        for way in range(4):
            cell = unit.cell + STEPS[way]
            while distance(unit.cell, cell) < reach and terrain[cell] <= WATER:
                if board.at[cell]:
                    break
                cell += STEPS[way]
            other = board.at[cell]
            if other and (other.kind.is_monster or (effect == "shove" and other.slot < HEROES)):
                cells[count] = cell
                count += 1
        return count
    for cell in range(FIRST, END):
        other = board.at[cell]
        if not other:
            fits = terrain[cell] == LAMP and aim == "friend"
        elif aim == "anyone":
            fits = other is not unit and not other.is_heavy() and terrain[cell] < WATER
        else:
            fits = other.kind.is_monster == (aim == "monster")
        if fits and distance(unit.cell, cell) <= reach:
            cells[count] = cell
            count += 1
    return count
