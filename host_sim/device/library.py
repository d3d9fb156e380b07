"""The builtins and standard modules of a board: CPython's own, less the names that it lacks."""

import builtins
import importlib
import random
from types import ModuleType, SimpleNamespace
from typing import Any

from host_sim.circuitpython import NAMES, board
from host_sim.circuitpython._machine import Machine, Reload

BUILTINS = """
    __build_class__ abs all any bin bool bytearray bytes callable chr classmethod compile complex
    delattr dict dir divmod enumerate eval exec filter float frozenset getattr globals hasattr
    hash hex id int isinstance issubclass iter len list locals map max memoryview min next object
    oct ord pow property range repr reversed round set setattr slice sorted staticmethod str sum
    super tuple type zip Ellipsis NotImplemented BaseException ArithmeticError AssertionError
    AttributeError BrokenPipeError ConnectionError EOFError Exception GeneratorExit ImportError
    IndentationError IndexError KeyboardInterrupt KeyError LookupError MemoryError NameError
    NotImplementedError OSError OverflowError RuntimeError StopAsyncIteration StopIteration
    SyntaxError SystemExit TimeoutError TypeError UnicodeError ValueError ZeroDivisionError
    Warning FutureWarning
""".split()  # noqa: SIM905

STANDARD = {
    "__future__": "annotations",
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "collections": "OrderedDict deque namedtuple",
    "errno": "EACCES EEXIST EINVAL EIO ENODEV ENOENT ENOMEM ENOSPC EPERM errorcode",
    "io": "BytesIO StringIO",
    "json": "dump dumps load loads",
    "math": "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite"
    " isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc",
    "micropython": "const",  # Blinka's
    "random": "choice getrandbits randint random randrange seed uniform",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
    "zlib": "decompress",
}

# Each import of these first searches the drive for a module of the same name.
REPLACEABLE = ("array", "binascii", "collections", "errno", "io", "json", "re")

# Built into a PyGamer, with no stand-in here.
UNSIMULATED = """
    _stage adafruit_bus_device adafruit_pixelbuf aesio alarm atexit audiocore audiomixer audiomp3
    bitbangio busio countio framebufferio frequencyio gifio msgpack neopixel_write
    onewireio ps2io pulseio rainbowio rotaryio rtc sdcardio stage touchio ugame ulab usb_cdc
    usb_hid usb_midi vectorio watchdog
""".split()  # noqa: SIM905

# Imported before any board runs, or the first to ask would pay for what they make, such as a font.
_STAND_INS = {name: importlib.import_module("host_sim.circuitpython." + name) for name in NAMES}


def builtin_names() -> dict[str, object]:
    return {name: getattr(builtins, name) for name in BUILTINS} | {"ReloadException": Reload}


def builtin_module(name: str, machine: Machine, modules: dict[str, Any]) -> ModuleType | None:
    """Return one VM's copy of a built-in module, or None if the board has none of that name."""
    if name in machine.spec.lacks:
        return None
    names: dict[str, object]
    if name == "board":
        names = board.names()
    elif name in NAMES:
        source = _STAND_INS[name]
        names = {public: getattr(source, public) for public in source.__all__}
    elif name in STANDARD:
        real = random.Random(machine.seed) if name == "random" else importlib.import_module(name)
        names = {public: getattr(real, public) for public in STANDARD[name].split()}
    elif name == "gc":
        names = {
            "collect": machine.collect,
            "enable": lambda: None,
            "disable": lambda: None,
            "mem_alloc": lambda: 0,
            "mem_free": machine.free_heap,
        }
    elif name == "warnings":  # Adafruit's libraries use it for notices that are of no use here
        names = {"warn": lambda message, category=None: None}
    elif name == "sys":
        names = {
            "modules": modules,
            "path": ["", "/", ".frozen", "/lib"],
            "implementation": SimpleNamespace(name="circuitpython", version=(10, 2, 1, "")),
            "byteorder": "little",
            "maxsize": 2**31 - 1,
            "exit": _exit,
        }
    else:
        return None
    module = ModuleType(name)
    vars(module).update(names)
    return module


def _exit(code: int = 0) -> None:
    raise SystemExit(code)
