"""Which files of a game's folder a board can use. The others stay on the laptop."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path, PurePosixPath

from host_sim.device import mpy, sounds
from host_sim.errors import UserError
from host_sim.files import MB, check_size

MAX_FILES = 10_000
UNKNOWN_KIND = "the game names no file of this kind"

_FOR_TOOLS = "for the laptop's tools"
_MAX_BYTES = 64 * MB  # four times the largest drive
_LIMITS = {".py": (mpy.MAX_SOURCE, "a source file"), ".csv": (2 * MB, "a map")}

# What the engine reads, and then what CircuitPython and its usual libraries do.
_USABLE = (
    *(".py", ".mpy", ".toml", ".csv", ".txt", ".bmp"),
    *(".json", ".bin", ".dat", ".raw", ".wav", ".mp3", ".mid", ".bdf", ".pcf"),
)
_NEVER = {
    "a back-up or a leftover": "*~ #*# *.bak *.orig *.old *.tmp *.pyc thumbs.db desktop.ini",
    "a bot or a test": "bot.py bot_*.py test_*.py conftest.py",
    _FOR_TOOLS: "pyproject.toml pyrightconfig.json requirements*.txt",
    "a document": "*.md",
    "an editor's file": "*.ase *.aseprite *.psd *.xcf *.kra *.ts[xj] *.t[xj] *.tiled-*",
    "`lantern import` converts it": "*.png *.tm[xj]",
    "`lantern import` keeps it": "*.ids",
}
_TOOL_FOLDERS = ("venv", "node_modules", "__macosx", "*.egg-info")
_SIGNS_OF_TOOLS = ("pyvenv.cfg", "conda-meta", "lib/lantern")  # the last is of a staged copy
_LAPTOP_PACKAGES = ("bots", "tests", "test")  # unless the game imports them


@dataclass
class GameFiles:
    """Both are by the path inside the game's folder."""

    usable: dict[str, Path] = field(default_factory=dict)
    left: dict[str, str] = field(default_factory=dict)  # with the reason; a folder ends in /


def sift(folder: Path) -> GameFiles:
    """A file of an unknown kind is usable if the game's code or tables name it."""
    found, sifted, depth = {}, GameFiles(), len(folder.parts)
    for count, path in enumerate(walk(folder)):
        if count == MAX_FILES:
            raise UserError(f"{folder} has too many files: the limit for a game is {MAX_FILES:,}")
        name = "/".join(path.parts[depth:])
        if path.is_dir():
            sifted.left[name + "/"] = _FOR_TOOLS
        elif reason := _never(path.name.lower()):
            sifted.left[name] = reason
        else:
            found[name] = path
    code = _code([path for name, path in found.items() if not _package(name)])
    unimported = {package for package in set(map(_package, found)) if _is_unimported(package, code)}
    for name, path in found.items():
        if (package := _package(name)) in unimported:
            sifted.left[package + "/"] = _FOR_TOOLS
        elif name.lower().endswith((*_USABLE, mpy.ARCHIVE, sounds.NAME)) or _is_named(name, code):
            sifted.usable[name] = path
        else:
            sifted.left[name] = UNKNOWN_KIND
    return sifted


def check_limits(folder: Path) -> None:
    """Refuse a game that is too large, without reading it."""
    paths = sift(folder).usable.values()
    for path in paths:
        if limit := _LIMITS.get(path.suffix.lower()):
            check_size(path, *limit)
    if sum(map(os.path.getsize, paths)) > _MAX_BYTES:
        raise UserError(
            f"{folder} is too large: the limit for a game is {_MAX_BYTES // MB} MB. "
            f"Its largest file is {max(paths, key=os.path.getsize)}"
        )


def walk(folder: Path) -> Iterator[Path]:
    """Yield each file that is not hidden, and in place of its files each folder of a tool."""
    for name in sorted(os.listdir(folder)):
        if name.startswith(".") or name == "__pycache__":
            continue
        path = folder / name
        if path.is_dir() and not _belongs_to_a_tool(path):
            yield from walk(path)
        elif path.is_file() or path.is_dir():
            yield path


def _belongs_to_a_tool(folder: Path) -> bool:
    named = any(fnmatchcase(folder.name.lower(), rule) for rule in _TOOL_FOLDERS)
    return named or any(os.path.exists(f"{folder}/{sign}") for sign in _SIGNS_OF_TOOLS)


@lru_cache(maxsize=1024)
def _never(name: str) -> str:
    if re.fullmatch(r".*[ .(].*\.py", name):
        return "a copy, which no import can name"
    for reason, rules in _NEVER.items():
        if any(fnmatchcase(name, rule) for rule in rules.split()):
            return reason
    return ""


def _package(name: str) -> str:
    top, _, rest = name.partition("/")
    return top if rest and top.lower() in _LAPTOP_PACKAGES else ""


def _is_unimported(package: str, code: str) -> bool:
    statement = rf"^[ \t]*(from|import)\s.*\b{package}\b"
    return bool(package) and not (package in code and re.search(statement, code, re.MULTILINE))


def _code(paths: list[Path]) -> str:
    """Return the text in which a game may name a file."""
    texts = []
    for path in paths:
        if path.suffix.lower() in (".py", ".toml", ".json", ".mpy"):
            with open(path, "rb") as file:
                texts.append(file.read(mpy.MAX_SOURCE).decode("latin-1"))
    return "\n".join(texts)


def _is_named(name: str, code: str) -> bool:
    """Whether a string ends as this file's name does, or the game lists the folder it is in."""
    path = PurePosixPath(name)
    end = r"[\"'\0]"  # in an .mpy a string ends with a zero
    if path.suffix:
        sign = re.escape(path.suffix) + end
    else:
        sign = r"[\"'/]" + re.escape(path.name.rstrip("0123456789")) + r"[\d%{\"'\0]"
    if path.parent.name:
        sign += r"|listdir\(.*" + re.escape(path.parent.name)
    return bool(re.search(sign, code, re.IGNORECASE))
