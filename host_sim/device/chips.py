"""How each processor and its display bus differ from a PyGamer's. docs/boards.md has the method."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil


@dataclass(frozen=True)
class Chip:
    """`code` and the pixels' prices are multiples of a PyGamer's times."""

    name: str
    mhz: int
    method: str  # by which its prices were found
    code: float  # Python, and all native code that is not named below
    composing: float  # a pixel that displayio looks up, which takes seven divisions
    blitting: float
    staging: float  # a pixel of `_stage`
    bus_mhz: Callable[[int], float]  # what its dividers make of the speed that is asked for
    bus_clocks: float = 8  # for each byte

    def byte_ns(self, asked_mhz: int) -> float:
        """Return how long a byte takes on the wire."""
        return self.bus_clocks * 1000 / self.bus_mhz(asked_mhz)


CHIPS = {
    "samd": Chip(
        "SAMD51", 120, "timed in the emulator", 1, 1, 1, 1, lambda mhz: 24 / ceil(24 / mhz)
    ),
    "rp2": Chip(
        "RP2040",
        125,
        "pixels counted, the rest scaled",
        code=1.4,
        composing=1.8,
        blitting=1.5,
        staging=1.35,
        bus_mhz=lambda mhz: 62.5 / ceil(62.5 / mhz),
        bus_clocks=9.5,
    ),
    "esp": Chip(
        "ESP32-S3", 240, "scaled by its clock", 0.5, 0.5, 0.5, 0.5, lambda mhz: 80 / ceil(80 / mhz)
    ),
}

# What is charged under these names is a wait, or has been priced for the board already.
_AS_CHARGED = {
    "refresh",
    "bus.send",
    "terminal",
    "reload",
    "reset",
    "panel",
    "audioio",
    "busio",
    "flash write",
    "interrupts",
    "sound",
}


def on_chip(spent: dict[str, int], chip: Chip) -> dict[str, int]:
    """Turn a meter's nanoseconds, which are a PyGamer's, into those of a `chip`."""
    if chip.code == 1:
        return dict(spent)
    factors = dict.fromkeys(_AS_CHARGED, 1.0)
    factors |= {"bitmaptools.blit": chip.blitting, "_stage.render": chip.staging}
    return {where: round(cost * factors.get(where, chip.code)) for where, cost in spent.items()}
