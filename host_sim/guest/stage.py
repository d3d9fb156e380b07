"""The tile and sprite library that a PyGamer and a PyBadge have built in, with our own letters."""

from typing import Any, Self

from host_sim.circuitpython import _machine, time
from host_sim.guest import _stage
from host_sim.guest._stage_art import BMP16, PALETTE, PNG16, color565, outlined_font

__all__ = [
    "BMP16",
    "FONT",
    "PALETTE",
    "PNG16",
    "Bank",
    "Grid",
    "Sprite",
    "Stage",
    "Text",
    "WallGrid",
    "collide",
    "color565",
]

FONT = outlined_font()

_CALL = 25_000  # nanoseconds for one of these methods, which on a board are Python


def _called() -> None:
    _machine.machine.charge("stage", _CALL)


def collide(
    ax0: float,
    ay0: float,
    ax1: float,
    ay1: float,
    bx0: float,
    by0: float,
    bx1: float | None = None,
    by1: float | None = None,
) -> bool:
    """Whether rectangle a touches rectangle b, or the point b."""
    _called()
    across = bx0 <= ax1 and ax0 <= (bx0 if bx1 is None else bx1)
    return across and by0 <= ay1 and ay0 <= (by0 if by1 is None else by1)


class Bank:
    """16 pictures of 16x16."""

    def __init__(self, buffer: Any = None, palette: Any = None) -> None:
        self.buffer, self.palette = buffer, palette

    @classmethod
    def from_image(cls, filename: str) -> Self:
        reader = {".bmp": BMP16, ".png": PNG16}.get(filename[-4:].lower())
        if reader is None:
            raise ValueError("Unsupported format")
        picture = reader(filename)
        picture.read_header()
        if (picture.width, picture.height) != (16, 256):
            raise ValueError("Image size not 16x256")
        return cls(picture.read_data(), picture.read_palette())

    from_bmp16 = from_image


class _Placed:
    layer: Any
    x: Any = 0
    y: Any = 0
    z: Any = 0

    def move(self, x: float, y: float, z: float | None = None) -> None:
        _called()
        self.x, self.y = x, y
        if z is not None:
            self.z = z
        self.layer.move(int(x), int(y))


class Grid(_Placed):
    """Tiles of one bank, two to a byte."""

    def __init__(
        self, bank: Bank, width: int = 8, height: int = 8, palette: Any = None, buffer: Any = None
    ) -> None:
        self.bank, self.width, self.height = bank, width, height
        self.stride = width + width % 2
        self.palette = palette or bank.palette
        self.buffer = buffer or bytearray(self.stride // 2 * height)
        self.layer = _stage.Layer(self.stride, height, bank.buffer, self.palette, self.buffer)

    def tile(self, x: int, y: int, tile: int | None = None) -> int | None:
        """Return the tile at a place, which is 0 off the grid, or else set it."""
        _called()
        if not (0 <= x < self.width and 0 <= y < self.height):
            return 0
        at, shift = (y * self.stride + x) >> 1, 0 if x & 1 else 4
        if tile is None:
            return int(self.buffer[at] >> shift & 15)
        self.buffer[at] = self.buffer[at] & ~(15 << shift) | tile << shift
        return None


class WallGrid(Grid):
    """Lies across the corners of a `grid`. Each tile tells which four around it are `walls`."""

    def __init__(self, grid: Grid, walls: Any, bank: Bank, palette: Any = None) -> None:
        Grid.__init__(self, bank, grid.width + 1, grid.height + 1, palette)
        self.grid, self.walls = grid, walls
        self.update()
        self.move(-8, -8)

    def update(self) -> None:
        for y in range(self.height):
            for x in range(self.width):
                around = [self.grid.tile(x - 1 + n % 2, y - 1 + n // 2) for n in range(4)]
                self.tile(x, y, sum(1 << n for n in range(4) if around[n] in self.walls))


class Sprite(_Placed):
    """`px` and `py` are where it was last drawn."""

    def __init__(
        self,
        bank: Bank,
        frame: int,
        x: int,
        y: int,
        z: int = 0,
        rotation: int = 0,
        palette: Any = None,
    ) -> None:
        self.bank, self.palette = bank, palette or bank.palette
        self.layer = _stage.Layer(1, 1, bank.buffer, self.palette)
        self.px, self.py = x, y
        _Placed.move(self, x, y, z)  # not a subclass's, which may need what it has yet to set
        Sprite.set_frame(self, frame, rotation)

    def set_frame(self, frame: int | None = None, rotation: int | None = None) -> None:
        _called()
        if frame is not None:
            self.frame = frame
        if rotation is not None:
            self.rotation = rotation
        self.layer.frame(self.frame, self.rotation)

    def update(self) -> None:
        """For a subclass to fill in."""


class Text(_Placed):
    """Cells of 8x8. `hightlight` is spelt as programs must spell it."""

    def __init__(
        self, width: int, height: int, font: Any = None, palette: Any = None, buffer: Any = None
    ) -> None:
        self.width, self.height = width, height
        self.font, self.palette = font or FONT, palette or PALETTE
        self.buffer = buffer or bytearray(width * height)
        self.column = self.row = 0
        self.layer = _stage.Text(width, height, self.font, self.palette, self.buffer)

    def char(self, x: int, y: int, c: str | None = None, hightlight: bool = False) -> str | None:
        _called()
        if 0 <= x < self.width and 0 <= y < self.height:
            if c is None:
                return chr(self.buffer[y * self.width + x])
            self.buffer[y * self.width + x] = ord(c) & 255 | (128 if hightlight else 0)
        return None

    def cursor(self, x: int | None = None, y: int | None = None) -> None:
        """As on a board, the height limits the column and the width the row."""
        if x is not None:
            self.column = _within(x, 0, self.height - 1)
        if y is not None:
            self.row = _within(y, 0, self.width - 1)

    def text(self, text: str, hightlight: bool = False) -> tuple[int, int]:
        """Write from the cursor on, and return the width and height that were reached."""
        columns = rows = 0
        for letter in text:
            if letter != "\n":
                self.char(self.column, self.row, letter, hightlight)
                self.column += 1
            columns = max(columns, self.column)
            if letter == "\n" or self.column >= self.width:
                self.column, self.row = 0, self.row + 1
                if self.row >= self.height:
                    rows, self.row = max(rows, self.row), 0
        return 8 * max(columns, self.column), 8 * (max(rows, self.row) + (self.column > 0))

    def clear(self) -> None:
        self.buffer[: self.width * self.height] = bytes(self.width * self.height)


class Stage:
    """The first of its `layers` is on top, and `vx` and `vy` scroll them all."""

    def __init__(self, display: Any, fps: float = 6, scale: int | None = None) -> None:
        self.display = display
        self.scale = max(1, display.width // 128) if scale is None else scale
        self.width, self.height = display.width // self.scale, display.height // self.scale
        self.layers: list[Any] = []
        self.buffer = bytearray(512)
        self.vx = self.vy = 0
        self.tick_delay, self.last_tick = 1 / fps, time.monotonic()
        display.root_group = None

    def tick(self) -> None:
        """Wait until the next frame is due. A late one does not hurry those after it."""
        now = time.monotonic()
        self.last_tick = max(self.last_tick + self.tick_delay, now)
        time.sleep(self.last_tick - now)

    def render_block(
        self,
        x0: int | None = None,
        y0: int | None = None,
        x1: int | None = None,
        y1: int | None = None,
    ) -> None:
        """Draw a rectangle of the world, or all that the screen shows."""
        self._render(
            0 if x0 is None else x0 - self.vx,
            0 if y0 is None else y0 - self.vy,
            self.width if x1 is None else x1 - self.vx,
            self.height if y1 is None else y1 - self.vy,
        )

    def render_sprites(self, sprites: Any) -> None:
        """Draw where each of them was and is."""
        for sprite in sprites:
            xs = (sprite.px, int(sprite.x) - self.vx)
            ys = (sprite.py, int(sprite.y) - self.vy)
            sprite.px, sprite.py = xs[1], ys[1]
            self._render(min(xs), min(ys), max(xs) + 16, max(ys) + 16)

    def _render(self, x0: int, y0: int, x1: int, y1: int) -> None:
        _called()
        _stage.render(
            _within(x0, 0, self.width - 1),
            _within(y0, 0, self.height - 1),
            _within(x1, 1, self.width),
            _within(y1, 1, self.height),
            [each.layer for each in self.layers],
            self.buffer,
            self.display,
            self.scale,
            self.vx,
            self.vy,
        )


def _within(value: int, low: int, high: int) -> int:
    return min(max(value, low), high)
