"""Draws a round's backdrop, and the card that says what is to be done."""

from displayio import Group

from lantern.gfx.boxes import caption
from lantern.gfx.sprites import set_visible
from lantern.gfx.text import CENTER, Text

from ..rules import MODES, NIGHTS
from ..scenes.dusk import Dusk
from ..view import BACKDROP, COLORS


class DuskView:
    def __init__(self, screen: Group, scene: Dusk) -> None:
        self._scene = scene
        game, goal = scene.game, scene.sky.goal
        title, hint = MODES[game.mode], b"\1\2 row   \a dash"
        task = "Catch `%d ★`" % goal if goal else "Catch all the `★` you can"
        if game.mode == NIGHTS:
            nights, row = game.nights, game.night
            BACKDROP.show(screen, "skies/" + nights.name_of(row))
            title, hint = game.night_title(row), nights.hint[row]
            task = "`%d` hits to its head" % goal if game.is_finale(row) else task
            task += " by dawn"
        else:
            BACKDROP.show(screen, "lake")
        self._card = card = Text(screen, 5, 78, 28, 3, COLORS, True)
        caption(card, b"", b"\a Start")
        card.line(title, 0, CENTER, True)
        card.line(hint, 1, CENTER)
        card.line(task, 2, CENTER)

    def draw(self) -> None:
        set_visible(self._card.grid, not self._scene.is_covered())
