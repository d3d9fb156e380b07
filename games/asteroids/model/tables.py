"""The range of each setting, and the presets in tables/settings.toml."""

from micropython import const

from lantern.core.columns import decimal, read_table
from lantern.core.rules import Rules
from lantern.core.table import Table

from .settings import PRESETS, TOP_SPEED, Settings

_LEFT_OUT = const(-1)


class Presets(Table):
    lives = decimal(1, 9, 0, _LEFT_OUT)
    max_speed = decimal(0.25, 2, 3, _LEFT_OUT)
    acceleration = decimal(0.002, 0.05, 3, _LEFT_OUT)
    drag = decimal(0, 0.02, 3, _LEFT_OUT)
    turn_speed = decimal(0.04, 0.3, 3, _LEFT_OUT)
    bullet_speed = decimal(0.25, 3, 3, _LEFT_OUT)
    bullet_limit = decimal(1, 8, 0, _LEFT_OUT)
    asteroid_speed = decimal(0.1, TOP_SPEED / 1000, 3, _LEFT_OUT)
    asteroid_limit = decimal(1, 10, 0, _LEFT_OUT)
    speed_up = decimal(0, 0.1, 3, _LEFT_OUT)

    def check(self, row: int, name: str, game: Rules) -> None:
        if name not in PRESETS:
            raise ValueError("is not one of " + ", ".join(PRESETS))


class Option:
    """A line of the options screen. A press of left or right changes the setting by `step`."""

    def __init__(self, key: str, step: int) -> None:
        field = getattr(Presets, key)
        self.key, self.step = key, step
        self.low: int = field.low
        self.high: int = field.high
        self.is_decimal = field.places > 0


OPTIONS = (
    Option("lives", 1),
    Option("max_speed", 50),
    Option("acceleration", 1),
    Option("drag", 1),
    Option("turn_speed", 10),
    Option("bullet_speed", 50),
    Option("bullet_limit", 1),
    Option("asteroid_speed", 50),
    Option("asteroid_limit", 1),
    Option("speed_up", 5),
)


def read_presets(game: Rules) -> list[Settings]:
    """Return each of PRESETS. What one leaves out comes from [classic], or else is the default."""
    table = read_table(game, "tables/settings.toml", Presets)
    presets = []
    for name in PRESETS:
        settings = Settings()
        for row in (table.find("classic"), table.find(name)):
            for option in OPTIONS if row >= 0 else ():
                value = getattr(table, option.key)[row]
                if value != _LEFT_OUT:
                    setattr(settings, option.key, value)
        presets.append(settings)
    return presets
