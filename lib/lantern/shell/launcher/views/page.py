"""What the launcher's lists share: a backdrop with a heading and hints, and a cursor."""

from displayio import Bitmap, Group, Palette, TileGrid

from lantern.core.menu import Menu
from lantern.core.words import encode
from lantern.gfx import stage
from lantern.gfx.banner import banner
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import CENTER, FONT, Text, style

TOP = 22  # of the rows
BRIGHT = style(None, 0xF8F0E0, 0xF8B840)
DIM = style(None, 0x9890B8, 0xF8B840)


class Page:
    """Shows `menu` in pages of so many `rows`, each `pitch` high. Its view writes the rows."""

    def __init__(self, screen: Group, folder: str, menu: Menu, rows: int, pitch: int) -> None:
        self._screen, self._menu, self._rows, self._pitch = screen, menu, rows, pitch
        self.first = -1  # the item at the top
        Sheet(folder + "art/heading.bmp", opaque=True).sprite(screen)
        _block(screen, 0, 20, 160, 100, 0x181430)
        _block(screen, 4, 110, 152, 1, 0x483A7A)
        self._cursor = Group(y=TOP)
        screen.append(self._cursor)
        if menu.items:
            _block(self._cursor, 0, 0, 156, pitch, 0x30285E)
            FONT.sprite(self._cursor, 11, 1, (pitch - 8) // 2).pixel_shader = BRIGHT
        pages = -(-len(menu.items) // rows)
        self._thumb, self._stride = None, max(1, rows * pitch // max(1, pages))
        if pages > 1:
            _block(screen, 157, TOP, 2, self._stride * pages, 0x221C48)
            self._thumb = _block(screen, 157, TOP, 2, self._stride, 0xA89CD0)

    def caption(self, title: str, detail: str, hints: str) -> None:
        """Write the heading, which is large if there is no `detail` under it, and the hints."""
        if detail:
            Text(self._screen, 20, 1, 24, 1, BRIGHT).line(title, 0, CENTER, True)
            Text(self._screen, 20, 9, 24, 1, DIM).line(detail, 0, CENTER)
        else:
            banner(self._screen, title, 1, 0xF8B840, shadow=0x902838)
        Text(self._screen, 0, 112, 32, 1, DIM).line(encode(hints), 0, CENTER)

    def turned(self) -> bool:
        """Move the cursor, and return whether the rows must be written, from `first` on."""
        row = self._menu.index % self._rows
        if self._cursor.y != TOP + row * self._pitch:
            self._cursor.y = TOP + row * self._pitch
        if self.first == self._menu.index - row:
            return False
        stage.redraw()
        self.first = self._menu.index - row
        if self._thumb:
            self._thumb.y = TOP + self.first // self._rows * self._stride
        return True


def _block(parent: Group, x: int, y: int, width: int, height: int, color: int) -> TileGrid:
    palette = Palette(1)
    palette[0] = color
    grid = TileGrid(Bitmap(width, 1, 1), pixel_shader=palette, height=height, x=x, y=y)
    parent.append(grid)
    return grid
