"""The board's display."""

from __future__ import annotations

from . import _check, _machine
from ._layers import IN_GROUP, Group
from .fourwire import FourWire

__all__ = ["BusDisplay"]


class BusDisplay:
    __slots__ = ("_auto_refresh", "_bus", "_full", "_last_call", "_last_refresh", "_paced", "_root")

    def __init__(self) -> None:
        self._root: Group | None = None
        self._bus = FourWire()
        self._full = False
        self._auto_refresh = True
        self._paced = False  # the first refresh by hand is never waited for or left out
        self._last_refresh = 0
        self._last_call = -1 << 29  # of those with a target

    @property
    def width(self) -> int:
        return _machine.machine.spec.width

    @property
    def height(self) -> int:
        return _machine.machine.spec.height

    @property
    def bus(self) -> FourWire:
        return self._bus

    @property
    def rotation(self) -> int:
        return 0

    @property
    def auto_refresh(self) -> bool:
        return self._auto_refresh

    @auto_refresh.setter
    def auto_refresh(self, value: object) -> None:
        self._auto_refresh = bool(value)
        self._paced = False

    @property
    def brightness(self) -> float:
        return _machine.machine.brightness

    @brightness.setter
    def brightness(self, level: float) -> None:
        _check.number(level, 0, 1, "brightness")
        if not _machine.machine.spec.backlight:
            raise RuntimeError("Brightness not adjustable")
        _machine.machine.brightness = level

    @property
    def root_group(self) -> Group | None:
        return self._root

    @root_group.setter
    def root_group(self, group: Group | None) -> None:
        if group is self._root:
            return
        if group is not None:
            if not isinstance(group, Group):
                raise ValueError("Must be a Group subclass.")
            if group._c_flags & IN_GROUP:
                raise ValueError("Group already used")
            group._c_flags |= IN_GROUP
            group._c_moved()
        if self._root is not None:
            self._root._c_flags &= ~IN_GROUP
        self._root = group
        self._full = True

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        machine = _machine.machine
        minimum = _check.integer(minimum_frames_per_second)
        if target_frames_per_second is not None:
            period = 1000 // _check.integer(target_frames_per_second)
            if self._paced and not self._auto_refresh:
                now = machine.now()
                if minimum > 0 and now - self._last_refresh > 1000 // minimum:
                    raise RuntimeError("Below minimum frame rate")
                late, self._last_call = now - self._last_call > period, now
                if late:
                    return False
                machine.sleep((period - (now - self._last_refresh) % (period or 1)) / 1000)
        self._paced = True
        self._last_refresh = machine.ms
        self._bus._forget()
        machine.refresh()
        return True
