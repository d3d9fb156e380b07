"""The screens before a run. Those after it are in results_view.py."""

from __future__ import annotations

from displayio import Group

from lantern.core.words import wrap
from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox, caption
from lantern.gfx.sprites import Sheet, picture
from lantern.gfx.text import CENTER, Text

from .front import HELP, RECORDS, SETUP, TITLE, Act
from .rules import Game, module
from .view import COLORS, View

_TIPS = (
    b"\a Start  \b Back",
    b"\1\2 Change  \b Back",
    b"\1\2 Random  \a Enter a number",
    b"\1\2 Does food go off?  \b Back",
    b"\1\2 Figure  \3\4 Change  \a Done",
    b"\a Start, and end the saved run",
)


class FrontView:
    def __init__(self, game: Game, front: Act) -> None:
        self._game = game
        self._front = front
        self._page = self._look = -1
        self._box: MenuBox | DialogueBox | None = None

    def draw(self) -> None:
        game, front = self._game, self._front
        page = front.screen + 8 * game.kind  # each contestant has a page of the setup
        if page != self._page:
            self._page, self._look = page, -1
            self._box = None
            self._build(stage.show())
        if self._box:
            self._box.draw()
        if front.screen == SETUP and self._box:
            look = ((front.seed * 8 + front.digit) * 4 + front.menu.index) * 4 + game.rot
            if look != self._look:
                self._look = look
                write_seed(self._box.text, front.seed, 24, 2, front.digit)
                tip = 4 if front.digit >= 0 else front.menu.index or (5 if game.run else 0)
                self._tip.line(_TIPS[tip], 0, CENTER)

    def _build(self, screen: Group) -> None:
        game, front = self._game, self._front
        if front.screen == SETUP:
            self._introduce(screen)
            self._box = MenuBox(screen, front.menu, 0, 64, 30, 0, COLORS)
            self._tip = Text(screen, 0, 112, 32, 1, COLORS)
        elif front.screen == RECORDS:
            self._box = module("results_view").list_records(screen, game, front)
        elif front.screen == TITLE or front.screen == HELP:
            picture(screen, game.folder + "title.bmp")
            if front.screen == HELP:
                hint = b"\a Next  \b Back"
                self._box = DialogueBox(screen, front.talk, -1, COLORS, b"How to play", hint)
            else:
                top = 102 - 8 * len(front.menu.items)
                self._box = MenuBox(screen, front.menu, 86, top, 12, 0, COLORS, b"", b"\a Choose")
        else:
            module("results_view").announce(screen, game, front)

    def _introduce(self, screen: Group) -> None:
        kinds, kind = self._game.kinds, self._game.kind
        text = Text(screen, 0, 0, 30, 6, COLORS, True)
        name = kinds.name[kind]
        caption(text, name)
        about = self._game.words(name.decode(), False)
        for row, line in enumerate(wrap(about[0], 24)[:3]):
            text.write(line, 6, row)
        marks = Sheet(self._game.folder + "marks.bmp", 8)
        points, full = kinds.needs[kind]
        for need in range(3):
            marks.sprite(screen, need, 34, 32 + 8 * need)
            seconds = full[need] // points[need] // 120
            text.write("`%3d` in %ds" % (points[need], seconds), 8, 3 + need)
        text.write("Pack `%d.%d`" % (kinds.carry[kind] // 100, kinds.carry[kind] // 10 % 10), 21, 3)
        text.write("Rest `%ds`" % (full[3] // 30), 21, 4)
        portrait(screen, self._game, name, 4, 2, 14)


def portrait(screen: Group, game: Game, name: bytes, tile: int, x: int, y: int) -> None:
    large = Group(scale=2, x=x, y=y)
    path = game.folder + name.decode().lower().replace(" ", "_") + ".bmp"
    Sheet(path, 16).sprite(large, tile)
    screen.append(large)


def write_seed(text: Text, seed: int, column: int, row: int, digit: int = -1) -> None:
    """Write all five figures: in the accent colour, or only one of them so."""
    for place in range(4, -1, -1):
        text.number(seed % 10, column + place, row, 1, digit < 0 or digit == place)
        seed //= 10


def show(screen: Group, view: View) -> FrontView:
    return FrontView(view.game, view.game.act)
