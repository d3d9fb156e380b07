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
    "scroll_offsets": list,
}
_BUTTONS = ("A", "B", "START", "UP", "DOWN", "LEFT", "RIGHT", "SELECT", "")


def mistake(key: str, cause: str) -> ValueError:
    return ValueError("boards.toml [%s] %s: %s" % (board.board_id, key, cause))


def check() -> None:
    """Read all of boards.toml, and raise a ValueError if this board's table is wrong."""
    table = None
    for name, values, _ in toml.tables("/boards.toml"):
        if name == board.board_id:
            table = values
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


def _check_pins(table: dict[str, Any], key: str, count: int) -> None:
    names = table.get(key, [])
    if isinstance(names, str):
        names = [names]
    if len(names) != count:
        raise mistake(key, "expected %d pin names" % count)
    for name in names:
        if not hasattr(board, str(name)):
            raise mistake(key, "this board has no pin %s" % name)
