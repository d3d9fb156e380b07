"""The drive's folders, and random bytes."""

from __future__ import annotations

from . import _machine

__all__ = ["getcwd", "getenv", "listdir", "sep", "stat", "sync", "urandom"]

sep = "/"


def listdir(path: str = "/") -> list[str]:
    names: list[str] = _machine.machine.drive.listdir(path)
    return names


def stat(path: str) -> tuple[int, ...]:
    return tuple(_machine.machine.drive.stat(path))


def sync() -> None:
    _machine.machine.drive.sync()


def getcwd() -> str:
    return "/"


def getenv(key: str, default: str | None = None) -> str | None:
    return default


def urandom(size: int) -> bytes:
    """The first four bytes in each VM are the machine's seed, so a run can be repeated."""
    machine = _machine.machine
    out = bytearray(size)
    for i in range(size):
        place = machine.random_bytes + i
        word = machine.seed
        if place >= 4:
            word = ((word + place // 4) * 6364136223846793005 + 1442695040888963407) ** 2 >> 48
        out[i] = word >> place % 4 * 8 & 255
    machine.random_bytes += size
    return bytes(out)
