"""A sprite of a World, which either camera can draw. `lantern.gfx.world` has it too."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from lantern.gfx.scroller.seen import World
    from lantern.gfx.sprites import Sheet


class Sprite:
    """A picture in the world. `World.sprite` makes it, from its `world`, `sheet` and `grid`."""

    def __init__(self, world: World, sheet: Sheet, grid: TileGrid) -> None:
        self._world = world
        self._grid = grid
        self.sheet = sheet
        self.x = self.y = 0
        self.look = -2  # twice the tile, plus 1 if flipped; negative if hidden
        grid.hidden = True

    def place(self, x: int, y: int, tile: int = 0, flip: bool = False) -> None:
        """Show a `tile` with its top left corner at `x`, `y` of the map, mirrored if `flip`."""
        look = tile * 2 + (1 if flip else 0)
        if x != self.x or y != self.y or look != self.look:
            scroller, sheet = self._world.scrolling, self.sheet
            if scroller and self.look >= 0:
                scroller.cover(self.x, self.y, sheet.width, sheet.height)
            self.x, self.y = x, y
            self.look = look
            if not scroller:
                self.sync()
            elif look >= 0:
                scroller.cover(x, y, sheet.width, sheet.height)

    def hide(self) -> None:
        """Take it off the map until it is next placed."""
        if self.look >= 0:
            self.place(self.x, self.y, -1)

    def sync(self) -> None:
        """Bring displayio up to date."""
        grid, look = self._grid, self.look
        if grid.hidden != (look < 0):
            grid.hidden = look < 0
        if look >= 0:
            grid.x = self.x
            grid.y = self.y
            grid.flip_x = look & 1 == 1
            if grid[0] != look >> 1:
                grid[0] = look >> 1
