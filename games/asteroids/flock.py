"""Draws bodies that wrap. What sticks out past one edge is shown at the opposite one too."""

from displayio import Group, TileGrid

from lantern.gfx.sprites import Sheet, set_tile

from .bodies import SPAN_X, SPAN_Y, Body

TOP = 8  # space begins below the line of figures
_WIDTH = SPAN_X >> 16
_HEIGHT = SPAN_Y >> 16


class Flock:
    """Sprites of one sheet, lent to bodies: one each, two on an edge and four in a corner.

    Even a hidden sprite slows every redraw, so there are only `spare` more than bodies.
    """

    def __init__(self, screen: Group, sheet: Sheet, bodies: int, spare: int) -> None:
        self.group = Group()
        screen.append(self.group)
        self._size = sheet.width
        self._sprites = [sheet.sprite(self.group) for _ in range(bodies + spare)]
        for sprite in self._sprites:
            sprite.hidden = True
        self._lent: list[TileGrid | None] = [None] * (4 * bodies)
        self._shown = [-1] * bodies  # each one's place and tile, as one number

    def draw(self, index: int, body: Body, tile: int) -> None:
        """Show a body as a tile, or with -1 hide it."""
        size = self._size
        x = ((body.x >> 16) - size // 2) % _WIDTH
        y = ((body.y >> 16) - size // 2) % _HEIGHT
        state = tile << 16 | y << 8 | x
        if state == self._shown[index]:
            return
        self._shown[index] = state
        slot, lent = 4 * index, self._lent
        self._put(slot, x, y, tile)
        across, down = x + size > _WIDTH, y + size > _HEIGHT
        if across or down or lent[slot + 1] or lent[slot + 2]:
            self._put(slot + 1, x - _WIDTH, y, tile if across else -1)
            self._put(slot + 2, x, y - _HEIGHT, tile if down else -1)
            self._put(slot + 3, x - _WIDTH, y - _HEIGHT, tile if across and down else -1)

    def _put(self, slot: int, x: int, y: int, tile: int) -> None:
        sprite = self._lent[slot]
        if tile >= 0:
            sprite = self._lent[slot] = sprite or self._borrow()
            if sprite:
                sprite.x, sprite.y = x, y + TOP
                set_tile(sprite, tile)
        elif sprite:
            sprite.hidden = True
            self._lent[slot] = None

    def _borrow(self) -> TileGrid | None:
        for sprite in self._sprites:
            if sprite.hidden:
                sprite.hidden = False
                return sprite
        return None
