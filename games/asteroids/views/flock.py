"""Draws bodies that wrap. What sticks out past one edge is shown at the opposite one too."""

from displayio import Group, TileGrid
from micropython import const

from lantern.gfx.sprites import Sheet

from ..model.bodies import SPAN_X, SPAN_Y, Body
from ..view import hidden_sprite

TOP = const(8)  # space begins below the line of figures
_WIDTH = SPAN_X >> 16
_HEIGHT = SPAN_Y >> 16


class Flock:
    """Sprites of one sheet, lent to bodies: one each, two on an edge and four in a corner.

    `most` of the `bodies` are shown at once. Even a hidden sprite slows every redraw, so they
    share a few `copies` for the edges, and a flock with nothing to show is hidden as a whole.
    """

    def __init__(self, screen: Group, sheet: Sheet, bodies: int, most: int, copies: int) -> None:
        self._group = Group()
        self._group.hidden = True
        screen.append(self._group)
        self._sprites = [hidden_sprite(self._group, sheet) for _ in range(most + copies)]
        self._most = most
        self._half = sheet.width // 2
        self._lent = bytearray(4 * bodies)  # four slots a body: a sprite's index + 1, or 0
        self._loans = 0
        self._right, self._bottom = _WIDTH - 2 * self._half, _HEIGHT - 2 * self._half
        self._inside: list[TileGrid | None] = [None] * bodies  # of each that is on no edge

    def show(self, index: int, body: Body, tile: int) -> bool:
        """Return whether it is on the top or bottom edge, where both parts are redrawn whole."""
        half = self._half
        x, y = (body.x >> 16) - half, (body.y >> 16) - half
        is_inside = 0 <= x < self._right and 0 <= y < self._bottom
        sprite = self._inside[index]
        if is_inside and sprite is not None:  # as most are, so this is kept short
            sprite.x, sprite.y = x, y + TOP
            if sprite[0] != tile:
                sprite[0] = tile
            return False
        across = _WIDTH if x < 0 else -_WIDTH if x >= self._right else 0
        down = _HEIGHT if y < 0 else -_HEIGHT if y >= self._bottom else 0
        slot, lent = 4 * index, self._lent
        y += TOP
        self._put(slot, x, y, tile)
        if across or lent[slot + 1]:
            self._put(slot + 1, x + across, y, tile if across else -1)
        if down or lent[slot + 2]:
            self._put(slot + 2, x, y + down, tile if down else -1)
        if (across and down) or lent[slot + 3]:
            self._put(slot + 3, x + across, y + down, tile if across and down else -1)
        self._inside[index] = self._sprites[lent[slot] - 1] if is_inside and lent[slot] else None
        return down != 0

    def hide(self, index: int) -> None:
        self._inside[index] = None
        for slot in range(4 * index, 4 * index + 4):
            self._put(slot, 0, 0, -1)

    def _put(self, slot: int, x: int, y: int, tile: int) -> None:
        """Place a slot's sprite, or with a tile of -1 take it back."""
        loan = self._lent[slot]
        if tile >= 0:
            loan = loan or self._lend(slot)
            if loan:
                sprite = self._sprites[loan - 1]
                sprite.x, sprite.y = x, y
                if sprite[0] != tile:
                    sprite[0] = tile
        elif loan:
            self._sprites[loan - 1].hidden = True
            self._lent[slot] = 0
            self._loans -= 1
            self._group.hidden = not self._loans

    def _lend(self, slot: int) -> int:
        # Copies never take one of the first sprites, so no body goes without.
        for index in range(self._most if slot % 4 else 0, len(self._sprites)):
            if self._sprites[index].hidden:
                self._sprites[index].hidden = self._group.hidden = False
                self._lent[slot] = index + 1
                self._loans += 1
                break
        return self._lent[slot]
