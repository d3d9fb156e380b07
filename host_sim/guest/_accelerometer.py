"""An LIS3DH on the I2C bus, in a console that lies still with its screen up."""

_WHO_AM_I = 0x0F
_RANGE = 0x23
_STATUS = 0x27
_Z = 0x2C
_STEPS = 0x80  # in a register's address: go on to the next one after each byte
_ONE_G = (16380, 8190, 4096, 1365)  # by range


class Accelerometer:
    def __init__(self) -> None:
        self._registers = bytearray(128)
        self._address = 0

    def write(self, data: bytes) -> None:
        """Take a register's address, and then any values for it."""
        if data:
            self._address = data[0]
        for value in data[1:]:
            self._registers[self._next()] = value

    def read(self, count: int) -> bytes:
        """Return `count` bytes from the last address on."""
        registers = self._registers
        registers[_WHO_AM_I], registers[_STATUS] = 0x33, 0x0F
        registers[_Z : _Z + 2] = _ONE_G[registers[_RANGE] >> 4 & 3].to_bytes(2, "little")
        return bytes(registers[self._next()] for _ in range(count))

    def _next(self) -> int:
        register = self._address & ~_STEPS
        if self._address & _STEPS:
            self._address = _STEPS | (register + 1) % 128
        return register
