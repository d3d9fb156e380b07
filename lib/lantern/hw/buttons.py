"""Read keys and a stick as one mask of `lantern.core.pad` bits."""

from __future__ import annotations

import keypad
from micropython import const

from lantern.core.pad import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from analogio import AnalogIn

_MIDDLE = const(32768)
_DRIFT = const(6000)  # a stick further than this from the middle at start-up is being held
_PUSHED = const(13000)
_RELEASED = const(9000)  # nearer than _PUSHED, so that a stick on the edge does not chatter


class Axis:
    """One axis of a stick, as the two buttons `low` and `high`."""

    def __init__(self, source: AnalogIn, low: int, high: int) -> None:
        self.source = source
        self._low = low
        self._high = high
        self._held = 0
        rest = (source.value + source.value) // 2
        self._center = rest if abs(rest - _MIDDLE) <= _DRIFT else _MIDDLE

    def read(self) -> int:
        offset = self.source.value - self._center
        button = self._high
        if offset < 0:
            offset = -offset
            button = self._low
        self._held = button if offset > (_RELEASED if button == self._held else _PUSHED) else 0
        return self._held


class Buttons:
    """`masks` gives each key number's button, and `stick` is the x and y inputs, if any."""

    def __init__(
        self, keys: keypad.Keys | keypad.ShiftRegisterKeys, masks: bytes, stick: list[AnalogIn]
    ) -> None:
        self._keys = keys
        self._events = keys.events
        self._event = keypad.Event()
        self._masks = masks
        self._held = 0
        self._deferred = False
        self.axes = [Axis(stick[0], LEFT, RIGHT), Axis(stick[1], UP, DOWN)] if stick else []
        self._events.clear()  # the press that started this program is not meant for it

    def read(self) -> int:
        """Return the buttons that are down for this tick."""
        event = self._event
        held = self._held
        changed = 0
        while self._deferred or self._events.get_into(event):
            button = self._masks[event.key_number]
            # A key changes once a tick at most, so that even the shortest tap is seen.
            self._deferred = changed & button != 0
            if self._deferred:
                break
            changed |= button
            held = held | button if event.pressed else held & ~button
        if changed and self._events.overflowed:
            # A release may be lost. After a reset the scanner reports what is down now.
            self._events.clear()
            self._keys.reset()
            self._deferred = False
            held = 0
        self._held = held
        for axis in self.axes:
            held |= axis.read()
        return held
