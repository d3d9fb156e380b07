"""The board's shared buses."""

from collections.abc import Callable
from typing import Any

from host_sim.circuitpython import board
from host_sim.guest import _parts, busio

__all__: list[str] = []

_BUSES = {
    "I2C": (busio.I2C, "SCL SDA"),
    "SPI": (busio.SPI, "SCK MOSI MISO"),
    "UART": (busio.UART, "TX RX"),
}


def names() -> dict[str, object]:
    found = board.names()
    for name, (kind, pins) in _BUSES.items():
        if all(pin in found for pin in pins.split()):
            found[name] = _shared(kind, [found[pin] for pin in pins.split()])
    if "I2C" in found:
        found["STEMMA_I2C"] = found["I2C"]
    if _parts.current().display_released:
        found["DISPLAY"] = None
    return found


def _shared(kind: type, pins: list[object]) -> Callable[[], object]:
    bus: Any = None

    def get() -> object:
        nonlocal bus
        if bus is None or not bus._pins:
            bus = kind(*pins)
        return bus

    return get
