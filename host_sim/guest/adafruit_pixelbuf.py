"""Adafruit's own version in Python, with what the built-in one does differently."""

from typing import Any

import adafruit_pixelbuf

from host_sim.circuitpython import _machine

__all__ = ["PixelBuf"]


class PixelBuf(adafruit_pixelbuf.PixelBuf):
    def _parse_color(self, value: Any) -> Any:
        _machine.machine.charge("pixelbuf", 5000)
        if isinstance(value, float):
            value = int(value)
        elif not isinstance(value, int):
            value = (*(int(part) & 255 for part in value[:3]), *value[3:])
        return super()._parse_color(value)  # type: ignore[misc]

    def _getitem(self, index: int) -> tuple[int, ...]:
        return tuple(super()._getitem(index))  # type: ignore[misc]
