"""Compiled modules: make them, and find the source that they were made from.

CircuitPython is a fork of MicroPython, and MicroPython's `mpy-cross` writes the same bytes as its
own, but for the first. CPython cannot run those, so each compiled folder carries its source.
"""

import hashlib
import importlib.metadata
import importlib.util
import io
import re
import subprocess
import tempfile
import zipfile
import zlib
from functools import lru_cache, partial
from pathlib import Path

from host_sim import cache
from host_sim.device.nameless import unpadded, with_long_strings, with_short_arguments
from host_sim.device.shorten import with_short_names
from host_sim.device.trim import without_names_for_types, without_own_names, without_type_checking
from host_sim.errors import UserError
from host_sim.files import MB
from host_sim.paths import FIRMWARE

HEADER = b"C\6"  # in CircuitPython 9 and 10
ARCHIVE = "lantern_source.zip"
# A module with no constants points just past its table of them (py/bc.h). The collector would take
# that for a pointer to the next object in the heap, and never free it or all that it leads to.
_ONE_CONSTANT = b"\n... is None\n"
MAX_SOURCE = MB  # of one .py


def has_compiler() -> bool:
    return importlib.util.find_spec("mpy_cross") is not None


def is_compiled(path: str, source: bytes) -> bool:
    """Whether a compiled install holds this file of the drive as an .mpy."""
    top, *rest = path.lstrip("/").split("/")
    if len(rest) < 2 or not path.endswith(".py"):
        return False
    # The supervisor starts only source, and a game may count on the `.py` of its `__file__`.
    return top == "lib" or (
        top == "games" and rest[1:] != ["main.py"] and b"__file__" not in source
    )


def is_ours(path: str, source: bytes) -> bool:
    """Whether that is the engine's file, or a bundled game's as it came."""
    ours = FIRMWARE / path
    return path.startswith("lib/lantern/") or (ours.is_file() and ours.read_bytes() == source)


def build(path: str, source: bytes, edited: bytes | None = None) -> bytes:
    """Compile a file of the drive, or an `edited` form. A UserError names a mistake's line."""
    path = path.lstrip("/")
    return _build(path, edited or source, is_ours(path, source), False, bool(edited))


def build_linked(path: str, source: bytes, is_ours: bool, is_edited: bool) -> bytes:
    """Compile what `whole` has made of a large game's file."""
    return _build(path, source, is_ours, True, is_edited)


@lru_cache(maxsize=2048)
def _build(path: str, source: bytes, is_ours: bool, is_linked: bool, is_edited: bool) -> bytes:
    make = partial(_compile, path, source, is_ours, is_linked)
    if not is_ours:
        return make()
    inputs = _toolchain() + hashlib.sha256(source).digest()
    return cache.remembered(f"{FIRMWARE} {path} {is_linked} {is_edited}", inputs, make)


@lru_cache(maxsize=1)
def _toolchain() -> bytes:
    """Return a checksum of all else that shapes an .mpy. Short names depend on the other files."""
    total = hashlib.sha256(importlib.metadata.version("mpy-cross").encode())
    for folder in (Path(__file__).parent, FIRMWARE / "lib", FIRMWARE / "games"):
        for file in sorted(folder.rglob("*.py")):
            total.update(hashlib.sha256(file.read_bytes()).digest())
    return total.digest()


def _compile(path: str, source: bytes, is_ours: bool, is_linked: bool) -> bytes:
    import mpy_cross

    # The name in tracebacks is the module's `__file__`, or a board would have to keep both.
    name = compiled_path("/" + path if path.startswith("lib/") else path)
    # Line numbers take 4 KB of heap. An owner's code keeps them, unless it has been rewritten.
    flags = ["-s", name, "-O3" if is_ours or is_linked else "-O0"]
    if is_ours:
        source = without_names_for_types(with_short_names(path, source))
        source = with_long_strings(with_short_arguments(path, source, is_linked))
        source = without_own_names(source) + _ONE_CONSTANT
    source = without_type_checking(source)
    with tempfile.TemporaryDirectory() as scratch:
        given, made = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        given.write_bytes(source)
        compiler = mpy_cross.run(
            *flags, "-o", made, given, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        report = compiler.communicate()[0].decode(errors="replace").strip()
        if compiler.returncode:
            line = re.search(r'", (line \d+)', report)
            place = f"{path} {line[1]}" if line else path
            raise UserError(f"{place}: {report.splitlines()[-1]}")
        compiled = HEADER[:1] + made.read_bytes()[1:]
    return unpadded(compiled) if is_ours else compiled


def names_in(compiled: bytes) -> tuple[list[bytes], int]:
    """Return the names that an .mpy spells out, and how many constants it has."""
    data = io.BytesIO(compiled[4:])

    def number() -> int:
        value = 0
        while (byte := data.read(1)[0]) & 128:
            value = value << 7 | byte & 127
        return value << 7 | byte

    count, constants, names = number(), number(), []
    for _ in range(count):
        if not (size := number()) & 1:  # an odd one is the number of a name that every VM has
            names.append(data.read(size // 2 + 1)[:-1])
    return names, constants


def compiled_path(path: str) -> str:
    """Return the path of the .mpy for a .py."""
    return path.removesuffix(".py") + ".mpy"


def source_path(path: str) -> str:
    """Return the path of the .py for an .mpy."""
    return path.removesuffix(".mpy") + ".py"


def other_form(path: str) -> str | None:
    """Return whichever of those two applies, if the file is a module."""
    if path.endswith(".py"):
        return compiled_path(path)
    return source_path(path) if path.endswith(".mpy") else None


def place_of_source(path: str) -> tuple[str, str]:
    """Return the archive that holds the source of an .mpy, and its name in there."""
    *folder, module = source_path(path).lstrip("/").split("/", 2)
    return "/".join([*folder, ARCHIVE]), module


def pack(modules: dict[str, tuple[bytes, bytes]]) -> bytes:
    """Make an archive, given each name's source and its compiled form."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, (source, compiled) in sorted(modules.items()):
            entry = zipfile.ZipInfo(name)  # with a fixed date, so that it changes only if they do
            entry.comment = _fingerprint(compiled)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, source, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def unpack(archive: Path, name: str, compiled: bytes) -> bytes | None:
    """Return the source of that very .mpy, if the archive has it."""
    try:
        with zipfile.ZipFile(archive) as sources:
            entry = sources.getinfo(name)
            if entry.comment == _fingerprint(compiled) and entry.file_size <= MAX_SOURCE:
                return sources.read(name)
    except (OSError, KeyError, zipfile.BadZipFile, zlib.error):
        pass
    return None


def _fingerprint(compiled: bytes) -> bytes:
    return b"%08x" % zlib.crc32(compiled)
