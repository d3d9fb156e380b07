"""A World that draws Levels straight from their tilesets."""

from __future__ import annotations

from bitmaptools import blit
from displayio import Bitmap, Palette
from micropython import const

from lantern.gfx.bmp import read_bands
from lantern.gfx.sprites import Sheet
from lantern.gfx.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lantern.core.level import Level

_KEPT = const(128)  # pieces, or 4 KB: up to here those of earlier levels stay, for a way back


class _Pieces(Sheet):
    """The different 8x8 pieces of a tileset's stacks of tiles. Piece 0 is empty.

    Plain sky is thus one piece, not four for each of its tiles, and the scroller keeps up.
    """

    def __init__(self) -> None:
        self.bitmap, self.palette = Bitmap(8, 8, 16), Palette(16)
        self.width = self.height = 8
        self.source: tuple[str, int] = ("", 0)  # the tileset's path and the size of its tiles
        self.of_stack: dict[tuple[int, ...], bytes] = {}

    def cut(self, level: Level) -> list[bytes]:
        """Return the pieces of each kind of cell, and cut those that are new."""
        source = (level.folder + level.tileset, 1 << level.shift)
        new = [stack for stack in level.stacks if stack not in self.of_stack]
        count = self.bitmap.height // 8
        if source != self.source or (new and count + 4 * len(new) > _KEPT):
            self.source, self.of_stack, new, count = source, {}, level.stacks, 0
        if new:
            self._add(new, count)
        self.palette[0] = self._first_color if level.background is None else level.background
        return [self.of_stack[stack] for stack in level.stacks]

    def _add(self, stacks: list[tuple[int, ...]], count: int) -> None:
        """Cut some `stacks` of tiles, and put their pieces after the first `count`."""
        path, size = self.source
        bands = read_bands(path, self.palette, size)  # rows of tiles, which need no large gap
        if bands[0].width % size or bands[-1].height != size:
            raise ValueError("%s: not a grid of %dx%d tiles" % (path, size, size))
        self._first_color = self.palette[0] or 0
        across, scratch = bands[0].width // size, Bitmap(8, 8, 16)
        piece, rows = memoryview(scratch), memoryview(self.bitmap)  # type: ignore[arg-type]
        numbers = {bytes(rows[n * 32 : n * 32 + 32]): n for n in range(count)}  # by their pixels
        for stack in stacks:
            if stack and max(stack) >= across * len(bands):
                raise ValueError("%s has no tile %d" % (path, max(stack)))
            found = bytearray(4 if size == 16 else 1)
            for corner in range(len(found)):
                scratch.fill(0)
                for tile in stack:
                    x = tile % across * size + (corner & 1) * 8
                    band = bands[tile // across]
                    blit(scratch, band, 0, 0, x1=x, y1=(corner >> 1) * 8, skip_source_index=0)
                number = numbers.setdefault(bytes(piece), len(numbers))
                if number == 255:
                    raise ValueError(path + ": a map may show 255 different 8x8 pieces")
                found[corner] = number
            self.of_stack[stack] = bytes(found)
        self.bitmap = Bitmap(8, 8 * len(numbers), 16)
        rows = memoryview(self.bitmap)  # type: ignore[arg-type]
        for pixels, number in numbers.items():
            rows[number * 32 : number * 32 + 32] = pixels


class LevelWorld(World):
    """A World on a `screen` for Levels of any size. One that is smaller than the view is centred.

    `top`, `height` and `border` are as for a World. A taller view is slower to scroll.
    Whatever else is on the screen is drawn over it, and belongs in the rows above and below.

        world = LevelWorld(screen)
        world.show(game.level, game.hero.x, game.hero.y)  # in every draw
    """

    def __init__(
        self, screen: Group, top: int = 16, height: int = 88, border: int = 0x181430
    ) -> None:
        self._pieces = _Pieces()
        earlier = len(screen)
        super().__init__(screen, self._pieces, 10, 8, self._of_cell, top, height, border)
        for _ in range(earlier):  # a World fills the canvas, and would hide them
            screen.append(screen.pop(0))
        self._level: Level | None = None
        self._of_kind: list[bytes] = []
        self._four = bytearray(4)
        self._changes = 0

    def show(self, level: Level, x: int, y: int, shake: int = 0) -> None:
        """Show a `level` as it is now, and keep its pixel `x`, `y` in view. Call it every frame.

        Another level is a transition. The scrolling camera is shifted by `shake` pixels.
        """
        if level is not self._level or len(level.stacks) != len(self._of_kind):
            self._take_up(level)
        elif level.changes - self._changes > 8:
            self.repaint()
        else:
            for change in range(self._changes, level.changes):
                cell, halve = level.changed[change & 7], 4 - level.shift
                column, row = cell % level.columns >> halve, cell // level.columns >> halve
                self.touch(column, row)
                if self.scrolling:  # even if it looks the same, as all do on the bench's VM
                    self.scrolling.cover(column * 16, row * 16, 16, 16)
        self._changes = level.changes
        if shake and self.scrolling:  # even where the camera rests against an edge of the map
            self.end_x += shake
            self.follow(max(x, 80) + shake, y)
            self.end_x -= shake
        else:
            self.follow(x, y)

    def _take_up(self, level: Level) -> None:
        self.repaint()
        self._level, self._of_kind = level, self._pieces.cut(level)
        if self._grid.bitmap is not self.sheet.bitmap:  # a TileGrid cannot take another size
            self._grid = self.sheet.sprite(self._group, 0, 0, 0, 21, self._grid.height)
            self._group[0] = self._group.pop()
        self.columns, self.rows = level.width + 15 >> 4, level.height + 15 >> 4
        across, down = level.width - 160, level.height - self.height
        self.end_x = across if across > 0 else across // 2
        self.end_y = down if down > 0 else down // 2

    def _of_cell(self, column: int, row: int) -> bytes | bytearray:
        level, four = self._level, self._four
        if not (level and 0 <= column < self.columns and 0 <= row < self.rows):
            return b"\0\0\0\0"
        if level.shift == 4:
            return self._of_kind[level.cells[row * level.columns + column]]
        for corner in range(4):
            x, y = column * 2 + (corner & 1), row * 2 + (corner >> 1)
            inside = x < level.columns and y < level.rows
            four[corner] = self._of_kind[level.cells[y * level.columns + x]][0] if inside else 0
        return four
