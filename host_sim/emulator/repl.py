"""Ask the running firmware questions in Python, through its own `eval`.

The clock stands still meanwhile, and memory is put back afterwards, so the program cannot tell.
Ask only from a trap on a built-in function, where the VM is in order.
"""

import ast
import struct
from typing import Any

from unicorn import UC_PROT_READ

from host_sim.emulator.cpu import Cpu, Fault
from host_sim.emulator.natives import Natives

_SCRATCH, _SCRATCH_SIZE = 0x30000000, 0x4000  # where the chip has nothing
_NONE, _TRUE = 14, 62  # as the VM stores them
# No exception may leave `eval`: it would land in the program.
_GUARD = """
try:
    {}
    reply = repr((True, answer))
except Exception as error:
    reply = repr((False, repr(error)))
"""

Spare = tuple[str, str, tuple[str, ...]]  # a module, an object in it, and attributes of that


class Repl:
    def __init__(self, cpu: Cpu, natives: Natives) -> None:
        self._cpu = cpu
        self._str = natives.object("str")
        self._eval = natives.functions("eval")[0]
        self._setdefault = natives.functions("setdefault")[0]
        self._collect = natives.functions("collect")[0]
        self._mem_free = natives.functions("mem_free")[0]
        self._import = natives.functions("__import__")[0]
        self._getattr = natives.functions("getattr")[0]
        self._setattr = natives.functions("setattr")[0]
        self._free = _SCRATCH
        cpu.uc.mem_map(_SCRATCH, _SCRATCH_SIZE, UC_PROT_READ)

    def ask(self, *steps: str, undo: bool = True, spare: Spare | None = None) -> Any:
        """Compile and run each step in turn. They set `answer` to a literal, which is returned.

        Compiling takes memory, so what the program can `spare` is let go first.
        """
        cpu = self._cpu
        self._free = _SCRATCH
        with cpu.aside(undo):
            if spare:
                self._let_go(*spare)
            scope = self._call(self._eval, "{}")
            for number, code in enumerate(steps):
                self._call(self._setdefault, scope, f"code{number}", code)
            calls = "; ".join(f"exec(code{number})" for number in range(len(steps)))
            self._call(self._setdefault, scope, "guard", _GUARD.format(calls))
            reply = self._call(self._eval, "exec(guard) or reply.encode()", scope)
            length, data = struct.unpack("<II", cpu.read(reply + 8, 8))
            succeeded, answer = ast.literal_eval(cpu.read(data, length).decode())
        if not succeeded:
            raise Fault(f"the firmware could not be asked about its state: {answer}")
        return answer

    def free_heap(self) -> int:
        """Return the bytes that would be free after a collection."""
        with self._cpu.aside():
            self._cpu.call(self._collect)
            return self._cpu.call(self._mem_free) >> 1  # a small integer is stored doubled

    def _let_go(self, module: str, name: str, parts: tuple[str, ...]) -> None:
        found = self._call(self._import, module, _NONE, _NONE, _TRUE)
        owner = self._call(self._getattr, found, name, _NONE)
        for part in parts if owner != _NONE else ():
            self._cpu.call(self._setattr, owner, self._new_str(part), _NONE)

    def _call(self, function: int, *arguments: int | str) -> int:
        """Call a built-in that takes a list of arguments: objects, or text to make a str of."""
        objects = [self._new_str(given) if isinstance(given, str) else given for given in arguments]
        places = self._put(struct.pack(f"<{len(objects)}I", *objects))
        return self._cpu.call(function, len(objects), places)

    def _new_str(self, text: str) -> int:
        """It lies outside the heap, which may be nearly full. A hash of 0 is worked out later."""
        data = text.encode()
        return self._put(struct.pack("<4I", self._str, 0, len(data), self._put(data + b"\0")))

    def _put(self, data: bytes) -> int:
        place, self._free = self._free, self._free + len(data) + 3 & ~3
        self._cpu.uc.mem_write(place, data)
        return place
