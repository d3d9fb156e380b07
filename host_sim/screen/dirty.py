"""Which rectangles a refresh redraws, by the rules of shared-module/displayio in CircuitPython.

The rules have quirks, and a game's speed depends on them, so the quirks are kept. It also runs on
MicroPython, in a web page.
"""

from host_sim.circuitpython._bitmap import union
from host_sim.circuitpython._layers import (
    FLIP_X,
    FLIP_Y,
    FULL,
    HIDDEN,
    HIDDEN_BY_PARENT,
    MOVED,
    SEEN_HIDDEN,
    SHAPE,
    TRANSPOSE,
    Group,
    TileGrid,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    Area = tuple[int, int, int, int]
    # A layer with its area on the screen and its scale. A Group has an empty area.
    Placed = tuple[TileGrid | Group, Area, int]
else:
    Area = Placed = tuple

INVISIBLE = HIDDEN | HIDDEN_BY_PARENT
_NOWHERE = (0, 0, 0, 0)


def pixels_in(areas: list[Area]) -> int:
    """Count an overlap twice, as it is sent twice."""
    return sum((x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in areas)


def place(root: Group | None, without: int = 0) -> list[Placed]:
    """List the layers from the top down, each Group before its members, `without` some flags."""
    found: list[Placed] = []
    if root is not None:
        _place(root, 0, 0, 1, without, found)
    return found


def _place(
    group: Group, left: int, top: int, scale: int, without: int, found: list[Placed]
) -> None:
    left += group._layer_x * scale
    top += group._layer_y * scale
    scale *= group._layer_scale
    found.append((group, _NOWHERE, scale))
    unusual = without | SHAPE
    for layer in reversed(group._c_members):
        if layer._c_flags & unusual:
            if not layer._c_flags & without:
                found.append(layer._c_placed(left, top, scale))
            continue
        if isinstance(layer, Group):
            _place(layer, left, top, scale, without, found)
            continue
        shape, cell = layer._c_shape, layer._c_cell
        width, height = (shape >> 15) * (cell >> 15), (shape & 0x7FFF) * (cell & 0x7FFF)
        if layer._c_flags & TRANSPOSE:
            width, height = height, width
        x, y = left + layer._layer_x * scale, top + layer._layer_y * scale
        found.append((layer, (x, y, x + width * scale, y + height * scale), scale))


def changed_areas(layers: list[Placed], width: int, height: int) -> list[Area]:
    """Return the rectangles to redraw, clipped to the screen, in the order of drawing."""
    areas: list[Area] = []
    for layer, area, scale in layers:
        if isinstance(layer, Group):
            if layer._c_removed:
                areas.append(layer._c_removed)
        elif not layer._c_flags & SEEN_HIDDEN:
            _grid_areas(layer, area, scale, areas)
    clipped = []
    for x1, y1, x2, y2 in reversed(areas):
        if x1 < 0 or y1 < 0 or x2 > width or y2 > height:
            x1, y1, x2, y2 = max(x1, 0), max(y1, 0), min(x2, width), min(y2, height)
        if x1 < x2 and y1 < y2:
            clipped.append((x1, y1, x2, y2))
    return clipped


def _grid_areas(grid: TileGrid, area: Area, scale: int, areas: list[Area]) -> None:
    flags, drawn = grid._c_flags, grid._c_drawn
    if flags & INVISIBLE:
        grid._c_flags |= SEEN_HIDDEN
        if drawn:
            areas.append(drawn)
    elif not drawn:
        areas.append(area)
    elif flags & MOVED:
        box = union(drawn, area) or area
        unscaled = (area[2] - area[0]) * (area[3] - area[1]) // (scale * scale)
        if (box[2] - box[0]) * (box[3] - box[1]) <= 2 * unscaled:
            areas.append(box)
        else:
            areas += (drawn, area)
    else:
        written = grid._c_bitmap._dirty
        repainted = written[0] != written[2]
        if flags & FULL or grid._c_shader._changed or (repainted and grid._c_count() != 1):
            areas.append(area)
        elif part := written if repainted else grid._c_dirty:
            areas.append(_on_screen(grid, part, area, scale))


def _on_screen(grid: TileGrid, part: Area, area: Area, scale: int) -> Area:
    x1, y1, x2, y2 = part
    if grid._c_flags & FLIP_X:
        width = grid._c_width()
        x1, x2 = width - x1, width - x2
    if grid._c_flags & FLIP_Y:
        height = grid._c_height()
        y1, y2 = height - y1, height - y2
    if grid._c_flags & TRANSPOSE:
        x1, y1, x2, y2 = y1, x1, y2, x2
    left, top = area[:2]
    return (
        left + min(x1, x2) * scale,
        top + min(y1, y2) * scale,
        left + max(x1, x2) * scale,
        top + max(y1, y2) * scale,
    )


def finish(layers: list[Placed]) -> None:
    """Mark everything as drawn."""
    for layer, area, _ in layers:
        if isinstance(layer, Group):
            layer._c_removed = None
            continue
        flags = layer._c_flags
        if flags & INVISIBLE and layer._c_drawn:
            layer._c_drawn = None
        elif flags & MOVED or not layer._c_drawn:
            layer._c_drawn = area if area[0] != area[2] else None
        layer._c_flags = flags & ~(MOVED | FULL)
        layer._c_dirty = None
        layer._c_shader._changed = False
        layer._c_bitmap._dirty = _NOWHERE
