"""The buttons as a game sees them. Each is one bit: `if pad.pressed & A`."""

UP = 1
DOWN = 2
LEFT = 4
RIGHT = 8
A = 16
B = 32
START = 64  # the console's pause menu: a game never sees it pressed
SELECT = 128  # some boards lack it, so use it only as a shortcut


class Pad:
    """`held` is down now, `pressed` went down this tick, `repeated` adds auto-repeat to that.

    `rate` is the ticks in a second.
    """

    def __init__(self, rate: int = 60) -> None:
        self.held = self.pressed = self.repeated = 0
        self._delay = rate // 3
        self._interval = rate // 10
        self._latest = self._wait = 0

    def update(self, held: int) -> None:
        """Begin a tick in which the buttons of `held` are down."""
        self.pressed = self.repeated = pressed = held & ~self.held
        self.held = held
        if pressed:  # like a keyboard, only the latest press repeats
            self._latest = pressed
            self._wait = self._delay
        elif held:
            self._wait -= 1
            if self._wait <= 0:
                self.repeated = held & self._latest
                self._wait = self._interval
