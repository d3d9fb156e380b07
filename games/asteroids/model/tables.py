"""Classic's presets, which are in tables/settings.toml."""

from __future__ import annotations

from micropython import const

from lantern.core.columns import decimal, read_table
from lantern.core.fields import Field
from lantern.core.rules import Rules
from lantern.core.table import Table

from .options import OPTIONS
from .settings import PRESETS, Settings

_LEFT_OUT = const(-1)


def _column(key: str) -> Field[int]:
    for option in OPTIONS:
        if option.key == key:
            break
    if option.is_decimal:
        return decimal(option.low / 1000, option.high / 1000, 3, _LEFT_OUT)
    return decimal(option.low, option.high, 0, _LEFT_OUT)


class Presets(Table):
    lives = _column("lives")
    max_speed = _column("max_speed")
    acceleration = _column("acceleration")
    drag = _column("drag")
    turn_speed = _column("turn_speed")
    bullet_speed = _column("bullet_speed")
    bullet_limit = _column("bullet_limit")
    asteroid_speed = _column("asteroid_speed")
    asteroid_limit = _column("asteroid_limit")
    speed_up = _column("speed_up")

    def check(self, row: int, name: str, game: Rules) -> None:
        if name not in PRESETS:
            raise ValueError("is not one of " + ", ".join(PRESETS))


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
