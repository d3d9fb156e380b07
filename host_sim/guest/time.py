"""The calendar, which starts in the year 2000 as on a board with no clock of its own."""

import calendar
from datetime import datetime, timedelta
from time import struct_time
from typing import Any

from host_sim.circuitpython import time as clock
from host_sim.guest import _parts

__all__ = ["localtime", "mktime", "struct_time", "time"]


def time() -> int:
    return clock.time() + _parts.current().seconds_ahead


def localtime(secs: float | None = None) -> struct_time:
    seconds = time() if secs is None else int(secs)
    if not clock._EPOCH <= seconds < 1 << 32:
        raise OverflowError("timestamp out of range for platform time_t")
    return (datetime(1970, 1, 1) + timedelta(seconds=seconds)).timetuple()


def mktime(t: Any) -> int:
    if not isinstance(t, tuple):
        raise TypeError("Tuple or struct_time argument required")
    if len(t) != 9:
        raise TypeError(f"function takes 9 positional arguments but {len(t)} were given")
    return calendar.timegm(t)
