"""Draws the title screen: the picture, the menu, and a line about the entry under the cursor."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import Sheet, picture, set_tile
from lantern.gfx.text import Text

from ..model.settings import VOYAGE
from ..scenes.title import Title
from ..view import ART, COLORS, MODE_NAMES


class TitleView:
    def __init__(self, screen: Group, scene: Title) -> None:
        self._scene = scene
        picture(screen, ART + "title.bmp")
        self._rock = Sheet(ART + "voyage/small.bmp", 7).sprite(screen, 0, 0, 33)
        top = 96 - 8 * len(scene.menu.items)
        self._menu = MenuBox(screen, scene.menu, 92, top, 11, 0, COLORS, b"", b"\a Choose")
        # Two Texts, so that a change in one leaves the other alone.
        self._about = Text(screen, 0, 112, 22, 1, COLORS)
        self._figure = Text(screen, 110, 112, 10, 1, COLORS)
        self._frames, self._shown = 0, -1

    def draw(self) -> None:
        scene = self._scene
        self._menu.draw()
        self._frames = (self._frames + 1) % 1020
        self._rock.x = 160 - (self._frames + 400) % 1020 // 6
        set_tile(self._rock, self._frames // 15 % 4)
        shown = scene.menu.index * 8 + scene.game.preset * 2 + scene.is_asking
        if shown != self._shown:
            self._shown = shown
            self._describe(scene.entry())

    def _describe(self, entry: str) -> None:
        game, about = self._scene.game, self._about
        wave, best = game.checkpoint.wave, 0
        if entry == "classic":
            end = about.write(MODE_NAMES[game.preset], about.write(b"\1 ", 1), 0, True)
            end, best = about.write(b" \2", end), game.records.score(game.preset)
        elif entry == "voyage" and wave > 1:
            end = about.number(wave, about.write(b"From wave ", 1))
            best = game.records.score(VOYAGE)
        elif entry == "voyage":
            end, best = about.write(b"Fight your way home", 1), game.records.score(VOYAGE)
        elif self._scene.is_asking:
            end = about.number(wave, about.write(b"Give up wave ", 1, 0, True), 0, 0, True)
            end = about.write(b"?", end, 0, True)
        elif entry == "restart":
            end = about.write(b"Start from wave 1", 1)
        else:
            end = about.write(
                b"Classic's options" if entry == "options" else b"Each mode's best", 1
            )
        about.blank(end)
        if best:
            self._figure.number(best, self._figure.write(b"HI "), 0, 6, True)
        else:
            self._figure.write(b"\a Yes \b No" if self._scene.is_asking else b"          ")
