"""Changing the drive, the board's name, and settings.toml."""

import tomllib
from contextlib import suppress
from typing import NamedTuple

from host_sim.circuitpython import _machine
from host_sim.guest import _parts

__all__ = ["getenv", "statvfs", "uname"]

_RELEASE = "10.2.1"


class _Uname(NamedTuple):
    sysname: str
    nodename: str
    release: str
    version: str
    machine: str


def names() -> dict[str, object]:
    drive = _machine.machine.drive
    own = ("chdir", "getcwd", "listdir", "mkdir", "remove", "rename", "rmdir")
    return {name: getattr(drive, name) for name in own} | {"unlink": drive.remove}


def uname() -> _Uname:
    chip = _parts.name_and_chip()[1]
    return _Uname(chip, chip, _RELEASE, _RELEASE + " in the simulator", _parts.description())


def statvfs(path: str) -> tuple[int, ...]:
    """Return what an empty PyGamer does."""
    return (1024, 1024, 8155, 8148, 8148, 0, 0, 0, 0, 255)


def getenv(key: str, default: str | None = None) -> str | None:
    try:
        text = _machine.machine.drive.read("/settings.toml").decode("utf-8-sig")
    except OSError:
        return default
    for line in text.splitlines():
        with suppress(tomllib.TOMLDecodeError, KeyError):  # one bad line spoils no other
            value = tomllib.loads(line)[key]
            return str(value).lower() if isinstance(value, bool) else str(value)
    return default
