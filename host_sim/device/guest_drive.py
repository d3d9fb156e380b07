"""CIRCUITPY for a guest. What it writes is kept in memory, over the folder's own files."""

import io
import posixpath
from collections.abc import Callable
from typing import IO, Any

from host_sim.circuitpython._machine import Machine
from host_sim.device.drive import FILE, FOLDER, Drive
from host_sim.device.flash import SAVE_FILE, Flash, SaveFile
from host_sim.device.layout import Layout, absolute, missing

_CAPACITY = 8 << 20


class _WrittenFile(io.BytesIO):
    def __init__(self, data: bytes, keep: Callable[[bytes], None]) -> None:
        super().__init__(data)
        self._keep = keep

    def write(self, data: Any) -> int:
        data = data.encode() if isinstance(data, str) else data
        if self.tell() + len(data) > _CAPACITY:
            raise OSError(28, "No space left on device")
        return super().write(data)

    def flush(self) -> None:
        self._keep(self.getvalue())

    def close(self) -> None:
        if not self.closed:
            self.flush()
        super().close()


class GuestDrive(Drive):
    """As on a board, the case of a name does not matter."""

    def __init__(self, machine: Machine, layout: Layout, flash: Flash) -> None:
        super().__init__(machine, layout, flash)
        self._files: dict[str, bytes] = {}
        self._folders: set[str] = set()
        self._removed: set[str] = set()
        self._cwd = "/"
        self.writable_folder: str | None = None  # a card's, even if the rest is not

    def read(self, path: str) -> bytes:
        path = self._resolve(path)
        if path in self._removed:
            raise missing(path)
        return self._files[path] if path in self._files else super().read(path)

    def open(self, path: str, mode: str = "r", **options: Any) -> IO[Any] | SaveFile:
        if not mode.strip("rbt") or absolute(path) == SAVE_FILE:
            return super().open(path, mode)
        path = self._changeable(path)
        exists = self._exists(path)
        if exists and ("x" in mode or self._is_dir(path)):
            raise OSError(17, f"File exists: {path}")
        kept = "r" in mode or ("a" in mode and exists)
        file = _WrittenFile(self.read(path) if kept else b"", lambda data: self._put(path, data))
        file.flush()
        file.seek(0, io.SEEK_END if "a" in mode else io.SEEK_SET)
        return file if "b" in mode else io.TextIOWrapper(file, "utf-8", newline="\n")

    def listdir(self, path: str = "") -> list[str]:
        path = self._resolve(path)
        if not self._is_dir(path):
            raise missing(path)
        if self.prices:
            self.prices.list_folder(path)
        return self._names(path)

    def stat(self, path: str) -> tuple[int, ...]:
        path = self._resolve(path)
        kind, size = (FOLDER, 0) if self._is_dir(path) else (FILE, len(self.read(path)))
        return (kind, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def getcwd(self) -> str:
        return self._cwd

    def chdir(self, path: str) -> None:
        self.listdir(path)
        self._cwd = self._resolve(path)

    def mkdir(self, path: str) -> None:
        path = self._changeable(path)
        if self._exists(path):
            raise OSError(17, f"File exists: {path}")
        self._removed.discard(path)
        self._folders.add(path)

    def rmdir(self, path: str) -> None:
        path = self._changeable(path)
        if self.listdir(path):
            raise OSError(13, "Permission denied")
        self._removed.add(path)

    def remove(self, path: str) -> None:
        path = self._changeable(path)
        self.read(path)
        self._removed.add(path)

    def rename(self, old_path: str, new_path: str) -> None:
        data, new_path = self.read(old_path), self._changeable(new_path)
        self.remove(old_path)
        self._put(new_path, data)

    def end_vm(self, orderly: bool) -> None:
        self._cwd, self.writable_folder = "/", None
        super().end_vm(orderly)

    def _put(self, path: str, data: bytes) -> None:
        self._removed.discard(path)
        self._folders.discard(path)
        self._files[path] = data

    def _changeable(self, path: str) -> str:
        path = self._resolve(path)
        on_card = self.writable_folder and path.lower().startswith(self.writable_folder + "/")
        if not (self._machine.writable or on_card):
            raise OSError(30, "Read-only filesystem")
        if not self._is_dir(posixpath.dirname(path)):
            raise missing(path)
        return path

    def _resolve(self, path: str) -> str:
        """Return the full path, spelt as the drive has it."""
        found = "/"
        for part in filter(None, absolute(posixpath.join(self._cwd, path)).split("/")):
            names = self._names(found)
            if part not in names:
                part = next((name for name in names if name.lower() == part.lower()), part)
            found = posixpath.join(found, part)
        return found

    def _names(self, folder: str) -> list[str]:
        made = [p for p in (*self._files, *self._folders) if posixpath.dirname(p) == folder]
        names = {*self._layout.names(folder), *map(posixpath.basename, made)}
        return sorted(name for name in names if posixpath.join(folder, name) not in self._removed)

    def _exists(self, path: str) -> bool:
        return path == "/" or posixpath.basename(path) in self._names(posixpath.dirname(path))

    def _is_dir(self, path: str) -> bool:
        if path in self._removed or (path in self._files and path not in self._folders):
            return False
        return path in self._folders or self._layout.is_dir(path)
