"""The SAMD51's peripherals, as far as a game console uses them. Offsets are the datasheet's."""

import struct
from collections.abc import Callable
from functools import partial

from host_sim.emulator.cpu import HZ, MS, Cpu
from host_sim.emulator.parts import FlashChip

_ENABLE = 2


class Registers:
    """A block that reads back what was written, but for `fixed`. It is always in sync."""

    def __init__(self, fixed: dict[int, int] | None = None, resets: bool = False) -> None:
        self.cells = bytearray(0x400)
        self._fixed = fixed or {}
        self._resets = resets  # by bit 0 of its first register

    def get(self, offset: int, size: int) -> int:
        return int.from_bytes(self.cells[offset : offset + size], "little")

    def put(self, offset: int, size: int, value: int) -> None:
        self.cells[offset : offset + size] = value.to_bytes(size, "little")

    def read(self, offset: int, size: int) -> int:
        return self._fixed[offset] if offset in self._fixed else self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if self._resets and not offset and value & 1:
            self.cells[:] = bytes(len(self.cells))
        else:
            self.put(offset, size, value)

    def cancel_timers(self) -> None:
        pass


class Clocks(Registers):
    """GCLK."""

    _SOURCES = {4: 32768, 5: 32768, 6: 48_000_000, 7: HZ}

    def cycles(self, channel: int) -> float:
        """Return the period of a peripheral's clock."""
        control = self.get(0x20 + 4 * (self.cells[0x80 + 4 * channel] & 15), 4)
        divisor = 2 << (control >> 16) if control & 0x1000 else control >> 16 or 1
        return HZ * divisor / self._SOURCES[control & 15]


class Core(Registers):
    """The NVIC and the system control block. Interrupts have no priorities and do not nest."""

    def __init__(self, cpu: Cpu, reset: Callable[[], None]) -> None:
        super().__init__()
        self.cells = bytearray(0x1000)
        self._cpu, self._reset = cpu, reset

    def write(self, offset: int, size: int, value: int) -> None:
        cpu, bank, bits = self._cpu, offset & ~0x1F, value << (offset & 0x1F) * 8
        if bank == 0x100:
            cpu.enabled |= bits
            cpu.meter.deadline = 0
        elif bank == 0x180:
            cpu.enabled &= ~bits
        elif bank == 0x280:
            cpu.pending &= ~bits
        elif offset == 0xD0C and value & 4:
            cpu.at(0, self._reset)
        else:
            self.put(offset, size, value)


class Cache(Registers):
    """CMCC."""

    def __init__(self, cpu: Cpu) -> None:
        super().__init__()
        self._cpu = cpu

    def write(self, offset: int, size: int, value: int) -> None:
        if offset == 0x20:
            self._cpu.meter.empty_cache()


class Usb(Registers):
    """With no host. Its driver waits to see a reset begin, as well as end."""

    def read(self, offset: int, size: int) -> int:
        value = self.get(offset, size)
        self.cells[2] = 0
        return value

    def write(self, offset: int, size: int, value: int) -> None:
        self.put(*((2, 1, 1) if not offset and value & 1 else (offset, size, value)))


class Rtc(Registers):
    """The 32-bit counter at 16,384 Hz, with its compare and 1,024 Hz interrupts."""

    _IRQ, _RATE = 11, 16384
    _PERIODIC, _COMPARE = 4, 256

    def __init__(self, cpu: Cpu) -> None:
        super().__init__(resets=True)
        self._cpu = cpu
        self._origin = cpu.now
        self._enabled = self._flags = self._last_read = self._spins = 0

    def _count(self) -> int:
        return (self._cpu.now - self._origin) * self._RATE // HZ

    def _time_of(self, count: int) -> int:
        return self._origin - (-count * HZ // self._RATE)

    def read(self, offset: int, size: int) -> int:
        if offset == 0x18:
            cpu = self._cpu
            self._spins = self._spins + 1 if cpu.now - self._last_read < 600 else 0
            if self._spins > 100:
                cpu.poll(cpu.now + MS // 4, "delay")
            self._last_read = cpu.now
            return self._count() & 0xFFFFFFFF
        return self._flags if offset == 0x0C else self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if offset == 0x08:
            self._enabled &= ~value
        elif offset == 0x0A:
            self._enabled |= value
            if value & self._PERIODIC:
                self._schedule_tick()
            self._raise(0)
        elif offset == 0x0C:
            self._flags &= ~value
        elif offset == 0x20:
            self._cpu.at(self._time_of(value + 1), self._match)
        else:
            super().write(offset, size, value)

    def cancel_timers(self) -> None:
        self._cpu.cancel(self._tick, self._match)

    def _schedule_tick(self) -> None:
        self._cpu.at(self._time_of((self._count() | 15) + 1), self._tick)

    def _tick(self) -> None:
        if self._enabled & self._PERIODIC:
            self._raise(self._PERIODIC)
            self._schedule_tick()

    def _match(self) -> None:
        self._raise(self._COMPARE)

    def _raise(self, flag: int) -> None:
        self._flags |= flag
        if self._flags & self._enabled:
            self._cpu.request(self._IRQ)


class Port(Registers):
    """Pins 0 to 31 are PA, and 32 to 63 are PB."""

    def __init__(self, changed: Callable[[int], None], inputs: Callable[[], int]) -> None:
        super().__init__()
        self.out = self._directions = 0
        self._changed, self._inputs = changed, inputs

    def is_muxed(self, pin: int) -> bool:
        return bool(self.cells[0x80 * (pin >> 5) + 0x40 + (pin & 31)] & 1)

    def read(self, offset: int, size: int) -> int:
        register, shift = offset & 0x7F, 32 * (offset >> 7)
        if register == 0x20:
            return (self.out & self._directions | self._inputs()) >> shift & 0xFFFFFFFF
        if register < 0x20:
            return (self.out if register & 0x10 else self._directions) >> shift & 0xFFFFFFFF
        return self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        register, shift = offset & 0x7F, 32 * (offset >> 7)
        if shift > 32:
            return  # this chip has no port C
        if register < 0x20:
            old, bits = self.out if register & 0x10 else self._directions, value << shift
            plain = old & ~(0xFFFFFFFF << shift) | bits
            new = (plain, old & ~bits, old | bits, old ^ bits)[register >> 2 & 3]
            if register & 0x10:
                self.out = new
                self._changed(old ^ new)
            else:
                self._directions = new
        elif register == 0x28:  # WRCONFIG
            for pin in range(16):
                if value & 1 << 30 and value >> pin & 1:
                    self.cells[(offset & 0x80) + 0x40 + pin + 16 * (value >> 31)] = (
                        value >> 16 & 0x47
                    )
        else:
            self.put(offset, size, value)


class Spi(Registers):
    """A SERCOM as an SPI controller that hears only zeros."""

    def __init__(
        self, cpu: Cpu, period: Callable[[], float], sink: Callable[[bytes], None]
    ) -> None:
        super().__init__(resets=True)
        self._cpu, self._period, self._sink = cpu, period, sink
        self._idle_at = 0
        self._received = False

    def bit_cycles(self) -> float:
        return 2 * (self.cells[0x0C] + 1) * self._period()

    def send(self, data: bytes) -> int:
        """Return when the last bit will have gone."""
        self._idle_at = max(self._idle_at, self._cpu.now) + round(8 * len(data) * self.bit_cycles())
        self._received = True
        self._sink(data)
        return self._idle_at

    def read(self, offset: int, size: int) -> int:
        if offset == 0x18:
            return 3 | self._received << 2 if self._cpu.poll(self._idle_at, "display bus") else 0
        if offset == 0x28:
            self._received = False
        return self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if offset == 0x28:
            self.send(bytes([value & 255]))
        elif offset not in (0x18, 0x1A):
            super().write(offset, size, value)


class Timer(Registers):
    """A 16-bit TC, as a source of PWM or of a sample rate."""

    _PRESCALERS = (1, 2, 4, 8, 16, 64, 256, 1024)

    def __init__(self, period: Callable[[], float]) -> None:
        super().__init__(resets=True)
        self._period = period

    def overflow_cycles(self) -> float:
        return (self.get(0x1C, 2) + 1) * self._PRESCALERS[self.cells[1] & 7] * self._period()

    def duty(self) -> float:
        return (
            min(1, self.get(0x1E, 2) / (self.get(0x1C, 2) or 1)) if self.cells[0] & _ENABLE else 0
        )

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset - 0x14 if offset in (0x30, 0x32) else offset, size, value)


class Adc(Registers):
    def __init__(self, cpu: Cpu, period: Callable[[], float], sample: Callable[[int], int]) -> None:
        super().__init__({0x2E: 1}, resets=True)
        self._cpu, self._period, self._sample = cpu, period, sample

    def write(self, offset: int, size: int, value: int) -> None:
        if offset != 0x14:
            super().write(offset, size, value)
        elif value & 2:
            clocks = (13 + (self.cells[0x0B] & 63)) * (2 << (self.cells[1] & 7))
            self._cpu.stall(round(clocks * self._period()), "adc")
            self.put(0x40, 2, self._sample(self.cells[4] & 31))


class Random(Registers):
    """TRNG."""

    def __init__(self, source: Callable[[], int]) -> None:
        super().__init__({0x0A: 1})
        self._source = source

    def read(self, offset: int, size: int) -> int:
        return self._source() if offset == 0x20 else super().read(offset, size)


class Nvm(Registers):
    """NVMCTRL. Writes to flash take effect at once, and its commands erase and take time."""

    _BLOCK = 8192
    _CYCLES = {1: 50 * MS, 3: 3 * MS // 2}  # to erase a block, and to write a page

    def __init__(self, cpu: Cpu) -> None:
        super().__init__({0x08: 0x60400, 0x0A: 6, 0x10: 1, 0x12: 1, 0x18: 0xFFFFFFFF})
        self._cpu = cpu

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        if offset == 0x04:
            self._cpu.stall(self._CYCLES.get(value & 0x7F, 0), "flash write")
            if value & 0x7F == 1:
                block = self.get(0x14, 4) & -self._BLOCK
                self._cpu.flash[block : block + self._BLOCK] = b"\xff" * self._BLOCK


class Qspi(Registers):
    """The controller's registers, and the window through which its data goes."""

    def __init__(self, cpu: Cpu, chip: FlashChip) -> None:
        super().__init__({0x1C: 0x400}, resets=True)
        self._cpu, self._chip = cpu, chip

    def _clock(self, clocks: int) -> None:
        self._cpu.stall(clocks * (self.cells[0x09] + 1), "flash bus")

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        if offset == 0x38:
            self._clock(8 + 24 * (value >> 5 & 1) + (value >> 16 & 31))
        elif offset == 0 and value >> 24 & 1:
            self._chip.finish(self.cells[0x34], self.get(0x30, 4))

    def read_window(self, address: int, size: int) -> int:
        self._clock(size * (2 if self.cells[0x38] & 7 == 2 else 8))
        return int.from_bytes(self._chip.read(self.cells[0x34], address, size), "little")

    def write_window(self, address: int, size: int, value: int) -> None:
        self._clock(size * 8)
        self._chip.write(self.cells[0x34], address, value.to_bytes(size, "little"))


class Events(Registers):
    """EVSYS, as a source of interrupts."""

    _IRQ = 36

    def __init__(self, cpu: Cpu) -> None:
        super().__init__(resets=True)
        self._cpu = cpu

    def signal(self, generator: int) -> None:
        for channel in range(12):
            base = 0x20 + 8 * channel
            if self.cells[base] == generator:
                self.cells[base + 6] |= 2
                if self.cells[base + 5] & 2:
                    self._cpu.request(self._IRQ + min(channel, 4))

    def write(self, offset: int, size: int, value: int) -> None:
        if 0x20 <= offset < 0x120 and offset & 7 == 6:
            self.cells[offset] &= ~value
        else:
            super().write(offset, size, value)


class Dma(Registers):
    """DMAC, for bytes to one SPI and for samples at a timer's pace."""

    _SPI_TRIGGER, _FIRST_TIMER_TRIGGER, _FIRST_EVENT = 13, 44, 34
    _COMPLETE, _SUSPENDED = 2, 4

    def __init__(
        self,
        cpu: Cpu,
        spi: Spi,
        timers: list[Timer],
        events: Events,
        play: Callable[[int, bytes], None],
    ) -> None:
        super().__init__(resets=True)
        self.suspended: dict[int, int] = {}  # the cycles that are left of each such channel's block
        self._cpu, self._spi, self._timers = cpu, spi, timers
        self._events, self._play = events, play
        self._sent_at: dict[int, int] = {}
        self._following = [0] * 32
        self._finishers = [partial(self._finish, channel) for channel in range(32)]

    def read(self, offset: int, size: int) -> int:
        channel = offset - 0x40 >> 4
        sending = offset & 15 == 14 and channel in self._sent_at
        if sending and self._cpu.poll(self._sent_at[channel], "display bus"):
            del self._sent_at[channel]
            self._complete(channel)
        return self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        channel, register = divmod(offset - 0x40, 16)
        if channel < 0 or register not in (0, 4, 14):
            super().write(offset, size, value)
        elif register == 14:
            self.cells[offset] &= ~value
        elif register == 4:
            self._command(channel, value & 3)
        else:
            was_enabled = self.cells[offset] & _ENABLE
            self.put(offset, *((16, 0) if value & 1 else (size, value)))
            if not value & _ENABLE:
                self._cpu.cancel(self._finishers[channel])
                self.suspended.pop(channel, None)
            elif not was_enabled:
                self._following[channel] = self.get(0x34, 4) + 16 * channel
                self._begin(channel)

    def cancel_timers(self) -> None:
        self._cpu.cancel(*self._finishers)

    def _command(self, channel: int, command: int) -> None:
        cpu, finisher = self._cpu, self._finishers[channel]
        if command == 1 and finisher in cpu.timers:
            self.suspended[channel] = cpu.timers.pop(finisher) - cpu.now
            self.cells[0x4E + 16 * channel] |= self._SUSPENDED
        elif command == 2 and channel in self.suspended:
            cpu.at(cpu.now + self.suspended.pop(channel), finisher)

    def _complete(self, channel: int) -> None:
        self.cells[0x40 + 16 * channel] &= ~_ENABLE
        self.cells[0x4E + 16 * channel] |= self._COMPLETE

    def _finish(self, channel: int) -> None:
        self._events.signal(self._FIRST_EVENT + channel)
        if self._following[channel]:
            self._begin(channel)
        else:
            self._complete(channel)

    def _begin(self, channel: int) -> None:
        cpu = self._cpu
        descriptor = cpu.read(self._following[channel], 16)
        cpu.uc.mem_write(self.get(0x38, 4) + 16 * channel, descriptor)
        control, beats, end, _, self._following[channel] = struct.unpack("<HHIII", descriptor)
        size = beats << (control >> 8 & 3)
        data = cpu.read(end - size, size) if control & 0x400 else cpu.read(end, 1) * size
        trigger = self.cells[0x41 + 16 * channel]
        if trigger == self._SPI_TRIGGER:
            self._sent_at[channel] = self._spi.send(data)
        elif trigger >= self._FIRST_TIMER_TRIGGER:
            timer = self._timers[(trigger - self._FIRST_TIMER_TRIGGER) // 3]
            self._play(end - size, data)
            cpu.at(cpu.now + round(beats * timer.overflow_cycles()), self._finishers[channel])
        else:
            self._complete(channel)
