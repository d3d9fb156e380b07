"""CIRCUITPY as device code sees it. That never writes to the folders that it is made of."""

import io
from typing import IO, Any

from host_sim.circuitpython._machine import Machine
from host_sim.device.flash import SAVE_FILE, Flash, SaveFile
from host_sim.device.layout import Layout, absolute, missing
from host_sim.device.load_cost import LoadCost, PricedFile

FOLDER, FILE = 0x4000, 0x8000


def _free(what: str, nanoseconds: int) -> None:
    """Charge nothing."""


class Drive:
    """What `open` and `os` reach."""

    def __init__(self, machine: Machine, layout: Layout, flash: Flash) -> None:
        self._machine = machine
        self._layout = layout
        self._flash = flash
        self.prices: LoadCost | None = None
        self._open_files: list[SaveFile] = []
        if layout.folder is None or layout.find(SAVE_FILE):
            flash.install_file()

    def read(self, path: str) -> bytes:
        if absolute(path) == SAVE_FILE:
            self._flash.hold()
            if self._flash.file is None:
                raise missing(path)
            return bytes(self._flash.file)
        return self._layout.read(path)

    def open(self, path: str, mode: str = "r", **options: Any) -> IO[Any] | SaveFile:
        if self.prices:
            self.prices.look_up(path)
        if mode.strip("rbt"):
            if not self._machine.writable:
                raise OSError(30, "Read-only filesystem")
            if absolute(path) != SAVE_FILE or sorted(mode) != sorted("r+b"):
                raise NotImplementedError("the simulator's drive can write only the save file")
            self.read(path)
            self._open_files.append(SaveFile(self._flash))
            return self._open_files[-1]
        data = PricedFile(self.read(path), self._machine.charge if self.prices else _free)
        return data if "b" in mode else io.TextIOWrapper(data, "utf-8", newline="\n")

    def listdir(self, path: str) -> list[str]:
        if self.prices:
            self.prices.list_folder(path)
        if not self._layout.is_dir(path):
            raise missing(path)
        return self._layout.names(path)[::-1]  # a board's order is arbitrary, so do not sort

    def stat(self, path: str) -> tuple[int, ...]:
        if self.prices:
            self.prices.look_up(path)
        found = self._layout.find(path)
        if absolute(path) == SAVE_FILE or path.lower().endswith(".bmp"):
            kind, size = FILE, len(self.read(path))
        elif self._layout.is_dir(path):
            kind, size = FOLDER, 0
        elif found:
            kind, size = FILE, found.stat().st_size
        else:
            raise missing(path)
        return (kind, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def sync(self) -> None:
        self._flash.sync()

    def end_vm(self, orderly: bool) -> None:
        """A reload closes every open file. A reset or a power cut just forgets them."""
        files, self._open_files = self._open_files, []
        for file in files if orderly else ():
            file.close()
