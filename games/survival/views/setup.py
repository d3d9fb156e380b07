"""Draws the screen before a new run."""

from displayio import Group

from lantern.core.story import Passage
from lantern.core.words import wrap
from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox, caption
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import CENTER, Text

from ..model.creatures import Creature
from ..scenes.setup import ISLAND, NO_DIGIT, START, Setup
from ..view import ART, COLORS, STANDING
from .parts import portrait, write_seed

_TIPS = (  # by line
    b"\a Start  \b Back",
    b"\1\2 Change  \b Back",
    b"\1\2 Random  \a Enter a number",
    b"\1\2 Does food go off?  \b Back",
)


class SetupView:
    def __init__(self, screen: Group, scene: Setup) -> None:
        self._scene = scene
        self._card = Group()
        screen.append(self._card)
        self._box = MenuBox(screen, scene.menu, 0, 64, 30, 0, COLORS)
        self._tip = Text(screen, 0, 112, 32, 1, COLORS)
        self._kind = self._revision = self._seed = self._digit = -2  # as last drawn
        self._words = b""

    def draw(self) -> None:
        scene, menu = self._scene, self._scene.menu
        if scene.game.kind != self._kind:
            self._kind = scene.game.kind
            self._introduce()
        self._box.draw()
        if (
            scene.seed != self._seed
            or scene.digit != self._digit
            or menu.revision != self._revision
        ):
            self._seed, self._digit = scene.seed, scene.digit
            self._revision = menu.revision
            write_seed(self._box.text, scene.seed, 24, ISLAND, scene.digit)
        words = _TIPS[menu.index]
        if scene.digit != NO_DIGIT:
            words = b"\1\2 Figure  \3\4 Change  \a Done"
        elif menu.index == START and scene.game.run:
            words = b"\a Start, and end the saved run"
        if words is not self._words:
            self._words = words
            self._tip.line(words, 0, CENTER)

    def _introduce(self) -> None:
        game, card, kind = self._scene.game, self._card, self._kind
        stage.redraw()
        while len(card):
            card.pop()
        text = Text(card, 0, 0, 30, 6, COLORS, True)
        name, carry, body = (
            game.kinds.name[kind],
            game.kinds.carry[kind],
            Creature(game.kinds, kind),
        )
        caption(text, name)
        about = Passage(game, name.decode().lower(), needed=False).pages()
        for row, line in enumerate(wrap(" ".join(about), 24)[:3]):
            text.write(line, 6, row)
        marks = Sheet(ART + "marks.bmp", 8)
        for need, points in enumerate(body.points):
            marks.sprite(card, need, 34, 32 + 8 * need)
            text.write("`%3d` for %ds" % (points, body.full[need] // points // 120), 8, 3 + need)
        text.write("Pack `%d.%d`" % (carry // 100, carry // 10 % 10), 22, 3)
        text.write("Rest `%ds`" % game.kinds.recovery[kind], 22, 4)
        portrait(card, name, STANDING, 2, 14)
