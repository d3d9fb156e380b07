"""Reads settings.toml. The console unloads this module once the game is made."""

from lantern.core import toml

from .settings import PRESETS, SETTINGS

_KEYS = [setting[0] for setting in SETTINGS]


def read_presets(path: str) -> list[list[int]]:
    """Return the values of each of PRESETS."""
    given: dict[str, dict[str, int]] = {name: {} for name in PRESETS}
    for name, values, line in toml.tables(path):
        if name not in given:
            headers = "], [".join(PRESETS)
            raise ValueError("%s line %d: settings go under one of [%s]" % (path, line, headers))
        for key in sorted(values):
            try:
                given[name][key] = _checked(key, values[key])
            except ValueError as error:
                raise ValueError("%s: [%s] %s" % (path, name, error)) from None
    defaults = {row[0]: given["classic"].get(row[0], row[1]) for row in SETTINGS}
    return [[given[name].get(key, defaults[key]) for key in _KEYS] for name in PRESETS]


def _checked(key: str, value: object) -> int:
    if key not in _KEYS:
        raise ValueError("%s is not one of %s" % (key, ", ".join(_KEYS)))
    _, _, low, high, _, scale = SETTINGS[_KEYS.index(key)]
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        raise ValueError(key + " must be a number, without quotes")
    scaled = value * scale
    slack = scale / 100_000  # a float is only close to the decimal that was written
    if not low - slack <= scaled <= high + slack:
        raise ValueError("%s must be from %g to %g" % (key, low / scale, high / scale))
    if abs(scaled - round(scaled)) > slack:
        raise ValueError("%s must be a multiple of %g" % (key, 1 / scale))
    return round(scaled)
