"""Draws a strip of water, with the float and then the fish and the net."""

from displayio import Group
from micropython import const

from lantern.gfx.boxes import caption
from lantern.gfx.sprites import Sheet, set_tile, set_visible
from lantern.gfx.text import CENTER, Text

from ..scenes.fishing import BITING, CAUGHT, FIGHTING, Fishing
from ..view import ART, PAPER

# The tiles of fishing.bmp, after the water's.
_FLOAT = const(1)  # up, down, and pulled under
_FISH = const(4)
_NET = const(6)  # its left end
_WORDS = (
    b"Wait for it...",
    b"A bite! \a",
    b"\a when it is in the net",
    b"",
    b"It got away",
)
_MARKS = (b"", b"\6", b"\6\6", b"\6\6\6")
_HEARTS = (b"", b"\5", b"\5\5", b"\5\5\5")


class FishingView:
    def __init__(self, screen: Group, scene: Fishing) -> None:
        self._scene, items = scene, scene.game.items
        self._text = Text(screen, 0, 64, 30, 5, PAPER, True)
        caption(self._text, b"Fishing", b"\a Pull  \b Stop")
        sheet = Sheet(ART + "fishing.bmp", 16)
        sheet.sprite(screen, 0, 8, 84, 9)
        self._thing = sheet.sprite(screen, _FLOAT, 72, 84)
        self._net = [sheet.sprite(screen, _NET, 0, 84) for _ in range(2)]
        self._net[1].flip_x = True
        picture = Sheet(ART + items.name_of(scene.item).lower() + ".bmp") if scene.item else sheet
        self._catch = picture.sprite(screen, 0, 72, 86)
        self._won = (b"New! " if scene.is_new else b"Caught: ") + items.name[scene.item]
        self._state = self._tries = -1

    def draw(self) -> None:
        scene, text = self._scene, self._text
        state = scene.state
        if state != self._state:
            self._state = state
            text.line(self._won if state == CAUGHT else _WORDS[state], 0, CENTER, state & 1 == 1)
            set_visible(self._thing, state < CAUGHT)
            set_visible(self._catch, state == CAUGHT)
            for end in self._net:
                set_visible(end, state == FIGHTING)
        if state < FIGHTING:
            set_tile(self._thing, _FLOAT + (2 if state == BITING else scene.ticks >> 3 & 1))
            return
        if state == FIGHTING:
            set_tile(self._thing, _FISH + (scene.ticks >> 2 & 1))
            if scene.x + 8 != self._thing.x:
                self._thing.flip_x = scene.x + 8 > self._thing.x
                self._thing.x = scene.x + 8
            self._net[0].x = scene.net + 14 - scene.reach
            self._net[1].x = scene.net + 2 + scene.reach
        if scene.pulls + scene.slips != self._tries:
            self._tries = scene.pulls + scene.slips
            text.write(_MARKS[3 - scene.pulls], text.write(b"Pulls ", 1, 4), 4, True)
            text.blank(text.write(_HEARTS[scene.slips], text.write(b"Line ", 21, 4), 4, True), 4)
