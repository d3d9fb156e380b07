"""The modes, and what can be tuned in Classic. options.py has the ranges."""

PRESETS = ("classic", "easy", "arcade", "custom")
CUSTOM = PRESETS.index("custom")
VOYAGE = len(PRESETS)  # a mode is one of Classic's presets, or this
TOP_SCORE = 999_950  # six digits
TOP_SPEED = 1500  # of a rock, in thousandths: no setting and no `speed_up` goes past it


class Settings:
    """One preset. Rules use no floats, so a decimal is kept in thousandths."""

    def __init__(self) -> None:
        self.lives = 3
        self.max_speed = 750
        self.acceleration = 11
        self.drag = 2
        self.turn_speed = 140
        self.bullet_speed = 500
        self.bullet_limit = 5
        self.asteroid_speed = 500
        self.asteroid_limit = 8
        self.speed_up = 0


def fixed(thousandths: int) -> int:
    """Return a decimal setting in fixed point."""
    return (thousandths * 65536 + 500) // 1000
