"""Setting the calendar."""

from typing import Any

from host_sim.guest import _parts, time

__all__ = ["RTC"]


class RTC:
    __slots__ = ()

    @property
    def datetime(self) -> time.struct_time:
        return time.localtime()

    @datetime.setter
    def datetime(self, value: Any) -> None:
        _parts.current().seconds_ahead += time.mktime(value) - time.time()
