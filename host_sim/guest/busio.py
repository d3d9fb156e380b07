"""Buses. Nothing is plugged into them, so only the board's own accelerometer answers."""

from typing import Any

from host_sim.circuitpython import _machine
from host_sim.circuitpython._pins import Peripheral, Pin
from host_sim.guest import _parts
from host_sim.guest._accelerometer import Accelerometer

__all__ = ["I2C", "SPI", "UART"]


def _part(buffer: Any, start: int, end: int | None) -> memoryview:
    return memoryview(buffer)[start:end].cast("B")


class _Shared(Peripheral):
    __slots__ = ("_frequency", "_locked")

    _frequency: int
    _locked: bool

    def try_lock(self) -> bool:
        self._pin()
        free, self._locked = not self._locked, True
        return free

    def unlock(self) -> None:
        self._locked = False

    def _transfer(self, bits: int) -> None:
        self._pin()
        if not self._locked:
            raise RuntimeError("Function requires lock")
        _machine.machine.charge("busio", bits * 10**9 // max(1, self._frequency))


class I2C(_Shared):
    __slots__ = ()

    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100000, timeout: int = 255) -> None:
        self._claim((scl, sda))
        if self._pins != ["SCL", "SDA"]:
            self.deinit()
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._frequency, self._locked = frequency, False

    def scan(self) -> list[int]:
        self._transfer(9 * 112)
        return sorted(_parts.current().i2c)

    def probe(self, address: int) -> bool:
        self._transfer(9)
        return address in _parts.current().i2c

    def writeto(self, address: int, buffer: Any, *, start: int = 0, end: int | None = None) -> None:
        data = _part(buffer, start, end)
        self._device(address, len(data)).write(bytes(data))

    def readfrom_into(
        self, address: int, buffer: Any, *, start: int = 0, end: int | None = None
    ) -> None:
        room = _part(buffer, start, end)
        room[:] = self._device(address, len(room)).read(len(room))

    def writeto_then_readfrom(
        self,
        address: int,
        out_buffer: Any,
        in_buffer: Any,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        self.writeto(address, out_buffer, start=out_start, end=out_end)
        self.readfrom_into(address, in_buffer, start=in_start, end=in_end)

    def _device(self, address: int, length: int) -> Accelerometer:
        self._transfer(9 * (1 + length))
        devices = _parts.current().i2c
        if address not in devices:
            raise OSError(19, f"No such device: nothing on this board has I2C address {address:#x}")
        return devices[address]


class SPI(_Shared):
    __slots__ = ()

    def __init__(
        self,
        clock: Pin,
        MOSI: Pin | None = None,
        MISO: Pin | None = None,
        half_duplex: bool = False,
    ) -> None:
        self._claim([pin for pin in (clock, MOSI, MISO) if pin is not None])
        self._frequency, self._locked = 250000, False

    @property
    def frequency(self) -> int:
        return self._frequency

    def configure(
        self, *, baudrate: int = 100000, polarity: int = 0, phase: int = 0, bits: int = 8
    ) -> None:
        self._transfer(0)
        self._frequency = baudrate

    def write(self, buffer: Any, *, start: int = 0, end: int | None = None) -> None:
        self._transfer(8 * len(_part(buffer, start, end)))

    def readinto(
        self, buffer: Any, *, start: int = 0, end: int | None = None, write_value: int = 0
    ) -> None:
        room = _part(buffer, start, end)
        self._transfer(8 * len(room))
        room[:] = b"\xff" * len(room)

    def write_readinto(
        self,
        out_buffer: Any,
        in_buffer: Any,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        self.readinto(in_buffer, start=in_start, end=in_end)


class UART(Peripheral):
    """Every read waits for its timeout, and gets nothing."""

    __slots__ = ("baudrate", "timeout")

    in_waiting = 0

    def __init__(
        self,
        tx: Pin | None = None,
        rx: Pin | None = None,
        *,
        baudrate: int = 9600,
        timeout: float = 1,
        **framing: object,
    ) -> None:
        self._claim([pin for pin in (tx, rx) if pin is not None])
        self.baudrate, self.timeout = baudrate, timeout

    def write(self, buf: Any) -> int:
        return memoryview(buf).nbytes

    def read(self, nbytes: Any = None) -> None:
        _machine.machine.sleep(self.timeout)

    readline = readinto = read

    def reset_input_buffer(self) -> None:
        """It is always empty."""
