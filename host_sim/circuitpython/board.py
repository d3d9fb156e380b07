"""The board's pins and its display. They differ by board, so `names` makes them."""

from __future__ import annotations

from . import _machine
from ._pins import Pin

__all__: list[str] = []


def names() -> dict[str, object]:
    machine = _machine.machine
    found: dict[str, object] = {"board_id": machine.board_id, "DISPLAY": machine.display}
    for aliases in machine.spec.pins.split() + list(machine.spec.switches):
        pin = Pin(aliases.split("=")[0])
        for name in aliases.split("="):
            found[name] = pin
    return found
