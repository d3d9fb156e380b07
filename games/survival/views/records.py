"""Draws the best runs."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import picture
from lantern.gfx.text import CENTER, Text

from ..model.run import OUTLASTED
from ..scenes.records import Records
from ..view import ART, COLORS
from .parts import write_seed

_ENDINGS = (b"Hunger", b"Thirst", b"Sleep", b"\6 Won", b"Second")


class RecordsView:
    def __init__(self, screen: Group, scene: Records) -> None:
        records = scene.game.records
        picture(screen, ART + "won.bmp")
        hint = b"\a Play that island  \b Back" if records else b"\b Back"
        self._box = MenuBox(screen, scene.menu, 0, 64, 30, 5, COLORS, b"", hint)
        text = self._box.text
        Text(screen, 0, 56, 32, 1, COLORS).write("  `Best runs` Day     Score  Isle")
        for row, record in enumerate(records):
            text.number(record.day, 11, row, 2)
            text.write(_ENDINGS[record.ending], 14, row, record.ending == OUTLASTED)
            text.number(record.score, 20, row, 4)
            write_seed(text, record.seed, 25, row)
        if not records:
            text.line(b"Nobody has dared yet.", 2, CENTER)

    def draw(self) -> None:
        self._box.draw()
