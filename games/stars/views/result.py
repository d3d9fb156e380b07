"""Draws the result: on a picture of its own after a win, or else over the round."""

from displayio import Group

from lantern.core.rules import WON
from lantern.gfx.boxes import MenuBox

from ..scenes.result import Result
from ..view import COLORS, backdrop, write_time


class ResultView:
    def __init__(self, screen: Group, scene: Result) -> None:
        game, won = scene.game, scene.game.outcome == WON
        if won:
            backdrop(screen, "peace")
        top, title = (72, b"The lake lies still") if won else (32, b"Game over")
        self._box = MenuBox(screen, scene.menu, 10, top, 26, 4, COLORS, title, b"\a Choose")
        text = self._box.text
        if won:
            write_time(text, game.time(), text.write(b"66 \6 in ", 1, 3), 3, True)
        else:
            text.write(b" \6 caught", text.number(game.sky.stars, 1, 3, 0, True), 3)
        if game.new_record:
            text.write(b"Record!", 18, 3, True)

    def draw(self) -> None:
        self._box.draw()
