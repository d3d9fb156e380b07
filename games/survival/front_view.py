"""The screens before and after a run."""

from __future__ import annotations

from displayio import Group

from lantern.core.words import wrap
from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox, caption
from lantern.gfx.sprites import Sheet, picture
from lantern.gfx.text import CENTER, Text

from .front import HELP, RECORDS, SETUP, TITLE, Act
from .rules import Game
from .view import COLORS, View

_ENDINGS = (b"Hunger", b"Thirst", b"Sleep", b"\6 Won")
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
                _write_seed(self._box.text, front.seed, 24, 2, front.digit)
                tip = 4 if front.digit >= 0 else front.menu.index or (5 if game.run else 0)
                self._tip.line(_TIPS[tip], 0, CENTER)

    def _build(self, screen: Group) -> None:
        game, front = self._game, self._front
        if front.screen == SETUP:
            self._introduce(screen)
            self._box = MenuBox(screen, front.menu, 0, 64, 30, 0, COLORS)
            self._tip = Text(screen, 0, 112, 32, 1, COLORS)
        elif front.screen == RECORDS:
            self._list_records(screen)
        elif front.screen == TITLE or front.screen == HELP:
            picture(screen, game.folder + "title.bmp")
            if front.screen == HELP:
                hint = b"\a Next  \b Back"
                self._box = DialogueBox(screen, front.talk, -1, COLORS, b"How to play", hint)
            else:
                top = 102 - 8 * len(front.menu.items)
                self._box = MenuBox(screen, front.menu, 86, top, 12, 0, COLORS, b"", b"\a Choose")
        else:
            self._announce(screen)

    def _portrait(self, screen: Group, name: bytes, tile: int, x: int, y: int) -> None:
        large = Group(scale=2, x=x, y=y)
        path = self._game.folder + name.decode().lower().replace(" ", "_") + ".bmp"
        Sheet(path, 16).sprite(large, tile)
        screen.append(large)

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
        self._portrait(screen, name, 4, 2, 14)

    def _list_records(self, screen: Group) -> None:
        records = self._game.records
        picture(screen, self._game.folder + "won.bmp")
        hint = b"\a Play that island  \b Back" if records else b"\b Back"
        self._box = MenuBox(screen, self._front.menu, 0, 64, 30, 5, COLORS, b"", hint)
        text = self._box.text
        Text(screen, 0, 56, 32, 1, COLORS).write("  `Best runs`  Day      Score Isle")
        for row, (score, day, ending, seed, _) in enumerate(records):
            text.number(day, 11, row, 2)
            text.write(_ENDINGS[ending], 14, row, ending == 3)
            text.number(score, 20, row, 4)
            _write_seed(text, seed, 25, row)
        if not records:
            text.line(b"Nobody has dared yet.", 2, CENTER)

    def _announce(self, screen: Group) -> None:
        game, result = self._game, self._front.result
        score, day, ending, seed, name = result
        won = ending == 3
        picture(screen, game.folder + ("won.bmp" if won else "lost.bmp"))
        self._portrait(screen, name, 4 if won else 5, 64, 16 if won else 20)
        text = Text(screen, 0, 56, 30, 6, COLORS, True)
        caption(text, b"Still standing!" if won else b"Out cold", b"\a Best runs  \b Title")
        for row, line in enumerate(self._front.talk.pages[0]):
            text.write(line, 0, row)
        text.write("Day `%d`" % day, 0, 4)
        text.write("Score `%d`" % score, 0, 5)
        _write_seed(text, seed, text.write(b"Island ", 18, 4), 4)
        if game.records[0] is result:
            text.write(b"\6 Best run!", 18, 5, True)


def _write_seed(text: Text, seed: int, column: int, row: int, digit: int = -1) -> None:
    """Write all five figures: in the accent colour, or only one of them so."""
    for place in range(4, -1, -1):
        text.number(seed % 10, column + place, row, 1, digit < 0 or digit == place)
        seed //= 10


def show(screen: Group, view: View) -> FrontView:
    return FrontView(view.game, view.game.act)
