"""Draws the ending."""

from displayio import Group

from lantern.gfx.sprites import picture, set_visible
from lantern.gfx.text import CENTER, Text

from ..scenes.ending import Ending
from ..view import ART, COLORS


class EndingView:
    def __init__(self, screen: Group, scene: Ending) -> None:
        self._scene = scene
        picture(screen, ART + "ending.bmp")
        text = Text(screen, 0, 76, 32, 4, COLORS)
        text.line(b"The Eye closes for good,", 0, CENTER)
        text.line(b"and past it lies a blue dawn.", 1, CENTER)
        text.line("You are `home`, with `%d`." % scene.game.checkpoint.score, 2, CENTER)
        self._hint = Text(screen, 0, 108, 32, 1, COLORS)
        self._hint.line(b"\a Fly on for ever   \b Land", 0, CENTER, True)

    def draw(self) -> None:
        set_visible(self._hint.grid, self._scene.result.ready)
