"""Draws stat sheets: the parts that heroes and monsters share, and a list of heroes with theirs."""

from __future__ import annotations

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from ..model.units import Hero, Monster
from ..view import ART, COLORS
from .boxes import Box, LogLine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..scenes.party import Party
    from ..scenes.team import Team

_KINDS = {
    "warrior": ("Warrior", b"Warriors grow strong and agile"),
    "sorcerer": ("Sorcerer", b"Sorcerers excel at spells"),
    "paladin": ("Paladin", b"Paladins use blade and spell"),
}


def write_top(text: Text, unit: Hero | Monster, kind: str, more: str) -> None:
    """Write the first five lines, of which four leave room for a picture."""
    text.blank(text.write(unit.name(), 7, 0, True))
    for row, words in enumerate((kind, "Level %d" % unit.level, more), 1):
        text.blank(text.write(words, 7, row), row)
    write_figure(text, 4, b"HP", b"%d/%d" % (unit.hp, unit.full))


def write_figure(text: Text, row: int, label: bytes, value: bytes) -> None:
    start = text.columns - len(value)
    text.blank(text.write(label, 0, row), row, start)
    text.write(value, start, row, True)


class SheetView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Party | Team) -> None:
        self.scene = scene
        self.text = Text(screen, 0, 0, 18, 12, COLORS, True)
        self._face = Sheet(ART + "faces/0.bmp", opaque=True)
        self._face.sprite(screen, 0, 5, 7)
        self._box = Box(screen, scene, 100, 0, 10, 12)
        self._log = LogLine(screen, scene.game.log)
        self._shown = -1

    def draw(self) -> None:
        if self._shown != self.scene.menu.index:
            stage.transition()  # each hero has a page
            self._shown = self.scene.menu.index
            self.write(self.scene.heroes[self._shown])
        self._box.draw()
        self._log.draw()

    def write_top(self, hero: Hero) -> None:
        self._face.replace("%sfaces/%d.bmp" % (ART, hero.roster.picture[hero.row]))
        more = "XP %d/%d" % (hero.experience, 10 * hero.level)
        write_top(self.text, hero, _KINDS[hero.kind()][0], more)

    def write(self, hero: Hero) -> None:
        text, names = self.text, hero.goods.name
        self.scene.game.log.say(_KINDS[hero.kind()][1])
        self.write_top(hero)
        write_figure(text, 5, b"Mana", b"%d/%d" % (hero.mana, hero.full_mana))
        for stat, label in enumerate((b"Strength", b"Dexterity", b"Agility")):
            bonus = b" +%d" % hero.bonus(stat) if hero.bonus(stat) else b""
            write_figure(text, 6 + stat, label, b"%d" % hero.stats[stat] + bonus)
        write_figure(text, 9, b"Gold", b"%d" % hero.gold)
        write_figure(text, 10, b"Wield", names[hero.weapon] or b"none")
        write_figure(text, 11, b"Wear", names[hero.armour] or b"none")
