"""The PyGamer: what is wired to what. It runs on battery, with no USB host."""

import random
from collections import deque
from functools import partial
from typing import Any

from host_sim.emulator import peripherals as chip
from host_sim.emulator.cpu import Action, Cpu, Fault
from host_sim.emulator.firmware import RAM, RAM_SIZE, Firmware
from host_sim.emulator.parts import FlashChip, Panel, ShiftRegister
from lantern.core.pad import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

NVM_SIZE = 8192  # at the end of the chip's flash

_BACKLIGHT, _LATCH, _DATA_NOT_COMMAND, _PANEL_OFF, _KEY_DATA, _KEY_CLOCK = 1, 32, 37, 44, 62, 63
_KEY_ORDER = (B, A, START, SELECT)
_STICK_Y, _STICK_X = 8, 9
_BATTERY = 4095 * 3900 // 6600  # 3.9 V, halved
_PLAYED = b"\xff\xffplayed"
_POWER_ON, _SOFTWARE_RESET = 0x01, 0x40
_PERIPHERALS, _CORE, _QSPI_WINDOW = 0x40000000, 0xE000E000, 0x04000000
_TIMERS = {
    0x40003800: 9,
    0x40003C00: 9,
    0x4101A000: 26,
    0x4101C000: 26,
    0x42001400: 30,
    0x42001800: 30,
}
# These need only hold what is written, or also come out of reset.
_PLAIN = (0x40000000, 0x40000400, 0x40000800, 0x40001400, 0x40002000, 0x41002000)
_OTHER_SERCOMS = (0x40003000, 0x40003400, 0x41012000, 0x41014000, 0x43000400)
_TCCS = (0x41016000, 0x41018000, 0x42000C00, 0x42001000, 0x43001000)
_IDLE = (*_OTHER_SERCOMS, *_TCCS, 0x40002800, 0x43002800)  # and EIC, I2S


class PyGamer:
    def __init__(self, firmware: Firmware) -> None:
        self.cpu = cpu = Cpu(firmware)
        self.panel = Panel()
        self.flash = FlashChip(cpu)
        self.keys = ShiftRegister()
        self.entropy: deque[int] = deque()  # the random generator's next words
        self.repeated_sound = 0  # buffers that were heard again, for want of new ones
        self.resets = 0  # that the firmware asked for
        self.on_poll: Action | None = None  # when the stick has been read
        self._buttons = 0
        self._random = random.Random(0)
        self._conversions = 0
        self._blocks: dict[int, chip.Registers] = {}
        uc = cpu.uc
        uc.mem_map(0x00800000, 0x8000)  # calibration, serial number and user page
        uc.mem_map(0x47000000, 0x2000)  # backup RAM
        uc.mmio_map(_PERIPHERALS, 0x06000000, self._read, None, self._write, None)
        uc.mmio_map(_CORE, 0x1000, self._read_core, None, self._write_core, None)
        uc.mmio_map(_QSPI_WINDOW, FlashChip.SIZE, self._read_flash, None, self._write_flash, None)
        self.power_on()

    def power_on(self) -> None:
        self.cpu.uc.mem_write(RAM, self._random.randbytes(RAM_SIZE))
        self._reset(_POWER_ON)

    def _software_reset(self) -> None:
        self.resets += 1
        self._reset(_SOFTWARE_RESET)

    def _reset(self, cause: int) -> None:
        cpu = self.cpu
        cpu.reset()
        for block in self._blocks.values():
            block.cancel_timers()
        clocks, events = chip.Clocks(), chip.Events(cpu)
        timers = [chip.Timer(partial(clocks.cycles, channel)) for channel in _TIMERS.values()]
        self._core = chip.Core(cpu, self._software_reset)
        self._port = chip.Port(self._pins_changed, lambda: self.keys.output() << _KEY_DATA)
        self._qspi = chip.Qspi(cpu, self.flash)
        self._backlight_timer = timers[2]
        spi = chip.Spi(cpu, partial(clocks.cycles, 34), self._to_panel)
        self.dma = chip.Dma(cpu, spi, timers, events, self._to_speaker)
        blocks = {
            0x40000C00: chip.Registers({0: cause}),  # RSTC
            0x40001000: chip.Registers({0x10: 0x10F03, 0x40: 3, 0x54: 3}),  # OSCCTRL
            0x40001800: chip.Registers({0x0C: 0x705}),  # SUPC
            0x40001C00: clocks,
            0x40002400: chip.Rtc(cpu),
            0x41000000: chip.Usb(),
            0x41004000: chip.Nvm(cpu),
            0x41006000: chip.Cache(cpu),
            0x41008000: self._port,
            0x4100A000: self.dma,
            0x4100E000: events,
            0x42002800: chip.Random(self._random_word),
            0x42003400: self._qspi,
            0x43000000: spi,
            0x43001C00: chip.Adc(cpu, partial(clocks.cycles, 40), lambda _: _BATTERY),
            0x43002000: chip.Adc(cpu, partial(clocks.cycles, 41), self._sample_stick),
            0x43002400: chip.Registers({0x07: 15}, resets=True),  # DAC
            **dict(zip(_TIMERS, timers, strict=True)),
            **{address: chip.Registers() for address in _PLAIN},
            **{address: chip.Registers(resets=True) for address in _IDLE},
        }
        self._blocks = {address - _PERIPHERALS >> 10: block for address, block in blocks.items()}

    def hold(self, buttons: int) -> None:
        """Press exactly the buttons of a `lantern.core.pad` mask."""
        self._buttons = buttons
        self.keys.inputs = sum(1 << bit for bit, key in enumerate(_KEY_ORDER) if buttons & key)

    def backlight(self) -> float:
        if self._port.is_muxed(_BACKLIGHT):
            return self._backlight_timer.duty()
        return self._port.out >> _BACKLIGHT & 1

    def _pins_changed(self, pins: int) -> None:
        if pins & (1 << _LATCH | 1 << _KEY_CLOCK):
            out = self._port.out
            self.keys.drive(bool(out >> _LATCH & 1), bool(out >> _KEY_CLOCK & 1))

    def _to_panel(self, data: bytes) -> None:
        out = self._port.out
        if out >> _PANEL_OFF & 1:
            return
        if out >> _DATA_NOT_COMMAND & 1:
            self.panel.data(data)
        else:
            self.panel.command(data[-1])

    def _to_speaker(self, address: int, samples: bytes) -> None:
        """Mark each buffer as it goes out. The firmware wipes the mark when it fills that again."""
        sound = samples[len(_PLAYED) :]
        self.repeated_sound += samples.startswith(_PLAYED) and sound[2:] != sound[:-2]
        self.cpu.uc.mem_write(address, _PLAYED)

    def _sample_stick(self, channel: int) -> int:
        low, high = (UP, DOWN) if channel == _STICK_Y else (LEFT, RIGHT)
        level = 0 if self._buttons & low else 4095 if self._buttons & high else 2048
        if channel == _STICK_Y:
            self._conversions += 1
            if self.on_poll and self._conversions % 2 == 0:  # a reading takes two conversions
                self.on_poll()
        return level

    def _random_word(self) -> int:
        return self.entropy.popleft() if self.entropy else self._random.getrandbits(32)

    def _block(self, offset: int) -> chip.Registers:
        if offset >> 10 not in self._blocks:
            raise Fault(f"the peripheral at {_PERIPHERALS + offset:#x} is not emulated")
        return self._blocks[offset >> 10]

    def _read(self, _uc: Any, offset: int, size: int, _data: None) -> int:
        return self._block(offset).read(offset & 0x3FF, size)

    def _write(self, _uc: Any, offset: int, size: int, value: int, _data: None) -> None:
        self._block(offset).write(offset & 0x3FF, size, value)

    def _read_core(self, _uc: Any, offset: int, size: int, _data: None) -> int:
        return self._core.read(offset, size)

    def _write_core(self, _uc: Any, offset: int, size: int, value: int, _data: None) -> None:
        self._core.write(offset, size, value)

    def _read_flash(self, _uc: Any, offset: int, size: int, _data: None) -> int:
        return self._qspi.read_window(offset, size)

    def _write_flash(self, _uc: Any, offset: int, size: int, value: int, _data: None) -> None:
        self._qspi.write_window(offset, size, value)
