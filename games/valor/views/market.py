"""Draws the market: its stalls, its keeper, and what the hero has."""

from displayio import Group

from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from ..model.units import BAG_SIZE, NOTHING
from ..scenes.market import Market
from ..view import ART, COLORS
from .boxes import Box, LogLine


class MarketView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Market) -> None:
        self._scene, self._hero = scene, scene.hero
        self._gold = -1
        Sheet(ART + "keeper.bmp", opaque=True).sprite(screen, 0, 102, 4)
        self._text = text = Text(screen, 100, 56, 10, 5, COLORS, True)
        text.write(b"Level", 0, 1)
        text.write(b"Gold", 0, 3)
        text.write("Bag    /%d" % BAG_SIZE, 0, 4)
        self._gear = Text(screen, 0, 80, 18, 2, COLORS, True)
        self._gear.write(b"Wield")
        self._gear.write(b"Wear", 0, 1)
        self._box = Box(screen, scene, 0, 0, 18, 8)
        self._log = LogLine(screen, scene.game.log)

    def draw(self) -> None:
        hero, text = self._scene.hero, self._text
        gear = self._gear
        if hero.gold != self._gold or hero is not self._hero:
            self._hero, self._gold = hero, hero.gold
            text.blank(text.write(hero.name(), 0, 0, True))
            text.number(hero.level, 8, 1, 2, True)
            text.number(hero.gold, 4, 3, 6, True)
            text.number(BAG_SIZE - hero.bag.count(NOTHING), 6, 4, 1, True)
            gear.blank(gear.write(hero.goods.name[hero.weapon] or b"none", 6, 0, True))
            gear.blank(gear.write(hero.goods.name[hero.armour] or b"none", 6, 1, True), 1)
        self._box.draw()
        self._log.draw()
