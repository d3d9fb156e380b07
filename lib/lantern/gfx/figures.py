"""Sprites that follow actors."""

from __future__ import annotations

from displayio import Group, Palette

from lantern.gfx.sprites import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from lantern.core.actors import Actor
    from lantern.gfx.world import World

    T = TypeVar("T", bound=Actor)

HIDDEN = -1
FLASH = 256  # add it to a tile to show that all in white


def _first_tile(actor: Actor) -> int:
    return 0


class _White(Sheet):
    """The shapes of another sheet, whose picture it shares."""

    def __init__(self, sheet: Sheet) -> None:
        self.bitmap, self.width, self.height = sheet.bitmap, sheet.width, sheet.height
        self.palette = Palette(len(sheet.palette))
        for index in range(len(self.palette)):
            self.palette[index] = 0xFFFFFF
        self.palette.make_transparent(0)


class Figures:
    """Shows those of `actors` that are alive in `parent`, a Group or a World, from a `sheet`.

    `look(actor)` returns its tile, or HIDDEN. With `flash` it may add FLASH to the tile. The
    picture is mirrored when the actor faces left. It is centred on the actor's box, or with `feet`
    shares its bottom edge.

        slimes = Figures(world, sheet, game.slimes.actors, lambda slime: CRAWL.at(slime.age))
    """

    def __init__(
        self,
        parent: Group | World,
        sheet: Sheet,
        actors: Sequence[T],
        look: Callable[[T], int] = _first_tile,
        feet: bool = False,
        flash: bool = False,
    ) -> None:
        self._actors, self._look, self._feet = actors, look, feet
        self._sheet, self._white = sheet, _White(sheet) if flash else sheet
        self._shown = [HIDDEN] * len(actors)
        self._world = None
        if isinstance(parent, Group):
            self._grids = [sheet.sprite(parent, 0, 0, -sheet.height) for _ in actors]
            for grid in self._grids:
                grid.hidden = True
        else:  # a World's sprite cannot change its colours, so a flash takes a second one
            self._world = parent
            plain = [parent.sprite(sheet) for _ in actors]
            self._sprites = plain, [parent.sprite(self._white) for _ in actors] if flash else plain

    def draw(self) -> None:
        """Show them as they are now. Call it every frame, after a World's camera has moved."""
        world, shown = self._world, self._shown
        width, height = self._sheet.width, self._sheet.height
        index = -1
        for actor in self._actors:
            index += 1
            tile = HIDDEN
            if actor.alive:
                x = actor.x - (width >> 1)
                y = actor.y - (height - (actor.height + 1 >> 1) if self._feet else height >> 1)
                if not world or (
                    -width < x - world.x < 160 and -height < y - world.y < world.height
                ):
                    tile = self._look(actor)
                if world and tile >= 0:
                    self._sprites[tile >> 8][index].place(x, y, tile & 255, actor.facing < 0)
                elif tile >= 0:
                    grid = self._grids[index]
                    grid.x, grid.y = x, y
                    grid.flip_x = actor.facing < 0
            if tile != shown[index]:
                self._change(index, shown[index], tile)
                shown[index] = tile

    def _change(self, index: int, was: int, tile: int) -> None:
        if tile >= FLASH and self._white is self._sheet:
            raise ValueError("FLASH needs Figures(..., flash=True)")
        other_colors = was >> 8 != tile >> 8  # or one of the two is hidden
        if self._world:
            if was >= 0 and other_colors:
                self._sprites[was >> 8][index].hide()
            return
        grid = self._grids[index]
        if tile >= 0:
            grid[0] = tile & 255
        if other_colors:
            grid.hidden = tile < 0
            grid.pixel_shader = (self._white if tile >= FLASH else self._sheet).palette
