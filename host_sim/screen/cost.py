"""What a refresh takes, from a PyGamer's nanoseconds. docs/performance.md has the method.

It follows the board's own loop: each rectangle is cut into strips of 256 pixels, and each strip
visits the layers from the top down until one of them covers all of it.
"""

from host_sim.circuitpython._layers import HIDDEN, Group
from host_sim.circuitpython._shaders import ColorConverter
from host_sim.device.chips import Chip
from host_sim.screen.dirty import INVISIBLE, Area, pixels_in
from host_sim.screen.panel import Panel

REFRESH = 14_000
LAYER_A_REFRESH = 2_400
RECTANGLE = 9_000
STRIP = 39_000  # 14 of work and 25 of commands on the bus
SEND = 13_000  # a call of `bus.send`, apart from its bytes
OPAQUE_PIXEL = 2_700
CONVERTED_PIXEL = 3_400
CLEAR_PIXEL = 2_300
COVERED_PIXEL = 400
ROW = 400
LAYER_TOUCHED = 2_900
LAYER_MISSED = 1_300
LAYER_HIDDEN = 900
NESTED_GROUP = 2_100


def refresh_cost(panel: Panel, chip: Chip, byte_ns: float) -> int:
    """Price the refresh that the panel has just done, on a `chip` whose bus takes `byte_ns`."""
    total: float = REFRESH + LAYER_A_REFRESH * len(panel.layers)
    if not panel.redrawn:
        return round(total * chip.code)
    dearer = chip.composing / chip.code  # a pixel, beside all else
    # For each visible grid, what a strip has paid once it has walked past all those above it.
    visible = []
    walked = skipping = 0
    for number, (layer, area, scale) in enumerate(panel.layers):
        if skipping:
            skipping -= 1
        elif isinstance(layer, Group):
            walked += NESTED_GROUP if number else 0
            skipping = _descendants(layer) if layer._c_flags & HIDDEN else 0
        elif layer._c_flags & INVISIBLE:
            walked += LAYER_HIDDEN
        else:
            walked += LAYER_MISSED
            visible.append((area, layer, scale, walked))
    for x1, y1, x2, y2 in panel.redrawn:
        near = [
            (
                area,
                panel.pictures.get(grid, scale).opaque,
                CONVERTED_PIXEL if isinstance(grid._c_shader, ColorConverter) else OPAQUE_PIXEL,
                paid,
            )
            for area, grid, scale, paid in visible
            if area[0] < x2 and x1 < area[2] and area[1] < y2 and y1 < area[3]
        ]
        rows = max(1, 256 // (x2 - x1))
        total += RECTANGLE
        for top in range(y1, y2, rows):
            total += STRIP + _strip_cost((x1, top, x2, min(top + rows, y2)), near, walked, dearer)
    return round(total * chip.code + pixels_in(panel.redrawn) * 2 * byte_ns)


def row_cost(pixels: int, chip: Chip) -> int:
    """Price a call of `fill_row` in which layers have so many `pixels`."""
    return round(REFRESH * chip.code + pixels * OPAQUE_PIXEL * chip.composing)


def _strip_cost(
    strip: Area, near: list[tuple[Area, list[int], int, int]], walk_all: int, dearer: float
) -> float:
    x1, y1, x2, y2 = strip
    covered = [0] * (y2 - y1)
    cost = 0.0
    for (left, top, right, bottom), opaque, price, walked in near:
        first, last = max(top, y1), min(bottom, y2)
        if first >= last:
            continue
        start = max(left, x1)
        width = min(right, x2) - start
        window = (1 << width) - 1 << start
        fresh = drawn = 0
        for y in range(first, last):
            todo = window & ~covered[y - y1]
            ink = todo & (opaque[y - top] << left if left >= 0 else opaque[y - top] >> -left)
            covered[y - y1] |= ink
            fresh += todo.bit_count()
            drawn += ink.bit_count()
        cost += LAYER_TOUCHED - LAYER_MISSED + (ROW + COVERED_PIXEL * width) * (last - first)
        cost += (drawn * price + (fresh - drawn) * CLEAR_PIXEL) * dearer - fresh * COVERED_PIXEL
        if fresh == drawn and width == x2 - x1 and last - first == y2 - y1:
            return cost + walked
    return cost + walk_all


def _descendants(group: Group) -> int:
    return sum(1 + (_descendants(m) if isinstance(m, Group) else 0) for m in group._c_members)
