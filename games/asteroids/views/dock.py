"""Draws the three upgrades on offer, and what crystals can buy."""

from displayio import Group
from micropython import const

from lantern.gfx import stage
from lantern.gfx.boxes import caption
from lantern.gfx.sprites import Sheet, set_tile, set_visible
from lantern.gfx.text import CENTER, FONT, Text

from ..model.trip import UPGRADES
from ..scenes.dock import FLY_ON, OFFERS, REPAIR_PRICE, SHUFFLE_PRICE, Dock
from ..view import ART, COLORS

# In the order of UPGRADES, as the icons are. The last is for flying on.
_WORDS = (
    (b"Rapid fire", b"The gun reloads sooner"),
    (b"Fork", b"Two shots, a bit slower"),
    (b"Tail gun", b"Fires behind you too"),
    (b"Drill", b"Shots go through a foe"),
    (b"Heavy shot", b"Each shot hits harder"),
    (b"Seeker", b"Shots bend towards foes"),
    (b"Shrapnel", b"A kill hurts all near it"),
    (b"Nova", b"The shield fires a ring"),
    (b"Battery", b"The shield charges sooner"),
    (b"Plating", b"One more heart"),
    (b"Magnet", b"Pulls crystals from afar"),
    (b"Flywheel", b"Longer combos, up to x8"),
    (b"Fly on", b"Nothing more will fit"),
)
_CURSOR = const(11)  # a tile of the font
_CURSOR_Y = (24, 46, 68, 86, 95)


class DockView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Dock) -> None:
        self._scene = scene
        self._box = Text(screen, 0, 8, 30, 12, COLORS, True)
        caption(self._box, b"Choose an upgrade", b"\a Choose")
        icons = Sheet(ART + "voyage/upgrades.bmp", 13)
        self._icons = [icons.sprite(screen, 0, 12, 21 + 22 * row) for row in range(OFFERS)]
        self._offers = [Text(screen, 29, 20 + 22 * row, 25, 2, COLORS) for row in range(OFFERS)]
        gem = Sheet(ART + "voyage/gem.bmp", colors=4)
        gem.sprite(screen, 0, 134, 1)
        self._purse = Text(screen, 142, 1, 2, 1, COLORS)
        hearts = Sheet(ART + "voyage/hearts.bmp", 7, 8, colors=4)
        self._hearts = hearts.sprite(screen, 1, 1, 1, scene.trip.full_hull())
        wares = (b"Mend a heart", REPAIR_PRICE), (b"See other upgrades", SHUFFLE_PRICE)
        for (words, price), y in zip(wares, _CURSOR_Y[OFFERS:]):
            line = Text(screen, 12, y, 28, 1, COLORS)
            line.write(words)
            line.number(price, 26, 0, 2, True)
            gem.sprite(screen, 0, 134, y)
        self._cursor = FONT.sprite(screen, _CURSOR, 5, _CURSOR_Y[0])
        self._cursor.pixel_shader = COLORS
        self._deals, self._said = -1, b""

    def draw(self) -> None:
        scene = self._scene
        set_visible(self._cursor, scene.is_ready())
        self._cursor.y = _CURSOR_Y[scene.menu.index]
        self._purse.number(scene.trip.crystals, 0, 0, 2)
        for heart in range(scene.trip.hull):
            set_tile(self._hearts, 2, heart)
        if scene.deals != self._deals:
            self._deals = scene.deals
            self._write_offers()
        if scene.news != self._said:
            self._said = scene.news
            self._box.line(scene.news, 11, CENTER, True)

    def _write_offers(self) -> None:
        stage.transition()
        for row, offer in enumerate(self._scene.offers):
            text, (title, about) = self._offers[row], _WORDS[offer]
            self._icons[row][0] = offer % len(_WORDS)
            text.blank(text.write(title, 0, 0, True))
            text.line(about, 1)
            if offer != FLY_ON:
                name, most = UPGRADES[offer]
                level = getattr(self._scene.trip, name)
                text.write(b"\x1f" * level + b"\x0c" * (most - level), len(title) + 1, 0, True)
