"""Build this board's drivers from its table in boards.toml.

This trusts the table, to start quickly. If anything fails, `diagnose` finds the key to blame.
"""

from __future__ import annotations

import board
import keypad

from lantern.core import pad, toml
from lantern.hw.buttons import Buttons
from lantern.hw.speaker import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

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
        self.battery: Any = None
        self.amplifier: Any = None
        self._key = ""  # the one that was used last
        for name, table, _ in toml.tables("/boards.toml"):
            if name == board.board_id:
                self.table = table
                break
        try:
            self.buttons = self._buttons()
            self.speaker = Speaker(self._audio() if "audio" in self.table else None)
            if "battery" in self.table:
                from lantern.hw.battery import Battery

                self.battery = Battery(self._inputs("battery")[0], self.table["battery_divider"])
        except MemoryError:
            raise
        except Exception as error:
            from lantern.hw import diagnose

            diagnose.check()
            raise diagnose.mistake(self._key, str(error)) from None

    def _pins(self, key: str) -> list[Any]:
        self._key = key
        names = self.table[key]
        return [getattr(board, name) for name in ([names] if isinstance(names, str) else names)]

    def _inputs(self, key: str) -> list[Any]:
        from analogio import AnalogIn

        return [AnalogIn(pin) for pin in self._pins(key)]

    def _buttons(self) -> Buttons:
        masks = bytes([getattr(pad, name) if name else 0 for name in self.table["buttons"]])
        keys: Any
        if "shift_register" in self.table:
            clock, data, latch = self._pins("shift_register")
            keys = keypad.ShiftRegisterKeys(
                clock=clock,
                data=data,
                latch=latch,
                key_count=len(masks),
                value_when_pressed=True,
                interval=0.008,
            )
        else:
            keys = keypad.Keys(self._pins("button_pins"), value_when_pressed=False, interval=0.008)
        return Buttons(keys, masks, self._inputs("stick") if "stick" in self.table else [])

    def _audio(self) -> Any:
        kind = self.table["audio"]
        if "audio_enable" in self.table:
            from digitalio import DigitalInOut

            self.amplifier = DigitalInOut(self._pins("audio_enable")[0])
            self.amplifier.switch_to_output(True)
        self._key = "audio"
        module, name = _OUTPUTS[kind]
        output = getattr(__import__(module), name)
        if kind == "buzzer":
            from lantern.hw.buzzer import Buzzer

            return Buzzer(output(self._pins("audio_pins")[0], variable_frequency=True))
        from lantern.hw.synth import Synth

        return Synth(output(*self._pins("audio_pins")))
