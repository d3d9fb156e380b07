"""The range of each of Classic's settings. A decimal is in thousandths."""

from .settings import TOP_SPEED


class Option:
    """A setting from `low` to `high`, which a press of left or right changes by `step`."""

    def __init__(self, key: str, low: int, high: int, step: int, is_decimal: bool = True) -> None:
        self.key, self.step = key, step
        self.low, self.high = low, high
        self.is_decimal = is_decimal


OPTIONS = (
    Option("lives", 1, 9, 1, False),
    Option("max_speed", 250, 2000, 50),
    Option("acceleration", 2, 50, 1),
    Option("drag", 0, 20, 1),
    Option("turn_speed", 40, 300, 10),
    Option("bullet_speed", 250, 3000, 50),
    Option("bullet_limit", 1, 8, 1, False),
    Option("asteroid_speed", 100, TOP_SPEED, 50),
    Option("asteroid_limit", 1, 10, 1, False),
    Option("speed_up", 0, 100, 5),
)
