"""The builtins and standard modules of a board: CPython's own, less the names that it lacks."""

import builtins
import importlib
import random
import struct
from array import array
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any

from host_sim import guest
from host_sim.circuitpython import NAMES, board
from host_sim.circuitpython._machine import Machine, Reload
from host_sim.errors import LACKS
from host_sim.guest._parts import current as parts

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
    _bleio _pixelmap adafruit_bus_device alarm atexit bitbangio codeop countio frequencyio
    getpass i2ctarget locale msgpack onewireio ps2io pulseio rotaryio samd
    tilepalettemapper touchio ulab usb_cdc usb_hid usb_midi watchdog
""".split()  # noqa: SIM905

# What a PyGamer has in the modules that do have a stand-in, and that lacks.
_UNSIMULATED_NAMES = {
    "audiobusio": "PDMIn",
    "analogio": "AnalogOut",
    "bitmaptools": "BlendMode DitherAlgorithm alphablend dither replace_color",
    "keypad": "KeyMatrix",
    "microcontroller": "ResetReason disable_interrupts enable_interrupts pin watchdog",
    "storage": "erase_filesystem getmount",
    "supervisor": "RunReason SafeModeReason get_setting reset_terminal set_usb_identification",
    "synthio": "Biquad EnvelopeState FilterMode LFO Math MathOperation MidiTrack from_file",
    "sys": "stdin",
}

# Imported before any board runs, or the first to ask would pay for what they make, such as a font.
_STAND_INS = {name: importlib.import_module("host_sim.circuitpython." + name) for name in NAMES}


def builtin_names() -> dict[str, object]:
    return {name: getattr(builtins, name) for name in BUILTINS} | {"ReloadException": Reload}


def guest_builtin_names() -> dict[str, object]:
    """What lets a guest get away with the same as on a board, such as `const` with no import."""
    return {"const": lambda value: value, "__build_class__": _build_class}


def _build_class(*parts: Any, **options: Any) -> Any:
    """A class with no __init__ takes any arguments, and ignores them."""
    made = builtins.__build_class__(*parts, **options)

    def new(cls: type, *arguments: object, **named: object) -> Any:
        make = super(made, cls).__new__
        return make(cls) if make is object.__new__ else make(cls, *arguments, **named)

    if made.__init__ is object.__init__ and made.__new__ is object.__new__:
        made.__new__ = staticmethod(new)
    return made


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
        if name == "struct":
            names["pack_into"] = partial(_pack_into, machine)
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


def guest_module(name: str, machine: Machine, modules: dict[str, Any]) -> ModuleType | None:
    """Like `builtin_module`, with all that is added for a drive without Lantern."""
    module = builtin_module(name, machine, modules)
    if name in guest.NAMES and name not in machine.spec.lacks:
        source = importlib.import_module("host_sim.guest." + name)
        module = module or ModuleType(name)
        vars(module).update({public: getattr(source, public) for public in source.__all__})
        vars(module).update(source.names() if hasattr(source, "names") else {})
        if name == "board":
            parts().board = vars(module)
    if module and name in _UNSIMULATED_NAMES:
        vars(module)["__getattr__"] = partial(_refuse, name)
    return module


def _refuse(module: str, name: str) -> None:
    if name in _UNSIMULATED_NAMES[module].split():
        raise NotImplementedError(f"{LACKS} the board's {module}.{name}")
    raise AttributeError(f"'module' object has no attribute '{name}'")


def absence(name: str, is_guest: bool) -> str:
    """Return why there is no module of that name."""
    if name in guest.NAMES and name not in NAMES:
        return f"{LACKS} the board's module '{name}' on a drive with Lantern"
    if name in UNSIMULATED:
        return f"{LACKS} the board's module '{name}'"
    if is_guest and name.startswith("adafruit_") and "." not in name:
        return (
            f"{LACKS} the library '{name}': unless it is for a part that this board lacks, "
            "install it with pip or put its source in lib/"
        )
    if name in ("gamepad", "gamepadshift"):
        return f"no module named '{name}': CircuitPython 8 replaced it with keypad"
    return f"no module named '{name}'"


def _pack_into(machine: Machine, layout: str, buffer: Any, offset: int, *values: Any) -> None:
    """On a board an `s` takes any buffer."""
    machine.charge("struct.pack_into", 5000 + 6000 * len(values) + 40 * struct.calcsize(layout))
    if "s" in layout:
        values = tuple(bytes(v) if type(v) in (array, memoryview) else v for v in values)
    struct.pack_into(layout, buffer, offset, *values)


def _exit(code: int = 0) -> None:
    raise SystemExit(code)
