"""Draws a preset's top five, with the result of a game or what each rock is worth."""

from displayio import Group

from lantern.core.rules import LOST
from lantern.gfx.boxes import caption
from lantern.gfx.text import CENTER

from ..model.space import POINTS
from ..scenes.scores import Scores
from ..view import ROCKS
from .top_five import draw_top_five


class ScoresView:
    def __init__(self, screen: Group, scene: Scores) -> None:
        text = draw_top_five(screen, scene.game, scene.result.rank if scene.result else -1)
        if scene.game.outcome == LOST:
            text.line("You scored `%d`" % scene.game.score, 10, CENTER)
            caption(text, b"Game over", b"\a Play again  \b Title")
            return
        text.write("`←`", 8, 1)
        text.write("`→`", 18, 1)
        for size, x, y, column in ((0, 18, 86, 6), (1, 65, 90, 14), (2, 110, 92, 22)):
            ROCKS[size].sprite(screen, 3, x, y)
            text.number(POINTS[size], column, 10, 0, True)
        caption(text, b"High scores", b"\a Play  \b Back")

    def draw(self) -> None:
        """Nothing on it moves."""
