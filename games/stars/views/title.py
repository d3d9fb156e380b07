"""Draws the title, with the record of the mode that is chosen."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import CENTER, Text

from ..rules import ENDLESS, NIGHTS, Game
from ..scenes.title import Title
from ..view import BACKDROP, COLORS, clock

_MODE_NOTES = ("66 stars, as the sky fills", "66 stars, all at once", "How many can you catch?")


class TitleView:
    def __init__(self, screen: Group, scene: Title) -> None:
        self._game = scene.game
        BACKDROP.show(screen, "title")
        self._box = MenuBox(screen, scene.menu, 68, 56, 16, 0, COLORS, b"", b"\a Choose")
        self._footer = Text(screen, 0, 112, 32, 1, COLORS)
        self._mode = -1

    def draw(self) -> None:
        if self._game.mode != self._mode:
            stage.transition()
            self._mode = self._game.mode
            self._footer.line(_about_mode(self._game), 0, CENTER)
        self._box.draw()


def _about_mode(game: Game) -> str | bytes:
    if game.mode == NIGHTS:
        return game.night_title(game.next_night())
    record, score = game.records[game.mode], game.scores[game.mode]
    if not record:
        return _MODE_NOTES[game.mode]
    best = "Most stars `%d`" % record if game.mode == ENDLESS else "Best time `%s`" % clock(record)
    return best + ("  Score `%d`" % score if score else "")
