"""The terminal's group, and giving up the display."""

from host_sim.guest import _parts
from host_sim.guest.busdisplay import release_displays

__all__ = ["release_displays"]


def names() -> dict[str, object]:
    return {"CIRCUITPYTHON_TERMINAL": _parts.current().terminal_group}
