"""Draws how a run ended."""

from displayio import Group

from lantern.core.words import wrap
from lantern.gfx.boxes import caption
from lantern.gfx.sprites import picture
from lantern.gfx.text import Text

from ..model.run import OUTLASTED
from ..scenes.result import Result
from ..view import ART, COLORS, LYING, STANDING
from .parts import portrait, write_seed


class ResultView:
    def __init__(self, screen: Group, scene: Result) -> None:
        self._scene, result = scene, scene.record
        won = result.ending == OUTLASTED
        picture(screen, ART + ("won.bmp" if won else "lost.bmp"))
        portrait(screen, result.name, STANDING if won else LYING, 64, 16 if won else 20)
        self._text = text = Text(screen, 0, 56, 30, 6, COLORS, True)
        self._hinted = False
        caption(text, b"Still standing!" if won else "Place %d of 10" % scene.place)
        for row, line in enumerate(wrap(scene.words, 30)[:3]):
            text.write(line, 0, row)
        text.write("Day `%d`" % result.day, 0, 4)
        text.write("Score `%d`" % result.score, 0, 5)
        write_seed(text, result.seed, text.write(b"Island ", 18, 4), 4)
        if scene.game.records[0] is result:
            text.write(b"\6 Best run!", 18, 5, True)

    def draw(self) -> None:
        if self._scene.result.ready and not self._hinted:
            self._hinted = True
            self._text.write(b" \a Best runs  \b Title ", 4, 6)
