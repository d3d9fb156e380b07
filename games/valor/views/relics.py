"""Draws relics on their stands, and what the one under the cursor does."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import CENTER, Text

from ..scenes.relics import Relics
from ..view import ART, COLORS
from .boxes import backdrop


class RelicsView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Relics) -> None:
        self._scene = scene
        sheet, pictures = Sheet(ART + "relics.bmp", 16), scene.game.relics.picture
        heading = b"Choose one relic" if scene.takes else b"Your relics"
        Text(screen, 0, 0, 32, 1, COLORS).line(heading, 0, CENTER, True)
        backdrop(screen, "treasury", 8)
        self._text = text = Text(screen, 0, 88, 32, 4, COLORS)
        text.line(b"\1\2 Look  \a Take" if scene.takes else b"\1\2 Look  \b Back", 3, CENTER)
        count = len(scene.rows)
        large = Group(scale=3 if count < 4 else 2)
        screen.append(large)
        self._places = []
        for index, row in enumerate(scene.rows):
            if count < 4:
                x, y = 28 - 9 * count + 18 * index, 9
            else:
                x, y = 2 + 20 * (index & 3), 7 + 16 * (index >> 2) + 16 * (count == 4)
            sheet.sprite(large, 14, x, y)
            self._places.append(sheet.sprite(large, pictures[row], x, y))
        self._cursor = sheet.sprite(large, 15)
        self._shown = -1

    def draw(self) -> None:
        scene, relics = self._scene, self._scene.game.relics
        if self._shown != scene.index:
            stage.transition()  # each relic has a page
            self._shown = scene.index
            place = self._places[scene.index]
            self._cursor.x, self._cursor.y = place.x, place.y
            self._text.line(relics.name[scene.rows[scene.index]], 0, CENTER, True)
            self._text.line(relics.about[scene.rows[scene.index]], 1, CENTER)
