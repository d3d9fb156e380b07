"""One square wave on a bare buzzer, for boards without synthio. It has Synth's methods."""

from pwmio import PWMOut

_DUTY = (0, 400, 1200, 3500, 10000, 32768)  # by volume: a narrower pulse is quieter
_PRIORITY = (4, 3, 0)  # either effect, or else the tune's lead


class Buzzer:
    def __init__(self, pwm: PWMOut) -> None:
        self._pwm = pwm
        self._duty = 0
        self._hertz = [0] * 5
        self._shifts = bytearray(5)

    def set_volume(self, volume: int) -> None:
        self._duty = _DUTY[volume]
        self.resume()

    def set_instrument(self, channel: int, instrument: int) -> None:
        self._shifts[channel] = 2 if instrument > 4 else 0  # drums and noise become a low rasp

    def sound(self, channel: int, hertz: int) -> None:
        self._hertz[channel] = hertz >> self._shifts[channel]
        if channel in _PRIORITY:
            self.resume()

    def pause(self) -> None:
        self._pwm.duty_cycle = 0

    def resume(self) -> None:
        for channel in _PRIORITY:
            if self._hertz[channel]:
                self._pwm.frequency = self._hertz[channel]
                self._pwm.duty_cycle = self._duty
                return
        self.pause()
