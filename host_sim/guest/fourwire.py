"""A bus that a program makes for the board's own panel."""

from host_sim.circuitpython import _check, fourwire
from host_sim.circuitpython._pins import Pin
from host_sim.errors import LACKS
from host_sim.guest import _parts
from host_sim.guest.busio import SPI

__all__ = ["FourWire"]


class FourWire(fourwire.FourWire):
    __slots__ = ()

    def __init__(
        self,
        spi_bus: SPI,
        *,
        command: Pin | None = None,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        baudrate: int = 24000000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        _check.of_type(spi_bus, SPI, "spi_bus")
        if getattr(chip_select, "_name", "") not in ("TFT_CS", "LCD_CS"):
            raise NotImplementedError(f"{LACKS} a display on {chip_select}, only the board's own")
        if not _parts.current().display_released:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        self._forget()
