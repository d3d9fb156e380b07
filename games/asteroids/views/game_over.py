"""Draws the result of a game."""

from displayio import Group

from lantern.gfx.result import ResultBox

from ..model.settings import VOYAGE
from ..scenes.game_over import GameOver
from ..view import COLORS, MODE_NAMES, add_sky


class GameOverView:
    def __init__(self, screen: Group, scene: GameOver) -> None:
        add_sky(screen, 0)
        title = b"New high score!" if scene.result.rank == 0 else b"Game over"
        mode, hint = MODE_NAMES[scene.mode], b"\a Again  \b Title"
        if scene.mode == VOYAGE:
            mode = b"Home at last" if scene.won else b"Lost in wave %d" % scene.wave
            if scene.game.checkpoint.wave > 1:
                hint = b"\a Wave %d  \b Title" % scene.game.checkpoint.wave
        lines = mode, "You scored `%d`" % scene.score
        self._box = ResultBox(screen, scene.result, title, lines, hint, COLORS)

    def draw(self) -> None:
        self._box.draw()
