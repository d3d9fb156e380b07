"""The panel beside the board: the next wave, and the active hero."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from .battle import WAVE_ROUNDS, Battle
from .figures import dress
from .view import COLORS


class Panel:
    def __init__(self, screen: Group, battle: Battle, heroes: Sheet) -> None:
        self._battle = battle
        self._text = text = Text(screen, 100, 0, 12, 14, COLORS)
        for row, label in enumerate(("\5", "MP", "Gold", "STR", "DEX", "AGI")):
            text.write(label, 1, 6 + row, True)
        text.write("Lv", 8, 1, True)
        text.write("XP", 8, 3, True)
        text.write("Wave in", 1)
        large = Group(scale=2, x=106, y=9)
        screen.append(large)
        self._figure = heroes.sprite(large, 0, 0, 0, 1, 5)
        self._seen = -1
        self._part = self._left = 0

    def draw(self) -> None:
        """The whole panel would take a frame to itself, so write a quarter in each."""
        battle = self._battle
        seen = battle.beats + battle.game.log.revision
        if seen != self._seen:
            self._seen = seen
            self._left = 4
        while self._left:
            self._left -= 1
            self._part = (self._part + 1) % 4
            self._write()
            if not stage.in_transition:
                break

    def _write(self) -> None:
        battle, text = self._battle, self._text
        hero = battle.hero
        if self._part == 0:
            dress(self._figure, hero, 0)
            text.number(-battle.round % WAVE_ROUNDS + 1, 9, 0, 0, True)
            text.number(hero.level, 8, 2, 2)
            text.number(hero.experience, 7, 4, 3)
        elif self._part == 1:
            text.blank(text.write(hero.name, 1, 5), 5)
            text.number(hero.hp, 2, 6, 5)
            text.blank(text.number(hero.full, text.write(b"/", 7, 6), 6), 6)
            text.number(hero.mana, 4, 7, 3)
            text.blank(text.number(hero.full_mana, text.write(b"/", 7, 7), 7), 7)
            text.blank(text.number(hero.gold, 6, 8), 8)
        elif self._part == 2:
            for stat in range(3):
                row = 9 + stat
                end = text.number(hero.stats[stat], 5, row, 3)
                if hero.bonus(stat):
                    end = text.number(
                        hero.bonus(stat), text.write(b"+", end, row, True), row, 0, True
                    )
                text.blank(end, row)
        else:
            screen = battle.game.screen
            walking = screen == "board" and battle.turn < 3
            text.line(
                b" \1\2\3\4 Aim" if screen == "aim" else b" \1\2\3\4 Move" if walking else b"", 12
            )
            text.line(
                b" \aOK \bBack" if screen == "aim" else b" \a Actions" if walking else b"", 13
            )
