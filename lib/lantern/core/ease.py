"""Go from one number to another in so many ticks. Before and after, they give the two ends.

    logo.y = ease.slow_end(-20, 30, scene.ticks, 15)

The ends may be up to a million apart, and the ticks up to a million.
"""


def steady(start: int, end: int, tick: int, ticks: int) -> int:
    """Return the number at `tick` of `ticks`, on the way from `start` to `end` at one speed."""
    return _between(start, end, _part(tick, ticks))


def slow_start(start: int, end: int, tick: int, ticks: int) -> int:
    """Return the number at `tick` of `ticks`, as it gathers speed from `start` to `end`."""
    part = _part(tick, ticks)
    return _between(start, end, part * part >> 10)


def slow_end(start: int, end: int, tick: int, ticks: int) -> int:
    """Return the number at `tick` of `ticks`, as it comes from `start` to rest at `end`."""
    part = _part(tick, ticks)
    return _between(start, end, part * (2048 - part) >> 10)


def smooth(start: int, end: int, tick: int, ticks: int) -> int:
    """Return the number at `tick` of `ticks`, slow both at `start` and at `end`."""
    part = _part(tick, ticks)
    return _between(start, end, part * part // 4 * (3072 - 2 * part) >> 18)


def _part(tick: int, ticks: int) -> int:
    """Return how far along it is, in 1024ths."""
    return 1024 if tick >= ticks else 0 if tick <= 0 else (tick << 10) // ticks


def _between(start: int, end: int, part: int) -> int:
    return start + ((end - start) * part + 512 >> 10)
