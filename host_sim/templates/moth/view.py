from lantern.core.rules import LOST, PLAYING, WON
from lantern.gfx import stage
from lantern.gfx.sprites import Sheet, set_tile
from lantern.gfx.text import Text

from .rules import Game

# Bytes are quicker to draw than a str. In them \1 to \4 are the arrows, and \a is the button A.
HINTS = {
    PLAYING: b"\1\2\3\4 Find the lamps",
    WON: b"You won!  \a Again",
    LOST: b"Too late. \a Again",
}


class View:
    def __init__(self, game: Game) -> None:
        self.game = game
        screen = stage.show()
        sheet = Sheet(game.folder + "sprites.bmp", 12)
        self.lamp, self.moth = sheet.sprite(screen, 2), sheet.sprite(screen, 0)
        self.status, self.hint = Text(screen, 0, 0, 12), Text(screen, 60, 0, 20)
        self.status.write("  `★`     s")

    def draw(self) -> None:
        game = self.game
        self.moth.x, self.moth.y = game.x, game.y
        self.lamp.x, self.lamp.y = game.lamp_x, game.lamp_y
        set_tile(self.moth, game.ticks_left // 8 % 2)
        self.status.number(game.score, column=0, width=2)
        self.status.number(game.ticks_left // 60, column=6, width=2)
        self.hint.line(HINTS[game.outcome])
