"""Draws a night's constellation a star at a time, and then stamps its grade."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import caption
from lantern.gfx.text import Text

from ..scenes.dawn import Dawn
from ..view import BACKDROP, COLORS, Chart, sheet


class DawnView:
    def __init__(self, screen: Group, scene: Dawn) -> None:
        self._scene = scene
        game, night = scene.game, scene.night
        BACKDROP.show(screen, "skies/" + game.nights.name_of(night.row))
        self._chart = Chart(game.nights.figure[night.row], 43, 10, 5)
        self._text = text = Text(screen, 0, 80, 30, 3, COLORS, True)
        caption(text, game.nights.sign[night.row])
        text.write("Caught `%d%%`  Par %d%%" % (night.share(), game.nights.par[night.row]), 1, 0)
        text.write("Hits `%d`  Close `%d`" % (night.hits, night.near_misses), 1, 1)
        text.write("Score `%d%s`" % (night.score, "  Record!" if game.new_record else ""), 1, 2)
        self._seal = sheet("grades", 22).sprite(screen, scene.grade - 1, 129, 89)
        self._seal.hidden = True

    def draw(self) -> None:
        scene, chart = self._scene, self._chart
        if chart.drawn < min(chart.points, scene.ticks * chart.points // 50):
            chart.draw_next()
        elif scene.result.ready and self._seal.hidden:
            stage.transition()
            self._seal.hidden = False
            caption(self._text, "", b"\a Next" if scene.is_last else b"\a Next night  \b Album")
