"""Find a CIRCUITPY drive, and decide whether Lantern can go on it."""

import ctypes
import os
import re
import shutil
import stat
import sys
from dataclasses import dataclass
from pathlib import Path

import psutil

from host_sim import files
from host_sim.errors import UserError

RECEIPT = "lib/lantern/.installed"

_OLDEST = (9, 2)
_LAST_KNOWN_MPY = 10  # a major version may change the format
_SYSTEM_FILES = ("System Volume Information", "$RECYCLE.BIN", "Thumbs.db", "desktop.ini")


@dataclass
class Target:
    """With no `version` it is a plain folder, in which a copy is staged to drag over."""

    folder: Path
    version: str = ""
    board: str = ""
    reads_our_mpy: bool = True

    def room(self) -> tuple[int, int]:
        """Return the free bytes, and the size of a cluster."""
        if sys.platform == "win32":
            sectors, sector = ctypes.c_ulong(), ctypes.c_ulong()
            sizes = ctypes.byref(sectors), ctypes.byref(sector), None, None
            if not ctypes.windll.kernel32.GetDiskFreeSpaceW(self.folder.resolve().anchor, *sizes):
                raise ctypes.WinError()
            cluster = sectors.value * sector.value
        else:
            cluster = os.statvfs(self.folder).f_frsize
        return shutil.disk_usage(self.folder).free, cluster


def find() -> Path:
    """Return the one CIRCUITPY drive that is mounted."""
    mounts = {Path(partition.mountpoint) for partition in psutil.disk_partitions()}
    # A drive can be renamed, and on Windows its path is only a letter: its files tell.
    drives = sorted(
        mount
        for mount in mounts
        if mount.name.startswith("CIRCUITPY") or os.path.isfile(mount / "boot_out.txt")
    )
    if not drives:
        raise UserError("no CIRCUITPY drive is mounted: plug the board in, or name the drive")
    if len(drives) > 1:
        raise UserError("name one of these drives: " + ", ".join(map(str, drives)))
    return drives[0]


def inspect(folder: Path) -> Target:
    """Return what a folder is, or refuse it with the reason."""
    if not os.path.isdir(folder):
        raise UserError(f"there is no folder {folder}")
    if not (os.access(folder, os.W_OK) and folder.stat().st_mode & stat.S_IWUSR):
        raise UserError(f"{folder} is read-only: if a game has saved on battery, reset the board")
    if (folder / "boot_out.txt").is_file():
        return _read_boot_out(folder)
    if not (folder / RECEIPT).is_file() and _holds_files(folder):
        raise UserError(
            f"{folder} is not a CIRCUITPY drive (it has no boot_out.txt), not a game (it has no "
            "game.toml) and not empty"
        )
    return Target(folder)


def _holds_files(folder: Path) -> bool:
    for child in folder.iterdir():
        if child.name.startswith(".") or child.name in _SYSTEM_FILES:
            continue
        # A run that was stopped at once leaves just the receipt's folders.
        if child.name not in RECEIPT.split("/") or not child.is_dir() or _holds_files(child):
            return True
    return False


def _read_boot_out(folder: Path) -> Target:
    text = files.as_text(files.read(folder / "boot_out.txt", files.MB, "that file"), "replace")
    version = re.search(r"CircuitPython ((\d+)\.(\d+)\S*)", text)
    if not version:
        raise UserError(f"{folder / 'boot_out.txt'} names no CircuitPython: reset the board")
    if (int(version[2]), int(version[3])) < _OLDEST:
        raise UserError(f"the board has CircuitPython {version[1]}, and Lantern needs 9.2 or later")
    board = re.search(r"Board ID:\s*(\S+)", text)
    return Target(folder, version[1], board[1] if board else "", int(version[2]) <= _LAST_KNOWN_MPY)
