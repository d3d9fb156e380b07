"""Draws the result: on a picture of its own after a win, or else over the round's sky."""

from displayio import Group

from lantern.core.rules import WON
from lantern.gfx.result import ResultBox

from ..rules import NIGHTS
from ..scenes.result import Result
from ..view import BACKDROP, COLORS, clock


class ResultView:
    def __init__(self, screen: Group, scene: Result) -> None:
        game, sky = scene.game, scene.sky
        place = Group()
        title = "Dawn came too soon" if sky.lives else "Game over"
        done = "`%d` of %d ★" % (sky.progress(), sky.goal) if sky.goal else "`%d` ★" % sky.stars
        if game.outcome == WON:
            BACKDROP.show(screen, "peace")
            title, done = "The lake lies still", "%d ★ in `%s`" % (sky.goal, clock(sky.ticks))
            place.y = 36
        else:
            BACKDROP.sprite(screen)  # which still holds that sky
        screen.append(place)
        best = game.night_scores[game.night] if game.mode == NIGHTS else game.scores[game.mode]
        done += "  `Record!`" if game.new_record else ""
        lines = [done, "Score `%d`" % sky.score]
        if game.outcome != WON and best > sky.score:
            lines.append("Best %d" % best)
        self._box = ResultBox(place, scene.result, title, lines, b"\a Again  \b Title", COLORS)

    def draw(self) -> None:
        self._box.draw()
