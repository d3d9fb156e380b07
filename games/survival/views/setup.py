"""Draws the screen before a new run."""

from displayio import Group
from micropython import const

from lantern.core.story import Passage
from lantern.core.words import wrap
from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox, caption
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import CENTER, Text

from ..scenes.setup import CONTESTANT, ISLAND, ISLANDS, NO_DIGIT, NUMBER, Setup
from ..view import ART, COLORS, EMPTY, STANDING, STRIPES
from .parts import portrait, write_seed

_TIPS = (  # by line
    b"\a Start  \b Back",
    b"\1\2 Change  \b Back",
    b"\1\2 Change  \b Back",
    b"\1\2 Random  \a Enter a number",
    b"\1\2 Does food go off?  \b Back",
)
_LENGTH = const(30)  # of the bar of whoever is best at a thing


class SetupView:
    def __init__(self, screen: Group, scene: Setup) -> None:
        self._scene = scene
        self._card = Group()
        screen.append(self._card)
        self._box = MenuBox(screen, scene.menu, 0, 56, 30, 0, COLORS)
        self._tip = Text(screen, 0, 112, 32, 1, COLORS)
        self._question: MenuBox | None = None
        self._presses = -1
        self._subject: object = None  # of the card

    def draw(self) -> None:
        scene, game = self._scene, self._scene.game
        if scene.presses == self._presses:
            return
        self._presses = scene.presses
        stage.transition()
        line = ISLAND if scene.menu.index in (ISLAND, NUMBER) else CONTESTANT
        subject = scene.asking, line, game.kind, game.island
        if subject != self._subject:
            self._subject = subject
            self._write_card(line)
        self._box.draw()
        write_seed(self._box.text, scene.seed, 24, NUMBER, scene.digit)
        words = _TIPS[scene.menu.index]
        if self._question:
            self._question.draw()
            words = b"\a Choose  \b Back"
        elif scene.digit != NO_DIGIT:
            words = b"\1\2 Figure  \3\4 Change  \a Done"
        self._tip.line(words, 0, CENTER)

    def _write_card(self, line: int) -> None:
        scene, game, card = self._scene, self._scene.game, self._card
        stage.redraw()
        self._question = None
        while len(card):
            card.pop()
        text = Text(card, 0, 0, 30, 5, COLORS, True)
        if scene.asking and game.run:
            saved = game.kinds.name[game.run.hero.kind]
            text.write(b"'s saved run?", text.write(saved, text.write(b"End "), 0, True))
            text.write("It is on day `%d`." % max(1, game.run.day), 0, 1)
            self._question = MenuBox(card, scene.answers, 95, 18, 9, 0, COLORS)
            return
        if line == ISLAND:
            name, key, columns = ISLANDS[game.island], "about%d" % game.island, 19
            Sheet(ART + "isle%d.bmp" % game.island, opaque=True).sprite(card, 0, 6, 8)
        else:
            name = game.kinds.name[game.kind]
            key, columns = name.decode().lower(), 24
            self._compare(text)
            portrait(card, name, STANDING, 3, 12)
        about = " ".join(Passage(game, key, needed=False).pages())
        for row, words in enumerate(wrap(about, columns)[: 5 if line == ISLAND else 2]):
            text.write(words, 30 - columns, row)
        lacking = scene.lacking(line)
        caption(text, name, "`Locked: medals to go: %d`" % lacking if lacking else "")

    def _compare(self, text: Text) -> None:
        """Show as bars how long each need lasts, what they carry and how soon they are rested."""
        kinds = self._scene.game.kinds
        figures = {
            kind: [full // points for full, points in zip(kinds.full[kind], kinds.points[kind])]
            + [kinds.carry[kind], 6000 // kinds.recovery[kind]]
            for kind in kinds.cast
        }
        for index, label in enumerate((b"Food", b"Water", b"Awake", b"Pack", b"Rest")):
            best = max([five[index] for five in figures.values()])
            column, row = (7, 2 + index) if index < 3 else (19, index - 1)
            x = 5 + 5 * text.write(label + b" " * (index == 0), column, row) + 2
            bar = STRIPES.sprite(self._card, EMPTY, x, 8 + 8 * row, _LENGTH)
            for at in range(figures[self._scene.game.kind][index] * _LENGTH // best):
                bar[at] = index if index < 3 else 6
