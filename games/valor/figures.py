"""Draws the heroes and monsters with their HP bars, and the effect of each beat."""

from displayio import Group

from lantern.gfx.sprites import Sheet, set_tile, set_visible
from lantern.gfx.text import Text

from .battle import Battle
from .view import COLORS

LEFT = b"\x00\x0e\x1c\x24\x32\x40\x48\x56"  # by column: cells are 14 wide, and walls only 8

# In effects.bmp each has three frames, from these tiles on.
_EFFECTS = ("hit", "hurt", "ice", "fire", "bolt", "dodge", "level", "slay", "fall", "drink", "warp")
_FIRST_TILES = b"\x00\x00\x03\x06\x09\x0c\x0f\x12\x12\x0f\x15"


class Figures:
    def __init__(self, screen: Group, battle: Battle) -> None:
        self._battle = battle
        folder = battle.game.folder
        effects = Sheet(folder + "effects.bmp", 14)
        self.monsters = Sheet(folder + "monsters.bmp", 14)
        self.heroes = Sheet(folder + "heroes.bmp", 14)
        effects.palette = self.monsters.palette = self.heroes.palette
        bars = Sheet(folder + "bars.bmp", 12, 3, colors=4)
        self._sprites = [
            (self.monsters if i < 12 else self.heroes).sprite(screen) for i in range(15)
        ]
        self._bars = [bars.sprite(screen) for _ in range(15)]
        self._effect = effects.sprite(screen)
        self._number = Text(screen, 0, 0, 4, 1, COLORS)
        self.ticks = 0
        self.busy = 0  # frames for which figures may still be on their way

    def draw(self) -> None:
        self.ticks = self.ticks + 1 & 31
        if self.busy:
            self.busy -= 1
            for slot in range(15):
                self._draw_unit(slot)
        elif self.ticks & 15 < 15:  # each shifts its feet in a frame of its own
            self._draw_unit(self.ticks & 15)
        self._draw_effect()

    def _draw_unit(self, slot: int) -> None:
        battle = self._battle
        sprite, bar = self._sprites[slot], self._bars[slot]
        unit = battle.monsters[slot] if slot < 12 else battle.heroes[slot - 12]
        cell = unit.cell
        if cell >= 0:
            x, y = LEFT[cell & 7], (cell >> 3) * 14
            if battle.hero_at(cell) if slot < 12 else battle.monster_at(cell):
                y += -5 if slot < 12 else 2  # they share the cell
            if unit is battle.striker and battle.timer > 10:  # a lunge
                x += 4 * ((battle.spot & 7) - (cell & 7))
                y += 4 * ((battle.spot >> 3) - (cell >> 3))
            across, down = x - sprite.x, y - sprite.y
            if not sprite.hidden and -19 < across < 19 and -19 < down < 19:  # slide, unless far
                x -= across + (across < 0) >> 1
                y -= down + (down < 0) >> 1
            sprite.x, sprite.y = x, y
            bar.x, bar.y = x + 1, min(109, y + 12)
            set_tile(sprite, 2 * unit.picture + (self.ticks - slot >> 4 & 1))
            set_tile(bar, (unit.hp * 10 + unit.full - 1) // unit.full + (11 if slot < 12 else 0))
        set_visible(sprite, cell >= 0)
        set_visible(bar, cell >= 0)

    def _draw_effect(self) -> None:
        battle = self._battle
        effect, number = self._effect, self._number
        showing = battle.timer > 0 and battle.effect in _EFFECTS
        set_visible(effect, showing)
        set_visible(number.grid, showing and battle.striker is not None)
        if showing:
            effect.x, effect.y = LEFT[battle.spot & 7], (battle.spot >> 3) * 14
            frame = 2 - min(2, battle.timer // (6 if battle.striker else 8))
            set_tile(effect, _FIRST_TILES[_EFFECTS.index(battle.effect)] + frame)
            if battle.amount:
                shown = -battle.amount if battle.amount < 1000 else min(9999, battle.amount)
                number.blank(number.number(shown, 0, 0, 0, True))
            else:
                number.write(b"miss")
            # On the side away from the striker, so as to hide neither.
            below = (battle.effect == "hurt" and effect.y < 98) or not effect.y
            number.grid.x = min(80, max(0, effect.x - 3))
            number.grid.y = effect.y + (17 - frame if below else -7 - frame)
