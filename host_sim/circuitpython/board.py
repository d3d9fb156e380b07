"""The board's pins and its display. They differ by board, so `names` makes them."""

from __future__ import annotations

from . import _machine
from ._pins import Pin
from .busio import SPI

__all__: list[str] = []


def names() -> dict[str, object]:
    machine = _machine.machine
    found: dict[str, object] = {"board_id": machine.board_id}
    if machine.spec.lcd.rotation is not None:
        found["DISPLAY"] = machine.display
    for aliases in machine.spec.pins.split():
        pin = Pin(aliases.split("=")[0])
        for name in aliases.split("="):
            found[name] = pin
    if "SCK" in found and "MOSI" in found:
        found["SPI"] = lambda: SPI(Pin("SCK"), Pin("MOSI"))
    return found
