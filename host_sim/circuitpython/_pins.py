"""Pins, and the base of everything that claims some."""

from __future__ import annotations

from . import _check, _machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Pin:
    __slots__ = ("_name",)

    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return "board." + self._name


class Peripheral:
    __slots__ = ("_pins",)

    def _claim(self, pins: Any) -> None:
        for pin in pins:
            _check.of_type(pin, Pin, "pin")
            _machine.machine.claim(pin._name)
        self._pins: list[str] = [pin._name for pin in pins]

    def _pin(self) -> str:
        """Return the first pin's name, unless deinitialized."""
        if not self._pins:
            raise _check.deinited()
        return self._pins[0]

    def deinit(self) -> None:
        for name in self._pins:
            _machine.machine.claimed.discard(name)
        self._pins = []

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *details: object) -> None:
        self.deinit()
