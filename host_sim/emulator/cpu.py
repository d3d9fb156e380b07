"""A Cortex-M4 with a clock, timers, interrupts and breakpoints. Every time is in cycles."""

import struct
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from unicorn import UC_ARCH_ARM, UC_MODE_THUMB, UC_PROT_ALL
from unicorn import arm_const as arm
from unicorn.unicorn_py3.unicorn import Uc, UcError

from host_sim.emulator.firmware import FLASH_SIZE, RAM, RAM_SIZE, START, Firmware
from host_sim.emulator.meter import Meter

HZ = 120_000_000
MS = HZ // 1000

_PARKING = 0x400  # a WFI in the bootloader's place, to which handlers and `call` return
_EXCEPTION_FRAME = 104
_EXCEPTION_CYCLES = 24
_BLOCKS_ASIDE = 30_000_000  # of code, while the clock stands still
_MASKED_RETRY = 60

Action = Callable[[], None]


class Fault(Exception):
    """The emulation cannot go on."""


def _wake() -> None:
    """A timer that only stops the processor."""


class Cpu:
    def __init__(self, firmware: Firmware) -> None:
        self.firmware = firmware
        self.meter = Meter()
        self.flash = memoryview(self.meter.flash).cast("B")
        self.flash[:] = firmware.flash
        self.flash[_PARKING : _PARKING + 2] = b"\x30\xbf"
        self.uc = Uc(UC_ARCH_ARM, UC_MODE_THUMB)
        self.uc.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        self.uc.ctl_exits_enabled(True)
        self.uc.mem_map_ptr(0, FLASH_SIZE, UC_PROT_ALL, self.meter.flash)
        self.uc.mem_map(RAM, RAM_SIZE, 3)
        self.meter.attach(self.uc)
        self._at_power_on = self.uc.context_save()
        self._interrupted = self.uc.context_save()
        self.timers: dict[Action, int] = {}
        self.waits: Counter[str] = Counter()  # cycles in which no instruction ran, by cause
        self.sleeping = self._trapped = False
        self._traps: dict[int, list[Action]] = {}
        self._returns: list[tuple[int, int, Action]] = []
        self.reset()

    def reset(self) -> None:
        self.uc.context_restore(self._at_power_on)
        stack, self.pc = struct.unpack_from("<II", self.flash, START)
        self.uc.reg_write(arm.UC_ARM_REG_SP, stack)
        self.pending = self.enabled = 0
        self.sleeping = self._trapped = False
        self.held_until: Callable[[], bool] | None = None
        self._returns.clear()

    @property
    def now(self) -> int:
        return self.meter.cycles

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.uc.mem_read(address, size))

    def argument(self, index: int) -> int:
        return int(self.uc.reg_read(arm.UC_ARM_REG_R0 + index))

    def at(self, when: int, action: Action) -> None:
        """Run `action` at that time, in place of any earlier request for it."""
        self.timers[action] = when
        if when < self.meter.deadline:
            self.meter.deadline = when

    def cancel(self, *actions: Action) -> None:
        for action in actions:
            self.timers.pop(action, None)

    def request(self, irq: int) -> None:
        self.pending |= 1 << irq
        self.meter.deadline = 0

    def stall(self, cycles: int, cause: str) -> None:
        self.meter.cycles += cycles
        self.waits[cause] += cycles

    def poll(self, ready: int, cause: str) -> bool:
        """Skip the turns of a loop that waits for that time, and say whether it has come."""
        meter = self.meter
        gap = min(ready, meter.deadline) - meter.cycles
        if gap > 0:
            self.stall(gap, cause)
        return meter.cycles >= ready

    def trap(self, address: int, action: Action) -> None:
        """Run `action` whenever a branch lands there, outside interrupts."""
        self._traps.setdefault(address, []).append(action)
        self.meter.traps[address // 2] = 1

    def on_return(self, action: Action) -> None:
        """From a trap on a function, run `action` when this call of it returns."""
        address = self.uc.reg_read(arm.UC_ARM_REG_LR) & ~1
        self._returns.append((address, self.uc.reg_read(arm.UC_ARM_REG_SP), action))
        self.meter.traps[address // 2] = 1

    def run_until(self, end: int, done: Callable[[], bool] = lambda: False) -> None:
        """Run until that time, or until `done`, which is asked after each timer and trap."""
        meter, timers = self.meter, self.timers
        self.at(end, _wake)
        while meter.cycles < end and not done():
            action = min(timers, key=timers.__getitem__)
            deadline = timers[action]
            if deadline <= meter.cycles:
                del timers[action]
                action()
                continue
            if due := self.pending & self.enabled:
                self.sleeping = False
                if not self.uc.reg_read(arm.UC_ARM_REG_PRIMASK):
                    self._serve((due & -due).bit_length() - 1)
                    continue
                deadline = meter.cycles + _MASKED_RETRY
            if self.held_until and self.held_until():
                self.held_until = None
            if self.sleeping or self.held_until:
                self.stall(deadline - meter.cycles, "sleep")
            elif self._trapped:
                self._trapped = False
                self._spring()
            else:
                meter.deadline = deadline
                if stopped_at := self._execute(self.pc):
                    self.pc = stopped_at
                    self._trapped = bool(meter.traps[stopped_at // 2])
                else:
                    self.pc = self.uc.reg_read(arm.UC_ARM_REG_PC)
                    self.sleeping = True

    def call(self, address: int, *arguments: int) -> int:
        """Call a function as an interrupt would, and return its result."""
        uc, meter = self.uc, self.meter
        uc.context_update(self._interrupted)
        uc.reg_write(arm.UC_ARM_REG_SP, uc.reg_read(arm.UC_ARM_REG_SP) - _EXCEPTION_FRAME & ~7)
        uc.reg_write(arm.UC_ARM_REG_LR, _PARKING | 1)
        for index, argument in enumerate(arguments):
            uc.reg_write(arm.UC_ARM_REG_R0 + index, argument)
        limit = meter.cycles + HZ
        while address:
            if meter.cycles >= limit:
                raise Fault(f"an interrupt hangs in {self.firmware.name_of(address)}")
            meter.deadline = limit
            address = self._execute(address)
        if uc.reg_read(arm.UC_ARM_REG_PC) != _PARKING + 2:  # also if it ran on and on, aside
            raise Fault("a call into the firmware did not return")
        result = self.argument(0)
        uc.context_restore(self._interrupted)
        return result

    @contextmanager
    def aside(self, undo: bool = True) -> Iterator[None]:
        """Stop the clock for some calls. With `undo`, they leave no trace in memory either."""
        memory, following = self.read(RAM, RAM_SIZE), self.meter.next
        self.meter.paused = _BLOCKS_ASIDE
        try:
            yield
        finally:
            self.meter.paused, self.meter.next = 0, following
            if undo:
                self.uc.mem_write(RAM, memory)

    def _serve(self, irq: int) -> None:
        self.pending &= ~(1 << irq)
        self.meter.cycles += _EXCEPTION_CYCLES
        self.call(struct.unpack_from("<I", self.flash, START + 4 * (16 + irq))[0])

    def _execute(self, address: int) -> int:
        """Return where the meter stopped it, or 0 after a WFI."""
        meter = self.meter
        meter.stopped_at, meter.passing = 0, 1
        try:
            self.uc.emu_start(address | 1, 0)
        except UcError as error:
            raise Fault(f"{error} in {self.firmware.name_of(meter.next - 2)}") from None
        return meter.stopped_at

    def _spring(self) -> None:
        stack = self.uc.reg_read(arm.UC_ARM_REG_SP)
        while self._returns and self._returns[-1][1] <= stack:
            address, depth, action = self._returns[-1]
            if depth == stack and address != self.pc:
                break  # a tail call
            self._returns.pop()
            if address == self.pc:  # or else an exception has jumped over it
                action()
        if self.pc in self._traps:
            for action in self._traps[self.pc]:
                action()
        elif all(address != self.pc for address, _, _ in self._returns):
            self.meter.traps[self.pc // 2] = 0
