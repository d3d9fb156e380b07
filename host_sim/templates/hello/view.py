from lantern.gfx import stage
from lantern.gfx.sprites import Sheet, set_tile

from .rules import Game


class View:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.ghost = Sheet(game.folder + "ghost.bmp", 16).sprite(stage.show())

    def draw(self) -> None:
        self.ghost.x, self.ghost.y = self.game.x, self.game.y
        set_tile(self.ghost, self.game.ticks // 12 % 2)
