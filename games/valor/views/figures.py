"""Draws the heroes and monsters with their HP bars, and the effect of each beat.

A figure is a column of five tiles of 14x3: four of its body, and then its bar. That takes half
the sprites of separate bars. A sheet has two frames of each figure, and then the eleven bars.
"""

from displayio import Group, TileGrid
from micropython import const

from lantern.gfx.sprites import Sheet, set_tile, set_visible
from lantern.gfx.text import Text

from ..model.classic.battle import Battle
from ..model.units import Hero, Monster
from ..view import ART, COLORS
from .effects import EFFECTS

_MONSTERS = const(9)  # their sprites come first, and then the three heroes'
EDGES = bytes((0, 14, 28, 36, 50, 64, 72, 86))  # by column: cells are 14 wide, and walls only 8
MONSTER_COLUMNS, HERO_COLUMNS = 21, 5  # of their sheets
_FAMILIES = ("dragon", "exoskeleton", "spirit")  # in the sheet's order, with three pictures each


def column_of(monster: Monster) -> int:
    """Return the column of its first frame."""
    breeds, breed = monster.breeds, monster.breed
    return 2 * (3 * _FAMILIES.index(breeds.family[breed]) + breeds.picture[breed])


def dress(sprite: TileGrid, unit: Hero | Monster, column: int, columns: int) -> None:
    """Show one column of a sheet that has so many, over the unit's bar."""
    if sprite[0] != column:
        for row in range(4):
            sprite[row] = column + columns * row
    bar = (unit.hp * 10 + unit.full - 1) // unit.full
    set_tile(sprite, columns - 3 + bar // 4 + columns * (bar & 3), 4)


class Figures:
    def __init__(self, screen: Group, battle: Battle, monsters: Sheet, heroes: list[Sheet]) -> None:
        self._battle = battle
        self._sprites = [monsters.sprite(screen, 18, -99, 0, 1, 5) for _ in range(_MONSTERS)]
        self._sprites += [sheet.sprite(screen, 2, -99, 0, 1, 5) for sheet in heroes]
        effects = Sheet(ART + "effects.bmp", 14, colors=4)
        self._effect = effects.sprite(screen)
        self._tint = effects.palette
        self._number = Text(screen, 0, 0, 4, 1, COLORS)
        self._ticks = 0
        self._busy = 0  # frames for which figures may still be on their way

    def draw(self, changed: bool) -> None:
        if changed:
            self._busy = 16
        self._ticks = self._ticks + 1 & 31
        for slot in range(12):
            if self._busy or slot == self._ticks & 15:  # each shifts its feet in a frame of its own
                self._draw_unit(slot)
        if self._busy:
            self._busy -= 1
        self._draw_effect()

    def _draw_unit(self, slot: int) -> None:
        battle, sprite = self._battle, self._sprites[slot]
        unit = battle.monsters[slot] if slot < _MONSTERS else battle.heroes[slot - _MONSTERS]
        cell = unit.cell
        if cell < 0:
            sprite.x = -99
            return
        x, y = EDGES[cell & 7], max(0, (cell >> 3) * 14 - 1)
        if battle.hero_at(cell) if slot < _MONSTERS else battle.monster_at(cell):
            y += -6 if slot < _MONSTERS else 3  # they share the cell
        if unit is battle.striker and battle.timer > 10:  # a lunge
            x += 4 * ((battle.spot & 7) - (cell & 7))
            y += 4 * ((battle.spot >> 3) - (cell >> 3))
        across, down = x - sprite.x, y - sprite.y
        if -19 < across < 19 and -19 < down < 19:  # slide, unless it is far
            x -= across + (across < 0) >> 1
            y -= down + (down < 0) >> 1
        sprite.x, sprite.y = x, y
        frame = self._ticks - slot >> 4 & 1
        if isinstance(unit, Monster):
            dress(sprite, unit, column_of(unit) + frame, MONSTER_COLUMNS)
        else:
            dress(sprite, unit, frame, HERO_COLUMNS)

    def _draw_effect(self) -> None:
        battle = self._battle
        effect, number = self._effect, self._number
        showing = battle.timer > 0 and battle.effect in EFFECTS and battle.effect != "wave"
        set_visible(effect, showing)
        set_visible(number.grid, showing and battle.striker is not None)
        if showing:
            first, self._tint[1], self._tint[2] = EFFECTS[battle.effect]
            frame = 2 - min(2, battle.timer // (6 if battle.striker else 8))
            set_tile(effect, first + frame)
            effect.x, effect.y = EDGES[battle.spot & 7], (battle.spot >> 3) * 14
            if battle.amount:
                number.number(
                    battle.amount if battle.amount > 999 else -battle.amount, 0, 0, 4, True
                )
            else:
                number.write(b"miss")
            # On the side away from the striker, so as to hide neither.
            below = (battle.effect == "hurt" and effect.y < 98) or not effect.y
            number.grid.x = min(80, max(0, effect.x - 3))
            number.grid.y = effect.y + (17 if below else -7) - frame
