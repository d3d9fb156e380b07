"""The display, buttons and sound of a PyGamer or a PyBadge, as games for `stage` expect them."""

from typing import Any

from host_sim.circuitpython import _machine, supervisor
from host_sim.circuitpython._pins import Pin
from host_sim.circuitpython.analogio import AnalogIn
from host_sim.circuitpython.digitalio import DigitalInOut
from host_sim.circuitpython.keypad import ShiftRegisterKeys
from host_sim.errors import LACKS
from host_sim.guest.audiocore import WaveFile
from host_sim.guest.audioio import AudioOut

__all__: list[str] = []

_KEYS = {  # from the lowest bit up
    "pygamer": "X O START SELECT DOWN LEFT RIGHT UP",
    "pybadge": "O X START SELECT RIGHT DOWN UP LEFT",
}
_START, _DOWN, _LEFT, _RIGHT, _UP = 4, 16, 32, 64, 128  # the directions are a PyGamer's
_DEAD_ZONE = 15000
_RELOAD_MS = 2000


def names() -> dict[str, object]:
    machine = _machine.machine
    if machine.board_id not in _KEYS:
        raise ImportError(f"{LACKS} 'ugame' for this board, only for {' and '.join(_KEYS)}")
    keys = {"K_" + name: 1 << bit for bit, name in enumerate(_KEYS[machine.board_id].split())}
    return {**keys, "display": machine.display, "buttons": _Buttons(), "audio": _Audio()}


class _Buttons:
    def __init__(self) -> None:
        spec = _machine.machine.spec
        self.keys = ShiftRegisterKeys(
            clock=Pin("BUTTON_CLOCK"),
            data=Pin("BUTTON_OUT"),
            latch=Pin("BUTTON_LATCH"),
            key_count=len(spec.shift_keys),
            value_when_pressed=True,
        )
        self._held = 0
        self._start_since: int | None = None
        self._axes = []
        if "JOYSTICK_X" in spec.analog:
            self.joy_x, self.joy_y = AnalogIn(Pin("JOYSTICK_X")), AnalogIn(Pin("JOYSTICK_Y"))
            self._axes = [(self.joy_x, _LEFT, _RIGHT), (self.joy_y, _UP, _DOWN)]

    def get_pressed(self) -> int:
        """Return what is down or was since the last call. Holding START starts code.py again."""
        pressed = self._held
        while event := self.keys.events.get():
            bit = 1 << event.key_number
            self._held = self._held | bit if event.pressed else self._held & ~bit
            pressed |= self._held
        now = _machine.machine.now()
        if not pressed & _START:
            self._start_since = None
        elif self._start_since is None:
            self._start_since = now
        elif now - self._start_since > _RELOAD_MS:
            supervisor.set_next_code_file(None)
            supervisor.reload()
        for axis, low, high in self._axes:
            if abs(offset := axis.value - 32767) > _DEAD_ZONE:
                pressed |= high if offset > 0 else low
        return pressed


class _Audio:
    def __init__(self) -> None:
        self.audio = AudioOut(Pin("A0"))
        self.mute_pin = DigitalInOut(Pin("SPEAKER_ENABLE"))
        self.mute()

    def mute(self, value: bool = True) -> None:
        self.muted = value
        self.mute_pin.switch_to_output(not value)

    def play(self, audio_file: Any, loop: bool = False) -> None:
        if not self.muted:
            self.audio.play(WaveFile(audio_file), loop=loop)

    def stop(self) -> None:
        self.audio.stop()
