"""The panel beside the board: the next wave, the ward, and the active hero."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from ..model.classic.battle import WAVE_ROUNDS, Battle
from ..model.units import OFF_BOARD
from ..view import COLORS
from .figures import HERO_COLUMNS, dress

_LABELS = "Wave in,Ward,       Lv,,       XP,,,\5,MP,Gold,STR,DEX,AGI"


class Panel:
    def __init__(self, screen: Group, battle: Battle, heroes: list[Sheet]) -> None:
        self._battle = battle
        self._text = Text(screen, 100, 0, 12, 14, COLORS)
        for row, label in enumerate(_LABELS.split(",")):
            self._text.write(label, 1, row, True)
        large = Group(scale=2, x=106, y=17)
        screen.append(large)
        self._figure = heroes[0].sprite(large, 2, 0, 0, 1, 5)
        self._bitmaps = [sheet.bitmap for sheet in heroes]
        self._part = 0

    def draw(self, changed: bool) -> None:
        """The whole panel would take a frame to itself, so write a third of it in each."""
        if changed:
            self._part = 3
        while self._part:
            self._write()
            self._part -= 1
            if not stage.in_transition:
                break

    def _write(self) -> None:
        battle, text = self._battle, self._text
        hero = battle.hero()
        if self._part == 3:
            bitmap = self._bitmaps[battle.active]
            if self._figure.bitmap is not bitmap:
                self._figure.bitmap = bitmap
            dress(self._figure, hero, 0, HERO_COLUMNS)
            text.number(-battle.round % WAVE_ROUNDS + 1, 9)
            if battle.ward:
                text.number(battle.ward, 9, 1)
            else:
                text.write(b"down", 6, 1)
            text.number(hero.level, 8, 3, 2)
            text.number(hero.experience, 7, 5, 3)
            text.blank(text.write(hero.name(), 1, 6), 6)
        elif self._part == 2:
            self._pair(7, hero.hp, b"/", hero.full)
            self._pair(8, hero.mana, b"/", hero.full_mana)
            text.blank(text.number(hero.gold, 6, 9), 9)
        else:
            for stat in range(3):
                self._pair(10 + stat, hero.stats[stat], b"+", hero.bonus(stat))
            aiming = battle.target != OFF_BOARD
            text.write(b"\1\2 \aOK \bBack" if aiming else b" \1\2\3\4 \aMenu ", 0, 13)

    def _pair(self, row: int, first: int, sign: bytes, second: int) -> None:
        text = self._text
        end = text.number(first, 3, row, 4) if row < 9 else text.number(first, 5, row, 3)
        if second:
            end = text.number(second, text.write(sign, end, row, row > 9), row, 0, row > 9)
        text.blank(end, row)
