"""Compile meter.c on first use, and attach it to Unicorn."""

import ctypes
import functools
import hashlib
import os
import subprocess
from ctypes import c_uint8, c_uint16, c_uint32, c_uint64, c_void_p
from pathlib import Path

from unicorn import UC_HOOK_BLOCK, UC_HOOK_MEM_READ
from unicorn.arm_const import UC_ARM_REG_EPSR
from unicorn.unicorn_py3.unicorn import Uc, uclib

from host_sim import cache
from host_sim.emulator.firmware import FLASH_SIZE
from host_sim.errors import UserError

_PLACES = FLASH_SIZE // 2


class Meter(ctypes.Structure):
    """The clock and the flash cache. The tables have an entry for each halfword of flash."""

    cycles: int
    stopped_at: int

    _fields_ = (
        ("cycles", c_uint64),
        ("instructions", c_uint64),
        ("deadline", c_uint64),
        ("stop", c_void_p),
        ("write_register", c_void_p),
        ("epsr_id", c_uint32),
        ("stopped_at", c_uint32),
        ("passing", c_uint32),
        ("paused", c_uint32),
        ("next", c_uint32),
        ("tags", c_uint32 * 256),
        ("victims", c_uint8 * 64),
        ("flash", c_uint8 * FLASH_SIZE),
        ("traps", c_uint8 * _PLACES),
        ("runs", c_uint32 * _PLACES),
        ("spent", c_uint64 * _PLACES),
        ("prices", c_uint16 * (3 * _PLACES)),
    )

    def attach(self, uc: Uc) -> None:
        hooks = _library()
        self.stop = ctypes.cast(uclib.uc_emu_stop, c_void_p)
        self.write_register = ctypes.cast(uclib.uc_reg_write, c_void_p)
        self.epsr_id = UC_ARM_REG_EPSR
        wanted = {UC_HOOK_BLOCK: hooks.on_block, UC_HOOK_MEM_READ: hooks.on_flash_read}
        for kind, hook in wanted.items():
            handle = ctypes.byref(ctypes.c_size_t())
            if uclib.uc_hook_add(
                uc._uch, handle, kind, hook, ctypes.byref(self), 0, FLASH_SIZE - 1
            ):
                raise RuntimeError("Unicorn refused a hook")

    def empty_cache(self) -> None:
        ctypes.memset(self.tags, 0, ctypes.sizeof(self.tags))


@functools.cache
def _library() -> ctypes.CDLL:
    source = Path(__file__).with_suffix(".c")
    library = cache.folder() / f"meter-{hashlib.sha256(source.read_bytes()).hexdigest()[:12]}.so"
    if not library.exists():
        library.parent.mkdir(parents=True, exist_ok=True)
        draft = library.with_suffix(f".{os.getpid()}")
        command = ["cc", "-O2", "-shared", "-fPIC", "-o", str(draft), str(source)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            reason = done.stderr.strip().partition("\n")[0]
            raise UserError(f"cc could not compile the emulator's clock: {reason}")
        draft.replace(library)
    return ctypes.CDLL(str(library))
