"""Counting ticks down."""


class Timer:
    """Runs out after so many `ticks`. With `repeat` it then starts again.

    `left` is the ticks that remain, and 0 when it is not running.

        if self.next_wave.step():
            self.send_wave()
    """

    def __init__(self, ticks: int = 0, repeat: bool = False) -> None:
        self.repeat = repeat
        self.start(ticks)

    def start(self, ticks: int) -> None:
        """Start again from so many `ticks`. 0 stops it."""
        self.ticks = self.left = ticks

    def step(self) -> bool:
        """Count one tick, and return whether that was the last."""
        if self.left <= 0:
            return False
        self.left -= 1
        if self.left:
            return False
        if self.repeat:
            self.left = self.ticks
        return True
