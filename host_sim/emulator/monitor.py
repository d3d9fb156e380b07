"""Watch any program on the firmware, frame by frame. It takes none of the board's time."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from host_sim.emulator.board import PyGamer
from host_sim.emulator.cpu import MS, Action
from host_sim.emulator.natives import Natives
from host_sim.emulator.repl import Repl

_FALSE = 30  # as the VM stores it
_ESCAPES = re.compile(rb"\x1b\].*?\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r")


@dataclass
class Refresh:
    """All that happened from the end of one `refresh()` to the end of the next."""

    work_ms: float
    wait_ms: float  # in `time.sleep`
    refresh_ms: float
    pixels: int
    sent: int  # of the pixels, those that went to the bus outside `refresh()`
    allocations: int  # 0 without an .elf
    repeated_sound: int
    silenced: bool  # the sound was paused
    wrote_flash: bool


class Monitor:
    """`on_refresh` is called at the end of each frame, and `on_line` with each serial line."""

    def __init__(
        self, board: PyGamer, on_refresh: Callable[[Refresh], None], on_line: Callable[[str], None]
    ) -> None:
        self._board, self._cpu = board, board.cpu
        self._on_refresh, self._on_line = on_refresh, on_line
        self._natives = Natives(board.cpu.firmware)
        self.repl = Repl(board.cpu, self._natives)
        self.least_free_heap: int | None = None  # after any collection or transition
        self._totals: Counter[str] = Counter()
        self._previous: Counter[str] = Counter()
        self._line = b""
        find = board.cpu.firmware.find
        self._allocator = find("gc_alloc")
        self.trap("sleep", partial(self._enter, "wait"))
        self.trap("refresh", partial(self._enter, "refresh"))
        if collector := find("gc_collect"):  # which the firmware also calls by itself
            self._cpu.trap(collector, self._weigh)
        else:
            self.trap("collect", self._weigh)
        if serial := find("serial_write_substring"):
            self._cpu.trap(serial, self._print)

    def trap(self, name: str, action: Action, like: str = "") -> None:
        """Run `action` whenever Python calls a built-in function or method of that name."""
        for address in self._natives.functions(name, like):
            self._cpu.trap(address, action)

    def await_keys(self) -> None:
        """Hold the program until the keys have been scanned as they now are. That is no work."""
        keys, began = self._board.keys, self._cpu.now

        def scanned() -> bool:
            if keys.latched == keys.inputs:
                self._totals["wait"] += self._cpu.now - began
            return keys.latched == keys.inputs

        self._cpu.held_until = scanned

    def profile(self) -> Counter[str]:
        """Return the nanoseconds so far in each C function, if the image has names, and waits."""
        cpu, cycles = self._cpu, Counter(self._cpu.waits)
        del cycles["sleep"]
        spent = np.ctypeslib.as_array(cpu.meter.spent)
        for place in np.flatnonzero(spent) if cpu.firmware.functions else ():
            cycles[cpu.firmware.name_of(2 * int(place))] += int(spent[place])
        return Counter({name: count * 1_000_000 // MS for name, count in cycles.items()})

    def _weigh(self) -> None:
        free = self.repl.free_heap()
        self.least_free_heap = min(free, self.least_free_heap or free)

    def _print(self) -> None:
        self._line += self._cpu.read(self._cpu.argument(0), self._cpu.argument(1))
        *lines, self._line = self._line.split(b"\n")
        for line in lines:
            self._on_line(_ESCAPES.sub(b"", line).decode(errors="replace"))

    def _enter(self, label: str) -> None:
        pixels = self._board.panel.pixels_written
        self._cpu.on_return(partial(self._leave, label, self._cpu.now, pixels))

    def _leave(self, label: str, began: int, pixels: int) -> None:
        self._totals[label] += self._cpu.now - began
        if label == "refresh" and self._cpu.argument(0) != _FALSE:  # or it was late, and left out
            self._end_frame(self._board.panel.pixels_written - pixels)

    def _end_frame(self, redrawn: int) -> None:
        board, cpu = self._board, self._cpu
        totals = self._totals + Counter(
            time=cpu.now,
            pixels=board.panel.pixels_written,
            allocations=cpu.meter.runs[self._allocator // 2] if self._allocator else 0,
            repeated=board.repeated_sound,
            flash=cpu.waits["flash write"],
        )
        new, self._previous = totals - self._previous, totals
        if board.dma.suspended:
            self._weigh()
        self._on_refresh(
            Refresh(
                work_ms=(new["time"] - new["wait"]) / MS,
                wait_ms=new["wait"] / MS,
                refresh_ms=new["refresh"] / MS,
                pixels=new["pixels"],
                sent=new["pixels"] - redrawn,
                allocations=new["allocations"],
                repeated_sound=new["repeated"],
                silenced=bool(board.dma.suspended),
                wrote_flash=new["flash"] > 0,
            )
        )
