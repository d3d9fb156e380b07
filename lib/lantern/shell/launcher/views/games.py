"""Draws a row of icons, with the title and a line about the one in the middle."""

from __future__ import annotations

from displayio import Group
from micropython import const

from lantern.core.words import encode, wrap
from lantern.gfx import stage
from lantern.gfx.sprites import Sheet, picture
from lantern.gfx.text import CENTER, Text, style

from ..card import progress_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..card import Card
    from ..scenes.games import Games

_PAPER = const(0x181430)
_GOLD = const(0xF8B840)
_STANDING = style(_PAPER, 0x78E0B8, _GOLD)


class GamesView:
    def __init__(self, screen: Group, scene: Games) -> None:
        self._scene = scene
        title = _heading()  # first: from source, its library needs the most room of all
        picture(screen, scene.game.folder + "art/launcher.bmp")
        self._icons = Group()
        screen.append(self._icons)
        self._text = Text(screen, 0, 77, 32, 3, style(_PAPER, 0xD8D0E8, _GOLD))
        self._hints = Text(screen, 0, 112, 32, 1, style(_PAPER, 0x9890B8, _GOLD))
        screen.append(title[0])
        self._set_title = title[1]
        self._medal = Sheet(scene.game.folder + "art/medals.bmp", 11)
        self._cards: object = None

    def draw(self) -> None:
        cards, game = self._scene.game.cards, self._scene.game
        if cards is self._cards:
            return
        self._cards = cards
        stage.redraw()
        while len(self._icons):
            self._icons.pop()
        for place in range(3) if len(game.names) > 1 else (1,):
            cards[place].icon.sprite(self._icons, 0, 12 + 52 * place, 24 if place == 1 else 28)
        card = cards[1]
        self._set_title(card.title)
        about = "`Broken:` " + card.fault if card.fault else card.about
        if len(game.names) == 1:
            about = "No games yet. Copy a game's folder into /games."
        lines = wrap(about, 30)
        if len(lines) > 3:
            lines[2] = lines[2][:27] + b"..."
        for row in range(3):
            self._text.line(lines[row] if row < len(lines) else b"", row, CENTER)
        action = "Details" if card.fault else "Play" if card.name else "Open"
        count = "%d/%d" % (game.index + 1, len(game.names))
        medals = "   `↓` Medals" if card.medals else ""
        self._hints.line("`←` %s `→`   `Ⓐ` %s%s" % (count, action, medals), 0, CENTER)
        if card.name:
            self._show_standing(card)

    def _show_standing(self, card: Card) -> None:
        """Set the game's progress and its count of medals into the rule above the hints."""
        archive = self._scene.game.archive()
        words = encode(progress_of(archive, card.name.encode()))[:24]
        icon_at, earned = len(words) + bool(words), sum(card.earned(archive))
        if card.medals:
            words = (words + b"   ")[: icon_at + 2] + b"%d/%d" % (earned, len(card.medals))
        if not words:
            return
        padding = 1 if len(words) <= 30 else 0
        x = 80 - len(words) * 5 // 2
        text = Text(self._icons, x - 5 * padding, 102, len(words) + 2 * padding, 1, _STANDING)
        text.write(words, padding)
        if card.medals:
            self._medal.sprite(self._icons, int(earned > 0), x + icon_at * 5 - 2, 101)


def _heading() -> tuple[Group, Callable[[str], None]]:
    """Return the heading's layer, and a function that sets its words."""
    try:
        import terminalio
        from adafruit_display_text.label import Label
    except ImportError:  # the library was not copied, or this build has no terminal font
        layer = Group()
        text = Text(layer, 0, 67, 32, 1, style(_PAPER, _GOLD, _GOLD))
        return layer, lambda title: text.line(title, 0, CENTER)
    label = Label(terminalio.FONT, color=_GOLD, anchor_point=(0.5, 0), anchored_position=(80, 65))

    def set_title(title: str) -> None:
        if len(title.encode()) > len(title):
            from lantern.core import latin

            title = latin.encode(title.encode(), marks=False).decode()
        label.text = "".join([letter if " " <= letter <= "~" else "?" for letter in title])

    return label, set_title
