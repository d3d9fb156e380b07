"""The SD card, which holds whatever is in the drive's folder `sd`."""

from host_sim.circuitpython import _check, _machine
from host_sim.circuitpython._pins import Peripheral, Pin
from host_sim.guest.busio import SPI

__all__ = ["SDCard"]

FOLDER = "/sd"


class SDCard(Peripheral):
    __slots__ = ()

    def __init__(self, bus: SPI, cs: Pin, baudrate: int = 8000000) -> None:
        _check.of_type(bus, SPI, "spi")
        drive = _machine.machine.drive
        has_folder = FOLDER[1:] in map(str.lower, drive.listdir("/"))
        # CircuitPython itself puts that one file there.
        if not (has_folder and set(drive.listdir(FOLDER)) - {"placeholder.txt"}):
            raise OSError("no SD card")
        self._claim((cs,))

    def sync(self) -> None:
        """Nothing is ever waiting to be written."""
