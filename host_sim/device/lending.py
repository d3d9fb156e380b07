"""The CircuitPython libraries that pip has installed, for a drive that lacks their source."""

import importlib.metadata
import sys
from functools import cache
from pathlib import Path

_PATTERNS = ("adafruit_circuitpython_*.dist-info", "circuitpython_*.dist-info")
# These are built into a board, or are for type checkers, or are no part of a library.
_NOT_LENT = ("adafruit_pixelbuf", "circuitpython_typing", "docs", "examples", "tests")


@cache
def libraries() -> dict[str, Path]:
    """Return each one's folder or lone file, by the name that imports it."""
    found: dict[str, Path] = {}
    for folder in map(Path, sys.path):
        for record in (path for pattern in _PATTERNS for path in sorted(folder.glob(pattern))):
            if record.name.startswith("circuitpython_stubs-"):
                continue
            for file in importlib.metadata.Distribution.at(record).files or ():
                name = file.parts[0].removesuffix(".py")
                if file.suffix == ".py" and name.isidentifier() and name not in _NOT_LENT:
                    found.setdefault(name, folder / file.parts[0])
    return found


def is_source(library: Path) -> bool:
    """Whether a `library` can run as it is. A compiled one's folder has an empty __init__.py."""
    if not library.is_dir():
        return library.suffix == ".py"
    compiled_only = (p for p in library.rglob("[!.]*.mpy") if not p.with_suffix(".py").exists())
    return any(library.rglob("[!.]*.py")) and not any(compiled_only)
