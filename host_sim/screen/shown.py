"""What the window and a GIF need of a board, which may be simulated or emulated."""

from pathlib import Path
from typing import Protocol

from host_sim.device.mixer import Mixer
from host_sim.screen.panel import Panel

STALL_NS = 30 * 10**9  # a program that draws nothing for this long counts as stopped


class Shown(Protocol):
    board_id: str
    method: str  # by which `cost` is found
    panel: Panel
    mixer: Mixer | None
    is_guest: bool  # whether its drive is without Lantern
    running: bool
    errors: list[str]
    refreshes: int
    cost: dict[str, int]

    @property
    def elapsed_ns(self) -> int: ...

    @property
    def brightness(self) -> float: ...

    @property
    def neopixels(self) -> list[bytes]: ...

    def set_buttons(self, held: int) -> None: ...

    def want_costs(self, wanted: bool) -> None:
        """Say whether anybody looks at `cost`."""

    def screenshot(self, path: Path | str, scale: int = 1) -> None: ...
