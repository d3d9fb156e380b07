"""Draws what stands beside a menu off the board: a stat sheet, or the market's keeper."""

from __future__ import annotations

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import caption
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from .units import NOTHING
from .view import COLORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game
    from .units import Hero


class Card:
    def __init__(self, screen: Group, game: Game, monsters: Sheet) -> None:
        self._game = game
        self._lines: object = None
        self._face: Sheet | None = None
        if game.screen == "look":
            self._text = Text(screen, 30, 16, 18, 8, COLORS, True)
            caption(self._text, b"", b"\b Back")
            large = Group(scale=2, x=37, y=27)
            screen.append(large)
            body = monsters.sprite(large, 0, 0, 0, 1, 4)
            for row in range(4):
                body[row] = 2 * game.picture + 21 * row
        else:
            self._text = Text(screen, 0, 0, 18, 12, COLORS, True)
            self._face = Sheet(game.folder + "faces/0.bmp", opaque=True)
            self._face.sprite(screen, 0, 5, 7)

    def draw(self) -> None:
        game = self._game
        if game.card is not self._lines:
            stage.transition()  # each hero has a page
            self._lines = game.card
            if self._face:
                self._face.load("%sfaces/%d.bmp" % (game.folder, game.picture))
            for row, line in enumerate(game.card):
                self._text.line(line, row)


class Shop:
    def __init__(self, screen: Group, folder: str, hero: Hero) -> None:
        self._hero = hero
        self._gold = -1
        Sheet(folder + "keeper.bmp", opaque=True).sprite(screen, 0, 102, 4)
        self._text = text = Text(screen, 100, 56, 10, 5, COLORS, True)
        caption(text, hero.name)
        text.write("Level `%d`" % hero.level)
        text.write(b"Gold", 0, 2)
        text.write(b"Bag    /8", 0, 4)
        self._gear = Text(screen, 0, 80, 18, 2, COLORS, True)
        self._gear.write(b"Wield")
        self._gear.write(b"Wear", 0, 1)

    def draw(self) -> None:
        hero = self._hero
        if hero.gold != self._gold:
            self._gold = hero.gold
            self._text.number(hero.gold, 4, 2, 6, True)
            self._text.number(8 - hero.bag.count(NOTHING), 6, 4, 1, True)
            gear = self._gear
            gear.blank(gear.write(hero.weapon.name, 6, 0, True))
            gear.blank(gear.write(hero.armour.name, 6, 1, True), 1)
