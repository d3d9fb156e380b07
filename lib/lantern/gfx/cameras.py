"""A World's two cameras: whether it may scroll, and else how it turns pages."""

import gc

from micropython import const

from lantern.gfx import stage

# The scroller's code is imported only into a heap that can spare it.
_HEAP_BUDGET = const(135 * 1024)
_ROOM_FOR_SOURCE = const(48 * 1024)  # free: the compiler needs its share for each later scene


def prepare() -> bool:
    """For the engine: import the scrolling camera if this board has room for it, and say so."""
    if not stage.scroll_offsets:
        return False
    free = gc.mem_free()  # type: ignore[attr-defined]
    if __file__.endswith(".py"):
        fits = free >= _ROOM_FOR_SOURCE
    else:
        fits = free + gc.mem_alloc() >= _HEAP_BUDGET  # type: ignore[attr-defined]
    if fits:
        from lantern.gfx.scroller import sender  # noqa: F401
    return bool(fits)


def turn_page(start: int, target: int, span: int, end: int, centre: bool) -> int:
    """For the engine: return a view's new `start` along one axis, of which it shows a `span`.

    It moves if the `target` is near an edge, or to the `centre`, and no further than `end`.
    """
    if centre or not 0 <= target - start < span:
        start = target - span // 2 + 4 & ~7
    elif target - start < 14:
        start = target - span + 36 & ~7
    elif target - start >= span - 14:
        start = target - 28 & ~7
    return min(max(start, 0), end)
