"""A board that the simulator knows only from its table in boards.toml.

It is taken to be wired as the table says. Mistakes in the table are left for the firmware to name.
"""

from __future__ import annotations

from lantern.core import pad

from ._boards import BOARDS
from ._spec import Lcd, Spec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PORTS = {"rp2040": "rp2", "samd51": "samd", "esp32s3": "esp"}
_LACKS = {"rp2": "_stage audioio", "samd": "_stage audiopwmio", "esp": "_stage audioio audiopwmio"}
_PIN_KEYS = (
    "button_pins shift_register stick audio_pins audio_enable battery"
    " display_spi display_pins display_backlight"
)
# Boards with no screen or buttons of their own, whose pins are known all the same.
_PICO = (
    " ".join(["GP%d" % number for number in range(23)])
    + " GP23=SMPS_MODE GP24=VBUS_SENSE GP25=LED A0=GP26=GP26_A0 A1=GP27=GP27_A1 A2=GP28=GP28_A2"
    " A3=VOLTAGE_MONITOR"
)
_BARE = {"raspberry_pi_pico": _PICO}


def spec_of(board_id: str, table: dict[str, Any] | None) -> Spec:
    """Return what is known of a board, or else what its `table` says."""
    if board_id in BOARDS or table is None:
        return BOARDS[board_id]
    pins = _BARE.get(board_id)
    if pins is None:
        named = {name for key in _PIN_KEYS.split() for name in _values(table, key, str) if name}
        pins = " ".join(sorted(named | (set() if "display_spi" in table else {"SCK", "MOSI"})))
    first = {name: pin.split("=")[0] for pin in pins.split() for name in pin.split("=")}

    def wired(key: str) -> list[str]:
        return [first.get(name, "-") for name in _values(table, key, str)]

    buttons = [getattr(pad, name, 0) for name in _values(table, "buttons", str)]
    analog = dict(zip(wired("stick"), "xy"))
    analog.update({name: "battery" for name in wired("battery")})
    port = PORTS[table.get("chip", "rp2040")]
    lcd_pins = (wired("display_spi") or [first.get("SCK", "-"), first.get("MOSI", "-")]) + ["-"] * 2
    lcd_pins = lcd_pins[:2] + (wired("display_pins") + ["-"] * 3)[:3] + wired("display_backlight")
    return Spec(
        _lcd(table, lcd_pins, board_id in _BARE),
        port,
        pins,
        switches={n: b for n, b in zip(wired("button_pins"), buttons) if n != "-"},
        shift_keys=tuple(buttons) if "shift_register" in table else (),
        shift_pins=" ".join(wired("shift_register")),
        analog={n: role for n, role in analog.items() if board_id not in _BARE or n[0] == "A"},
        divider=max([1] + _values(table, "battery_divider", int)),
        speaker=" ".join(wired("audio_pins")),
        enable=" ".join(wired("audio_enable")),
        lacks=_LACKS[port],
    )


def _lcd(table: dict[str, Any], pins: list[str], is_bare: bool) -> Lcd:
    size = _values(table, "display_size", int)
    is_sound = len(size) == 2 and min(size) >= 120 and max(size) < 1024
    column, row = (_values(table, "scroll_offsets", int) + [0, 0])[:2]
    is_built_in = not (is_bare or "display_pins" in table)
    return Lcd(
        (size[0], size[1]) if is_sound else (160, 128),
        " ".join((pins + ["BACKLIGHT" if is_built_in else "-"])[:6]),
        max([1] + (_values(table, "display_mhz", int) or [24])),
        -1,  # any
        offsets=(column, row),
        rotation=0 if is_built_in else None,
    )


def _values(table: dict[str, Any], key: str, kind: type) -> list[Any]:
    """Return a key's value as a list, without what is not of that `kind`."""
    value = table.get(key, [])
    return [item for item in (value if isinstance(value, list) else [value]) if type(item) is kind]
