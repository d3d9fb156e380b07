"""Text and numbers in the console's 5x8 font. Writing bytes or a number allocates nothing."""

from displayio import Group, Palette
from micropython import const

from lantern.core.words import ACCENT, encode
from lantern.gfx.sprites import Sheet

LEFT = 0
CENTER = 1
RIGHT = 2

FONT = Sheet(__file__.rsplit("/", 1)[0] + "/font.bmp", 5, 8, colors=4)
_FRAME = const(14)  # the first of the frame's nine tiles, row by row
# Tiles 134 to 159 are accented letters, but for 158. The accent colour has only their plain forms.
_UNMARKED = const(b"aaaaaaceeeeiiiinooooouuu\x1fu")

clipped = b""  # the last text that did not fit; the tests hold games to none


def style(paper: int | None, ink: int, accent: int) -> Palette:
    """Return the colours `paper`, `ink` and `accent`, each 0xRRGGBB. With no paper, it is clear."""
    palette = Palette(4)
    palette[0] = paper or 0
    palette[1] = ink
    palette[2] = accent
    palette.make_transparent(3)  # outside a frame's round corners
    if paper is None:
        palette.make_transparent(0)
    return palette


PLAIN = FONT.palette = style(0x181430, 0xF8F0E0, 0xF8B840)


class Text:
    """`columns` by `rows` of cells in `parent`, at `x`, `y`, in the `colors` of a `style`.

    If it is `framed`, that adds a cell on every side. Only cells that change are redrawn, but as
    one box: keep far-apart figures in separate Texts.

        Text(screen, 0, 0, 12).write(b"Score")
    """

    def __init__(
        self,
        parent: Group,
        x: int,
        y: int,
        columns: int,
        rows: int = 1,
        colors: Palette = PLAIN,
        framed: bool = False,
    ) -> None:
        self.columns = columns
        self.rows = rows
        self._stride = stride = columns + 2 * framed
        self._origin = stride + 1 if framed else 0
        self.grid = grid = FONT.sprite(parent, 32, x, y, stride, rows + 2 * framed)
        grid.pixel_shader = colors
        if framed:
            bottom = (rows + 1) * stride
            for column in range(stride):
                tile = _FRAME + (column > 0) + (column > columns)
                grid[column] = tile
                grid[bottom + column] = tile + 6
            for row in range(1, rows + 1):
                grid[row * stride] = _FRAME + 3
                grid[row * stride + columns + 1] = _FRAME + 5

    def write(self, text: str | bytes, column: int = 0, row: int = 0, accent: bool = False) -> int:
        """Write `text` at `column`, `row`, in ink or `accent`, and return the next column.

        A str is encoded first, which allocates.
        """
        global clipped
        grid = self.grid
        start = self._origin + row * self._stride
        columns = self.columns
        codes = encode(text) if isinstance(text, str) else text
        for code in codes:
            if column >= columns:
                clipped = codes
                break
            if accent:
                if 133 < code < 160:
                    code = _UNMARKED[code - 134]
                if 32 < code < 128 or code < 7 or code == 31:  # the rest have one colour
                    code += ACCENT
            if grid[start + column] != code:
                grid[start + column] = code
            column += 1
        return column

    def number(
        self, value: int, column: int = 0, row: int = 0, width: int = 0, accent: bool = False
    ) -> int:
        """As `write`, with `column`, `row` and `accent`: a `value`, at the right of `width`."""
        global clipped
        size = digits(value)
        end = column + (size if size > width else width)
        if end > self.columns:
            clipped = b"a number"
            end = self.columns
        grid = self.grid
        start = self._origin + row * self._stride
        shift = ACCENT if accent else 0
        rest = -value if value < 0 else value
        for place in range(end - column):
            if place >= size:
                code = 32
            elif value < 0 and place == size - 1:
                code = 45 + shift
            else:
                code = 48 + rest % 10 + shift
                rest //= 10
            if grid[start + end - 1 - place] != code:
                grid[start + end - 1 - place] = code
        return end

    def blank(self, column: int = 0, row: int = 0, end: int = -1) -> None:
        """Clear a `row` from `column` up to `end`, or to the right edge."""
        grid = self.grid
        start = self._origin + row * self._stride
        for cell in range(start + column, start + (self.columns if end < 0 else end)):
            if grid[cell] != 32:
                grid[cell] = 32

    def line(
        self, text: str | bytes, row: int = 0, align: int = LEFT, accent: bool = False
    ) -> None:
        """Make `text` all of a `row`, in ink or `accent`. `align` is LEFT, CENTER or RIGHT."""
        codes = encode(text)
        spare = self.columns - len(codes)
        column = spare * align >> 1 if spare > 0 else 0
        self.blank(0, row, column)
        self.blank(self.write(codes, column, row, accent), row)


def digits(value: int) -> int:
    """Return how many cells a `value` takes."""
    size = 1
    if value < 0:
        size = 2
        value = -value
    while value > 9:
        value //= 10
        size += 1
    return size
