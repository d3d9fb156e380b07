"""Colours for NeoPixels, which the window shows under the screen."""

from typing import Any

from host_sim.circuitpython import _check, _machine
from host_sim.circuitpython.digitalio import DigitalInOut
from host_sim.guest import _parts

__all__ = ["neopixel_write"]

_LATCH, _BYTE = 300_000, 10_000  # nanoseconds, at 800 kHz
_BUILT_IN_PIN, _BUILT_IN_COUNT = "D8", 5


def neopixel_write(digitalinout: DigitalInOut, buf: Any) -> None:
    _check.of_type(digitalinout, DigitalInOut, "digitalinout")
    machine, strips = _machine.machine, _parts.current().neopixels
    pin, data = digitalinout._pin(), bytes(memoryview(buf))
    machine.charge("neopixel_write", _LATCH + _BYTE * len(data))
    data += strips.get(pin, b"")[len(data) :]  # those further along keep their colours
    if pin == _BUILT_IN_PIN and "D8=NEOPIXEL" in machine.spec.pins:
        data = data.ljust(3 * _BUILT_IN_COUNT, b"\0")[: 3 * _BUILT_IN_COUNT]
    strips[pin] = data
