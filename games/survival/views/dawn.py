"""Draws the morning's broadcast: the forecast, and all who still stand, lined up on the beach."""

from displayio import Group

from lantern.gfx.sprites import picture
from lantern.gfx.text import CENTER, Text

from ..scenes.dawn import Dawn
from ..view import ACTORS, ART, COLORS, MARKS, RIVAL, SKY, STANDING, person
from .host import HostView


class DawnView:
    def __init__(self, screen: Group, scene: Dawn) -> None:
        self._run = run = scene.run
        picture(screen, ART + "dawn%d.bmp" % run.island, 0, 8)
        self._top = Text(screen, 0, 0, 32, 1, COLORS)
        self._top.line(b"Live at dawn", 0, CENTER, True)
        self._skies = Group()
        screen.append(self._skies)
        self._day = run.day  # until the host opens the next
        for place, seat in enumerate(run.rivals):
            x = 52 + (2 * place + 1) * 48 // len(run.rivals)
            ACTORS.sprite(screen, RIVAL + seat, x, 50 + place % 2 * 5)
        person(run.kinds.name[run.hero.kind]).sprite(screen, STANDING, 41, 54)
        self._host = HostView(screen, scene)

    def draw(self) -> None:
        run = self._run
        self._host.draw()
        if run.day != self._day:
            self._day = run.day
            self._top.line(" `Day %-2d`   Today     Tomorrow" % run.day)
            MARKS.sprite(self._skies, SKY + run.weather, 78)
            MARKS.sprite(self._skies, SKY + run.forecast, 143)
