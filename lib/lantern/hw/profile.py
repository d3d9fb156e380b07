"""Build this board's drivers from its table in boards.toml.

This trusts the table, to start quickly. If anything fails, `diagnose` finds the key to blame.
"""

from __future__ import annotations

import board
import keypad
from micropython import const

from lantern.core import pad, toml
from lantern.hw.buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from analogio import AnalogIn
    from digitalio import DigitalInOut
    from microcontroller import Pin

    from lantern.hw.battery import Battery
    from lantern.hw.sound.buzzer import Buzzer
    from lantern.hw.sound.synth import Synth

    Driver = TypeVar("Driver")

_EVENTS = const(24)  # presses and releases that can wait out a transition, at 6 bytes each
_OUTPUTS = {
    "dac": ("audioio", "AudioOut"),
    "pwm": ("audiopwmio", "PWMAudioOut"),
    "i2s": ("audiobusio", "I2SOut"),
    "buzzer": ("pwmio", "PWMOut"),
}


class Profile:
    """A mistake in the table is a ValueError that names the board and the key."""

    def __init__(self) -> None:
        self.table: dict[str, Any] = {}
        self.corner: list[int] | None = None  # the display's place on the panel, for scrolling
        self.key = ""  # the one that was used last
        for name, table, _ in toml.tables("/boards.toml"):
            if name == board.board_id:
                self.table = table
                break

    def build(self, driver: Callable[[], Driver]) -> Driver:
        """Call a `driver`, such as a method below, and if it fails say which key is to blame."""
        try:
            return driver()
        except MemoryError:
            raise
        except Exception as error:
            from lantern.hw import diagnose

            diagnose.check()
            raise diagnose.mistake(self.key, str(error)) from None

    def buttons(self) -> Buttons:
        masks = bytes([getattr(pad, name) if name else 0 for name in self.table["buttons"]])
        keys: keypad.Keys | keypad.ShiftRegisterKeys
        if "shift_register" in self.table:
            clock, data, latch = self.pins("shift_register")
            keys = keypad.ShiftRegisterKeys(
                clock=clock,
                data=data,
                latch=latch,
                key_count=len(masks),
                value_when_pressed=True,
                interval=0.008,
                max_events=_EVENTS,
            )
        else:
            pins = self.pins("button_pins")
            keys = keypad.Keys(pins, value_when_pressed=False, interval=0.008, max_events=_EVENTS)
        return Buttons(keys, masks, self._inputs("stick") if "stick" in self.table else [])

    def battery(self) -> Battery | None:
        if "battery" not in self.table:
            return None
        from lantern.hw.battery import Battery

        return Battery(self._inputs("battery")[0], self.table["battery_divider"])

    def amplifier(self) -> DigitalInOut | None:
        if "audio" not in self.table or "audio_enable" not in self.table:
            return None
        from digitalio import DigitalInOut

        amplifier = DigitalInOut(self.pins("audio_enable")[0])
        amplifier.switch_to_output(True)
        return amplifier

    def audio(self) -> Synth | Buzzer | None:
        if "audio" not in self.table:
            return None
        kind = self.table["audio"]
        self.key = "audio"
        module, name = _OUTPUTS[kind]
        output = getattr(__import__(module), name)
        if kind == "buzzer":
            from lantern.hw.sound.buzzer import Buzzer

            return Buzzer(output(self.pins("audio_pins")[0], variable_frequency=True))
        from lantern.hw.sound import instruments, synth

        return synth.Synth(output(*self.pins("audio_pins")), *instruments.make())

    def pins(self, key: str) -> list[Pin]:
        """Return the pins that a `key` names."""
        self.key = key
        names = self.table[key]
        return [getattr(board, name) for name in ([names] if isinstance(names, str) else names)]

    def _inputs(self, key: str) -> list[AnalogIn]:
        from analogio import AnalogIn

        return [AnalogIn(pin) for pin in self.pins(key)]
