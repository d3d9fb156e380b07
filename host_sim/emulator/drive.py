"""Put files on the emulated board's drive, which is a FAT image, with mtools."""

import os
import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path

from host_sim.deploy.contents import Files
from host_sim.emulator.board import PyGamer
from host_sim.emulator.cpu import HZ, Fault
from host_sim.emulator.firmware import Firmware
from host_sim.errors import UserError

_FORMATTING = 8 * HZ


@lru_cache(maxsize=2)
def formatted(firmware: Firmware) -> bytes:
    """Switch on a blank board, so that the firmware formats the drive in its own way."""
    board = PyGamer(firmware)
    try:
        board.cpu.run_until(_FORMATTING)
    except Fault as fault:
        raise UserError(f"{firmware.path} does not start on a PyGamer: {fault}") from None
    if b"Board ID:pygamer" not in board.flash.memory:  # in boot_out.txt
        raise UserError(f"{firmware.path} is not CircuitPython for a PyGamer")
    return bytes(board.flash.memory)


def with_files(image: bytes, files: Files) -> bytes:
    """Return a drive with these files added."""
    with tempfile.TemporaryDirectory(prefix="lantern-drive-") as scratch:
        disk, tree = Path(scratch, "disk"), Path(scratch, "tree")
        disk.write_bytes(image)
        # A look-up reads a folder from its start, so the order of its files counts.
        folders: dict[Path, list[str]] = {}
        for path, data in sorted(files.items()):
            (tree / path).parent.mkdir(parents=True, exist_ok=True)
            (tree / path).write_bytes(data)
            for parent in reversed(Path(path).parents):
                folders.setdefault(parent, [])
            folders[Path(path).parent].append(str(tree / path))
        for folder, sources in folders.items():
            place = "::/" + "/".join(folder.parts)
            if folder.parts:
                _mtool("mmd", disk, "-D", "s", place, may_fail=True)  # it may be there
            if sources:
                _mtool("mcopy", disk, "-D", "o", *sources, place)
        return disk.read_bytes()


def _mtool(name: str, disk: Path, *words: str, may_fail: bool = False) -> None:
    done = subprocess.run(
        [name, "-i", str(disk), *words],
        env=os.environ | {"MTOOLS_SKIP_CHECK": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode and not may_fail:
        reason = done.stderr.strip().partition("\n")[0]
        raise UserError(f"the files could not be put on the emulated drive: {reason}")
