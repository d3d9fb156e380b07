"""Find the mistake in a board's table. The launcher always looks; a game only if it must."""

from __future__ import annotations

import board

from lantern.core import toml

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYS = {
    "name": str,
    "buttons": list,
    "button_pins": list,
    "shift_register": list,
    "stick": list,
    "audio": str,
    "audio_pins": list,
    "audio_enable": str,
    "battery": str,
    "battery_divider": int,
    "refresh_ms": int,
    "sharp_refresh_ms": int,
    "scroll_offsets": list,
    "canvas": str,
    "chip": str,
    "display_size": list,
    "display_spi": list,
    "display_pins": list,
    "display_backlight": str,
    "display_mhz": int,
    "display_init": list,
}
_BUTTONS = ("A", "B", "START", "UP", "DOWN", "LEFT", "RIGHT", "SELECT", "")


def mistake(key: str, cause: str) -> ValueError:
    return ValueError("boards.toml [%s] %s: %s" % (board.board_id, key, cause))


def check() -> None:
    """Raise a ValueError if this board's table is wrong."""
    table = None
    for name, values, _ in toml.tables("/boards.toml"):
        if name == board.board_id:
            table = values
            break
    if table is None:
        raise ValueError("boards.toml has no table [%s]: add one for this board" % board.board_id)
    for key, value in table.items():
        if key not in _KEYS:
            raise mistake(key, "there is no such key")
        if type(value) is not _KEYS[key]:
            raise mistake(key, "expected a value of type " + _KEYS[key].__name__)
    names = table.get("buttons", [])
    for name in names:
        if name not in _BUTTONS:
            raise mistake("buttons", "%s is not one of %s" % (name, " ".join(_BUTTONS)))
    for name in _BUTTONS[: 3 if "stick" in table else 7]:
        if name not in names:
            raise mistake("buttons", name + " is missing")
    if "shift_register" in table:
        _check_pins(table, "shift_register", 3)
    else:
        _check_pins(table, "button_pins", len(names))
    if "audio" in table:
        if table["audio"] not in ("dac", "pwm", "i2s", "buzzer"):
            raise mistake("audio", "expected dac, pwm, i2s or buzzer")
        _check_pins(table, "audio_pins", 3 if table["audio"] == "i2s" else 1)
    for key, count in (("stick", 2), ("audio_enable", 1), ("battery", 1)):
        if key in table:
            _check_pins(table, key, count)
    if "battery" in table and not 0 < table.get("battery_divider", 0) < 20:
        raise mistake("battery_divider", "expected a number from 1 to 19")
    offsets = table.get("scroll_offsets", [0, 0])
    if len(offsets) != 2 or not all(type(n) is int and 0 <= n < 256 for n in offsets):
        raise mistake("scroll_offsets", "expected a column and a row, each from 0 to 255")
    if table.get("canvas", "large") not in ("large", "sharp"):
        raise mistake("canvas", "expected large or sharp")
    if "display_pins" in table or not hasattr(board, "DISPLAY"):
        _check_display(table)


def _check_display(table: dict[str, Any]) -> None:
    from lantern.hw.display_init import init_sequence

    for key in ("display_pins", "display_size", "display_init"):
        if not table.get(key):
            raise mistake(key, "it is missing, and the display cannot be set up without it")
    _check_pins(table, "display_pins", 3)
    for key, count in (("display_spi", 2), ("display_backlight", 1)):
        if key in table:
            _check_pins(table, key, count)
    if "display_spi" not in table and not hasattr(board, "SPI"):
        raise mistake("display_spi", "it is missing, and this board has no board.SPI")
    size = table["display_size"]
    if [type(n) for n in size] != [int, int] or not (160 <= size[0] < 1024 > size[1] >= 120):
        raise mistake("display_size", "expected a width from 160 and a height from 120, to 1023")
    if not 0 < table.get("display_mhz", 1) <= 100:
        raise mistake("display_mhz", "expected a number from 1 to 100")
    try:
        init_sequence(table["display_init"])
    except ValueError as error:
        raise mistake("display_init", str(error)) from None


def _check_pins(table: dict[str, Any], key: str, count: int) -> None:
    names = table.get(key, [])
    if isinstance(names, str):
        names = [names]
    if len(names) != count:
        raise mistake(key, "expected %d pin names" % count)
    if key == "display_pins":  # a panel need not have a chip select or a reset
        names = names[:1] + [name for name in names[1:] if name != ""]
    for name in names:
        if not hasattr(board, str(name)):
            raise mistake(key, "this board has no pin %s" % name)
