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
    """`held` is down now, `pressed` went down this tick, and `released` came up.

    `repeated` is `pressed` with auto-repeat. `dx` and `dy` are the arrows that are held, as -1, 0
    or 1, with right and down positive. `rate` is the ticks in a second.
    """

    def __init__(self, rate: int = 60) -> None:
        self.held = self.pressed = self.released = self.repeated = self.dx = self.dy = 0
        self.rate = rate
        self._latest = self._wait = 0

    def update(self, held: int) -> None:
        """Begin a tick in which the buttons of `held` are down."""
        self.pressed = self.repeated = pressed = held & ~self.held
        self.released = self.held & ~held
        if held != self.held:
            self.held = held
            self.dx = (held >> 3 & 1) - (held >> 2 & 1)
            self.dy = (held >> 1 & 1) - (held & 1)
        if pressed:  # like a keyboard, only the latest press repeats
            self._latest = pressed
            self._wait = self.rate // 3
        elif held:
            self._wait -= 1
            if self._wait <= 0:
                self.repeated = held & self._latest
                self._wait = self.rate // 10
