"""Runs on 32-bit MicroPython: one VM of the firmware, in a heap of a given size.

    micropython on_micropython.py JOB.json

It prints `crc TICK VALUE` as it goes, and ends with `result` and a line of JSON.
"""

import builtins
import gc
import io
import json
import os
import struct
import sys

import micropython
import uctypes  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What follows exists only on MicroPython, so the type checker is not asked about it.
vm: "Any" = micropython
system: "Any" = sys
heap: "Any" = gc

with open(sys.argv[1]) as _file:
    job = json.load(_file)


class _Future:
    annotations = None


system.modules["__future__"] = _Future
sys.path[:] = job["imports"]

from host_sim.circuitpython import NAMES, _machine, board, busdisplay  # noqa: E402
from host_sim.probe import firmware  # noqa: E402
from host_sim.probe.state import state_crc  # noqa: E402


class Finished(BaseException):
    """The script has no more ticks."""


console = None  # Lantern puts its own in `__main__`, and must not pay for growing this one
FINISHED = Finished()  # made now, as there may be no memory left when it is needed


class Nvm:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self._data = bytearray(file.read())

    def read(self, start: int, stop: int) -> bytearray:
        return self._data[start:stop]

    def write(self, start: int, data: bytes) -> None:
        self._data[start : start + len(data)] = data


class Drive:
    stat = staticmethod(os.stat)

    def listdir(self, path: str) -> "Any":
        names = job["folders"].get(path.rstrip("/") or "/")
        return os.listdir(path) if names is None else names.split("/")

    def sync(self) -> None:
        pass  # the drive is a scratch copy


class Gc:
    """Reports the same size of heap as the run on CPython had, and what is truly free of it."""

    collect = staticmethod(gc.collect)
    enable = staticmethod(gc.enable)
    disable = staticmethod(gc.disable)
    mem_free = staticmethod(heap.mem_free)

    @staticmethod
    def mem_alloc() -> "Any":
        return job["told_heap"] - heap.mem_free()


def press(driver: "Any") -> int:
    """Press what the script says."""
    held = machine.script[machine.ticks]
    machine.set_buttons(held)
    driver.read()
    if not machine.watching:
        machine.watch(machine.ticks)
    machine.ticks += 1
    return held


class Board(_machine.Machine):
    def __init__(self) -> None:
        super().__init__(job["board"], job["seed"], table=job["table"])
        with open(job["script"], "rb") as file:
            self.script = file.read(job["ticks"])
            self.may_allocate = file.read()
        self.nvm = Nvm(job["nvm"])
        self.drive = Drive()
        self.display = busdisplay.as_found()
        self.ticks = self.alloc_frames = self.before = self.sent = self.left = 0
        self.watching = self.locked = False
        self.console: Any = None
        self.failure = ""
        self.memory_error: BaseException | None = None

    def sleep(self, seconds: float) -> None:
        # Floats take no heap on a board, so the ones made here must not count.
        locked, used = unlock(), vm.mem_current()
        self.ms += round(seconds * 1000)
        self.before += vm.mem_current() - used
        if locked:
            lock()

    def refresh(self) -> None:
        if self.watching and vm.mem_current() > self.before:
            self.alloc_frames += 1
        unlock()
        if not job["lantern"]:
            self.ticks += 1
        elif self.console is None:
            self.console = firmware.console_of(sys.modules)
            if self.console is None:
                return
            firmware.Tap(self.console, press)
        self.watching = False
        if firmware.is_preparing(self.console):
            return
        game, last = firmware.game_of(self.console), self.ticks == len(self.script)
        if game and self.ticks and (last or self.ticks % 60 == 0):
            print("crc", self.ticks, state_crc(game))
        if last:
            gc.collect()
            self.left = heap.mem_free()
            raise FINISHED
        if not (self.console and firmware.in_transition(sys.modules)):
            self.watch(self.ticks)  # or else from the next tick: a save follows its picture

    def watch(self, tick: int) -> None:
        """Count what is allocated from now on, unless that tick's frame may."""
        self.watching = not self.may_allocate[tick]
        self.before = vm.mem_current()
        if self.watching and job["lock"]:
            lock()

    def write_pixels(self, x1: int, y1: int, x2: int, y2: int, data: "Any") -> None:
        if self.ticks:  # as in a Trace, which starts after the first picture
            self.sent += (x2 - x1) * (y2 - y1)

    def format_exception(self, error: BaseException) -> str:
        unlock()
        text = io.StringIO()
        system.print_exception(error, text)
        return text.getvalue()

    def report(self, text: str) -> None:
        self.failure = self.failure or text
        raise FINISHED


def lock() -> None:
    machine.locked = True
    vm.heap_lock()


def unlock() -> bool:
    """Unlock the heap, and return whether it was locked."""
    locked, machine.locked = machine.locked, False
    if locked:
        vm.heap_unlock()
    return locked


def lock_again(was_locked: bool, result: None) -> None:
    if was_locked:
        lock()


def caught() -> None:
    """Every `except` of the device's code calls this, so that none hides a MemoryError."""
    locked = unlock()
    try:
        error = sys.exc_info()[1]
    except MemoryError as worse:
        error = worse
    if isinstance(error, MemoryError):
        machine.memory_error = error
        raise FINISHED
    if locked:
        lock()


class Castable:
    """CircuitPython has `memoryview.cast`. Here the view's own type and length are changed."""

    def __init__(self, view: memoryview) -> None:
        self.view = view

    def cast(self, typecode: str) -> memoryview:
        header = uctypes.bytearray_at(id(self.view), 16)  # py/objarray.h
        header[4] = ord(typecode) | 128  # writable
        struct.pack_into("I", header, 8, len(self.view) // struct.calcsize(typecode))
        return self.view


def leave_free(size: int) -> "list[Any]":
    """Fill all of the heap but one free piece of `size` bytes. Return the filling."""
    filling: list[Any] = [None] * 4000
    gc.collect()
    room = [None] * (size // 4)
    piece, count = 1 << 16, 0
    while piece >= 4:
        try:
            filling[count] = [None] * (piece // 4) if piece > 4 else (count,)
            count += 1
        except MemoryError:
            piece //= 4
    room.clear()
    return filling


def main() -> None:
    for name in NAMES:
        module = __import__("host_sim.circuitpython." + name, None, None, ["_"])
        if name not in machine.spec.lacks:
            sys.modules[name] = module
    system.modules["gc"] = Gc
    for name, value in board.names().items():
        setattr(board, name, value)
    for name in list(sys.modules):
        # The firmware must pay for its own copy, and not for listing modules that a board lacks.
        if name.startswith("lantern") or name.startswith("host_sim"):
            del sys.modules[name]
    builtins._caught = caught  # type: ignore[attr-defined]
    builtins._unlock, builtins._lock_again = unlock, lock_again  # type: ignore[attr-defined]
    builtins._Castable = Castable  # type: ignore[attr-defined]
    builtins._collect = gc.collect  # type: ignore[attr-defined]
    vfs: Any = os if hasattr(os, "VfsPosix") else __import__("vfs")
    drive = vfs.VfsPosix(job["drive"])
    os.chdir("/")
    vfs.umount("/")
    vfs.mount(drive, "/")
    os.chdir("/")
    sys.path[:] = ["", "/", "/lib"]
    gc.collect()
    own = heap.mem_alloc()
    for number in range(2400):  # make room in the table of names; see `heap._name_table_bytes`
        hasattr(sys, "n%d" % number)
    vm.qstr_info()
    filling = leave_free(job["heap"])
    free = heap.mem_free()
    failure: BaseException | None = None
    try:
        builtins.execfile(job["main"], {"__name__": "__main__", "__file__": job["main"]})  # type: ignore[attr-defined]
    except BaseException as error:
        failure = error
    unlock()
    if isinstance(failure, Finished):
        failure = machine.memory_error
    elif isinstance(failure, _machine.Reload) or isinstance(failure, _machine.Reset):  # noqa: SIM101
        failure = None
    filling.clear()
    vm.qstr_info()
    result = {
        "ticks": machine.ticks,
        "error": machine.format_exception(failure) if failure else machine.failure,
        "alloc_frames": machine.alloc_frames,
        "sent": machine.sent,
        "next_file": machine.next_file,
        "stand_ins": own,
        "free": free,
        "kept": free - machine.left,
    }
    print("result", json.dumps(result))


machine = Board()
_machine.machine = machine
main()
