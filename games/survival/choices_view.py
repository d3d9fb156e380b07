"""The screen before a new run. Loaded late, so that the title comes sooner."""

from displayio import Group

from lantern.core.words import wrap
from lantern.gfx.boxes import MenuBox, caption
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import CENTER, Text

from .front import Act
from .rules import Game
from .view import COLORS

_TIPS = (
    b"\a Start  \b Back",
    b"\1\2 Change  \b Back",
    b"\1\2 Random  \a Enter a number",
    b"\1\2 Does food go off?  \b Back",
    b"\1\2 Figure  \3\4 Change  \a Done",
    b"\a Start, and end the saved run",
)


class Choices:
    def __init__(self, screen: Group, front: Act) -> None:
        self._front = front
        self._look = -1
        _introduce(screen, front.game)
        self._box = MenuBox(screen, front.menu, 0, 64, 30, 0, COLORS)
        self._tip = Text(screen, 0, 112, 32, 1, COLORS)

    def draw(self) -> None:
        front, game = self._front, self._front.game
        self._box.draw()
        look = ((front.seed * 8 + front.digit) * 4 + front.menu.index) * 4 + game.rot
        if look != self._look:
            self._look = look
            write_seed(self._box.text, front.seed, 24, 2, front.digit)
            tip = 4 if front.digit >= 0 else front.menu.index or (5 if game.run else 0)
            self._tip.line(_TIPS[tip], 0, CENTER)


def _introduce(screen: Group, game: Game) -> None:
    kinds, kind = game.kinds, game.kind
    text = Text(screen, 0, 0, 30, 6, COLORS, True)
    name = kinds.name[kind]
    caption(text, name)
    about = game.words(name.decode(), False)
    for row, line in enumerate(wrap(about[0], 24)[:3]):
        text.write(line, 6, row)
    marks = Sheet(game.folder + "ground.bmp", 8, shared=True)
    points, full = kinds.needs[kind]
    for need in range(3):
        marks.sprite(screen, need, 34, 32 + 8 * need)
        seconds = full[need] // points[need] // 120
        text.write("`%3d` for %ds" % (points[need], seconds), 8, 3 + need)
    text.write("Pack `%d.%d`" % (kinds.carry[kind] // 100, kinds.carry[kind] // 10 % 10), 22, 3)
    text.write("Rest `%ds`" % (full[3] // 30), 22, 4)
    portrait(screen, game, name, 4, 2, 14)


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
