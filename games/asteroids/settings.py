"""What can be tuned. A preset is a list of integers, in the order of SETTINGS."""

from micropython import const

PRESETS = ("classic", "easy", "arcade", "custom")
CUSTOM = const(3)

LIVES = const(0)
MAX_SPEED = const(1)
ACCELERATION = const(2)
DRAG = const(3)
TURN_SPEED = const(4)
BULLET_SPEED = const(5)
BULLET_LIMIT = const(6)
ASTEROID_SPEED = const(7)
ASTEROID_LIMIT = const(8)
SPEED_UP = const(9)

# Key, default, lowest, highest, step on the options screen, and scale. Rules use no floats,
# so a decimal is kept in thousandths: its scale is 1000.
SETTINGS = (
    ("lives", 3, 1, 9, 1, 1),
    ("max_speed", 750, 250, 2000, 50, 1000),
    ("acceleration", 11, 2, 50, 1, 1000),
    ("drag", 2, 0, 20, 1, 1000),
    ("turn_speed", 140, 40, 300, 10, 1000),
    ("bullet_speed", 500, 250, 3000, 50, 1000),
    ("bullet_limit", 5, 1, 8, 1, 1),
    ("asteroid_speed", 500, 100, 1500, 50, 1000),
    ("asteroid_limit", 8, 1, 10, 1, 1),
    ("speed_up", 0, 0, 100, 5, 1000),
)


def allowed(index: int, value: int) -> int:
    """Return the nearest value that a setting may have."""
    return max(SETTINGS[index][2], min(value, SETTINGS[index][3]))


def fixed(thousandths: int) -> int:
    """Return a decimal setting in fixed point."""
    return (thousandths * 65536 + 500) // 1000
