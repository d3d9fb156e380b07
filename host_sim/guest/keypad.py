"""The other forms that a scanner's arguments may take."""

from typing import Any

from host_sim.circuitpython import keypad

__all__ = ["Keys", "ShiftRegisterKeys"]


class Keys(keypad.Keys):
    __slots__ = ()

    def __init__(self, pins: Any, *, debounce_threshold: int = 1, **options: Any) -> None:
        super().__init__(pins, **options)


class ShiftRegisterKeys(keypad.ShiftRegisterKeys):
    __slots__ = ()

    def __init__(
        self, *, data: Any, key_count: Any, debounce_threshold: int = 1, **options: Any
    ) -> None:
        if isinstance(data, tuple | list):  # of several registers, only the first is there
            data = data[0]
        if isinstance(key_count, tuple | list):
            key_count = sum(key_count)
        super().__init__(data=data, key_count=key_count, **options)
