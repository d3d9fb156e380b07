"""The parts around the microcontroller: panel, flash chip and button register."""

from array import array

from host_sim.emulator.cpu import MS, Action, Cpu

WIDTH, HEIGHT = 160, 128


class Panel:
    """An ST7735 in 16-bit colour, mounted so that a MADCTL of 0xA0 is upright."""

    _CASET, _RASET, _RAMWR, _MADCTL = 0x2A, 0x2B, 0x2C, 0x36

    def __init__(self) -> None:
        self.pixels_written = 0
        self._memory = array("H", bytes(2 * WIDTH * HEIGHT))
        self._settings = {self._CASET: bytes(4), self._RASET: bytes(4), self._MADCTL: b"\0"}
        self._command = self._cursor = 0
        self._data = b""
        self._windows: list[tuple[int, int, int, int]] = []

    def command(self, code: int) -> None:
        self._command, self._data, self._cursor = code, b"", 0
        if code == self._RAMWR:
            columns, rows = self._span(self._CASET), self._span(self._RASET)
            self._windows.append((columns.start, rows.start, columns.stop, rows.stop))

    def take_windows(self) -> list[tuple[int, int, int, int]]:
        """Return the rectangles that were written since the last call."""
        windows, self._windows = self._windows, []
        return windows

    def data(self, data: bytes) -> None:
        self._data += data
        if self._command == self._RAMWR:
            whole = len(self._data) & ~1
            self._write(array("H", self._data[:whole]))
            self._data = self._data[whole:]
        elif len(self._data) == len(self._settings.get(self._command, b"")):
            self._settings[self._command] = self._data

    def _span(self, command: int) -> range:
        bounds = self._settings[command]
        return range(int.from_bytes(bounds[:2]), int.from_bytes(bounds[2:]) + 1)

    def _write(self, pixels: "array[int]") -> None:
        self.pixels_written += len(pixels)
        mode = self._settings[self._MADCTL][0]
        across, down = 1 if mode & 0x80 else -1, -WIDTH if mode & 0x40 else WIDTH
        origin = (across < 0) * (WIDTH - 1) + (down < 0) * (HEIGHT - 1) * WIDTH
        width, height = WIDTH, HEIGHT
        if not mode & 0x20:
            across, down, width, height = down, across, height, width
        columns, rows = self._span(self._CASET), self._span(self._RASET)
        at = 0
        while columns and rows and at < len(pixels):
            row, column = divmod(self._cursor, len(columns))
            count = min(len(columns) - column, len(pixels) - at)
            x, y = columns[column], rows[row % len(rows)]
            shown = max(0, min(count, width - x)) if y < height else 0
            if shown:
                first = origin + x * across + y * down
                end = first + shown * across
                self._memory[first : end if end >= 0 else None : across] = pixels[at : at + shown]
            self._cursor += count
            at += count

    def rgb565(self) -> bytes:
        """Return the picture as it came over the wire: two bytes a pixel, high byte first."""
        return self._memory.tobytes()


class FlashChip:
    """A GD25Q64C, at its typical times. It holds the drive."""

    SIZE = 8 << 20
    _ID = b"\xc8\x40\x17"
    _ERASE, _PROGRAM = 50 * MS, 6 * MS // 10

    def __init__(self, cpu: Cpu) -> None:
        self.memory = bytearray(b"\xff" * self.SIZE)
        self.watched: dict[int, Action] = {}  # what to do when each address is read
        self._cpu = cpu
        self._ready = 0
        self._writable = False

    def read(self, command: int, address: int, size: int) -> bytes:
        if command == 0x9F:
            return self._ID[address : address + size]
        if command == 0x05:
            return bytes([self._writable << 1 if self._cpu.poll(self._ready, "flash write") else 3])
        if command == 0x35:
            return b"\2"  # quad mode is on
        if address in self.watched:
            self.watched[address]()
        return bytes(self.memory[address : address + size])

    def write(self, command: int, address: int, data: bytes) -> None:
        if command == 0x02 and self._writable:
            for at, byte in enumerate(data, address):
                self.memory[at] &= byte

    def finish(self, command: int, address: int) -> None:
        if self._writable and command == 0x20:
            sector = address & -4096
            self.memory[sector : sector + 4096] = b"\xff" * 4096
            self._ready = self._cpu.now + self._ERASE
        elif self._writable and command == 0x02:
            self._ready = self._cpu.now + self._PROGRAM
        if command in (0x01, 0x02, 0x04, 0x06, 0x20, 0x31):
            self._writable = command == 0x06


class ShiftRegister:
    """A 74HC165. Bit 0 of `inputs` comes out first."""

    def __init__(self) -> None:
        self.inputs = self.latched = self._bits = 0
        self._shifting = self._clock = False

    def drive(self, shifting: bool, clock: bool) -> None:
        if shifting and not self._shifting:
            self.latched = self._bits = self.inputs
        elif shifting and clock and not self._clock:
            self._bits >>= 1
        self._shifting, self._clock = shifting, clock

    def output(self) -> int:
        return (self._bits if self._shifting else self.inputs) & 1
