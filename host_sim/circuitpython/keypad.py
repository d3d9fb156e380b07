"""Key scanners, which turn the machine's buttons into events."""

from __future__ import annotations

from . import _check, _machine
from ._pins import Peripheral, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

__all__ = ["Event", "EventQueue", "Keys", "ShiftRegisterKeys"]


class Event:
    __slots__ = ("_code", "_timestamp")

    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int = 0) -> None:
        self._code = _check.in_range(key_number, 0, 32767, "key_number") * 2 + bool(pressed)
        self._timestamp = timestamp

    @property
    def key_number(self) -> int:
        return self._code >> 1

    @property
    def pressed(self) -> bool:
        return self._code & 1 == 1

    @property
    def released(self) -> bool:
        return self._code & 1 == 0

    @property
    def timestamp(self) -> int:
        return self._timestamp

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and other._code == self._code

    def __hash__(self) -> int:
        return self._code

    def __repr__(self) -> str:
        change = "pressed" if self.pressed else "released"
        return "<Event: key_number %d %s>" % (self.key_number, change)


class EventQueue:
    __slots__ = ("_codes", "_count", "_first", "_overflowed")

    def __init__(self, size: int) -> None:
        self._codes = [0] * size
        self._first = self._count = 0
        self._overflowed = False

    def _put(self, code: int) -> None:
        if self._count == len(self._codes):
            self._overflowed = True
        else:
            self._codes[(self._first + self._count) % len(self._codes)] = code
            self._count += 1

    def get_into(self, event: Event) -> bool:
        _check.of_type(event, Event, "event")
        _machine.machine.charge("keypad", 3000)
        if not self._count:
            return False
        event._code = self._codes[self._first]
        event._timestamp = (_machine.machine.ms + 0x1FFF0000) & 0x1FFFFFFF
        self._first = (self._first + 1) % len(self._codes)
        self._count -= 1
        return True

    def get(self) -> Event | None:
        event = Event()
        return event if self.get_into(event) else None

    def clear(self) -> None:
        self._first = self._count = 0
        self._overflowed = False

    @property
    def overflowed(self) -> bool:
        return self._overflowed

    def __len__(self) -> int:
        return self._count


class _Scanner(Peripheral):
    __slots__ = ("_buttons", "_down", "_events", "_inverted")

    def _start(self, buttons: list[int], inverted: bool, interval: float, max_events: int) -> None:
        _check.number(interval, 0, 1000, "interval")
        self._events = EventQueue(_check.in_range(max_events, 1, 32767, "max_events"))
        self._buttons = buttons
        self._inverted = inverted
        self._down = bytearray(len(buttons))
        _machine.machine.scanners.append(self)
        self._scan(_machine.machine.held)

    def _scan(self, held: int) -> None:
        for key in range(len(self._buttons)):
            down = (held & self._buttons[key] != 0) != self._inverted
            if down != self._down[key]:
                self._down[key] = down
                self._events._put(key * 2 + down)

    @property
    def events(self) -> EventQueue:
        self._pin()
        return self._events

    @property
    def key_count(self) -> int:
        return len(self._buttons)

    def reset(self) -> None:
        for key in range(len(self._down)):
            self._down[key] = 0
        self._scan(_machine.machine.held)


class Keys(_Scanner):
    __slots__ = ()

    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        self._claim(pins)
        buttons = [_machine.machine.spec.switches.get(name, 0) for name in self._pins]
        self._start(buttons, bool(value_when_pressed), interval, max_events)


class ShiftRegisterKeys(_Scanner):
    __slots__ = ()

    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        value_to_latch: bool = True,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        self._claim((clock, data, latch))
        # Wrong wiring is no error on a board: the keys just stay silent.
        spec = _machine.machine.spec
        wired = spec.shift_keys if self._pins == spec.shift_pins else ()
        count = _check.in_range(key_count, 1, 32767, "key_count")
        buttons = [wired[key] if value_to_latch and key < len(wired) else 0 for key in range(count)]
        self._start(buttons, not value_when_pressed, interval, max_events)
