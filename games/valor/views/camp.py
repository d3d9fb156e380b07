"""Draws the camp: the map with the party's way so far, the menu, and the next battle."""

from displayio import Group

from lantern.core.words import wrap
from lantern.gfx.boxes import caption
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from ..rules import BATTLES
from ..scenes.camp import Camp
from ..view import ART, COLORS
from .boxes import Box, LogLine, backdrop


class CampView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Camp) -> None:
        campaign, place = scene.campaign, scene.campaign.place
        backdrop(screen, "map")
        hero = campaign.heroes[0]
        sheet = Sheet("%spupils/%d.bmp" % (ART, hero.roster.picture[hero.row]), 16)
        self._leader = sheet.sprite(screen, 0, place.x[0] - 8, place.y[0] - 14)
        text = Text(screen, 60, 64, 18, 4, COLORS, True)
        caption(text, b"Battle %d of %d" % (campaign.stage + 1, BATTLES))
        for row, line in enumerate(wrap(place.name[0], 18)[:2]):
            text.write(line, 0, row, True)
        text.write((b"Easy", b"Normal", b"Hard")[campaign.difficulty], 0, 3)
        text.number(campaign.returns, text.write(b"Returns ", 9, 3), 3, 0, True)
        self._box = Box(screen, scene, 0, 64, 10)
        self._log = LogLine(screen, scene.game.log)
        self._ticks = 0

    def draw(self) -> None:
        self._ticks = self._ticks + 1 & 31
        if not self._ticks & 15:
            self._leader[0] = self._ticks >> 4
        self._box.draw()
        self._log.draw()
