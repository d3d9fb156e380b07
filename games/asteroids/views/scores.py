"""Draws a mode's top five."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import caption
from lantern.gfx.text import CENTER, Text

from ..model.records import PLACES
from ..scenes.scores import Scores
from ..view import COLORS, MODE_NAMES, add_sky


class ScoresView:
    def __init__(self, screen: Group, scene: Scores) -> None:
        self._scene = scene
        add_sky(screen, 1)
        self._text = Text(screen, 25, 24, 20, 9, COLORS, True)
        caption(self._text, b"High scores", b"\1\2 Mode  \b Back")
        self._mode = -1

    def draw(self) -> None:
        scene, text = self._scene, self._text
        if scene.mode == self._mode:
            return
        stage.transition()
        self._mode = scene.mode
        text.line(b"\1 " + MODE_NAMES[scene.mode] + b" \2", 1, CENTER, True)
        records = scene.game.records
        for place in range(PLACES):
            text.number(place + 1, 2, 3 + place)
            text.write(records.initials(scene.mode, place), 6, 3 + place)
            text.number(records.score(scene.mode, place), 12, 3 + place, 6, True)
