"""What is on a drive before a deploy.

A board's drive ignores case, and a staging folder may not. So that both are treated alike, a path
is looked up only in listings, and a name that differs just in case is renamed before all else.
"""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from host_sim.deploy import receipt
from host_sim.deploy.target import RECEIPT

DRAFT = ".lantern-draft"  # a file that is being written
RENAMING = ".lantern-renaming"  # ends the name that a file has between its two spellings


def fold(name: str) -> str:
    """Return what two names share if a board takes them for one."""
    return name.removesuffix(RENAMING).lower()


class Survey:
    """Shows a drive as it will be after `renames`, which give it the spelling of `wanted`."""

    def __init__(self, folder: Path, wanted: Iterable[str] = ()) -> None:
        self.folder = folder
        self.renames: list[tuple[str, str]] = []  # a folder comes before what is in it
        self._listings: dict[str, dict[str, Path]] = {}
        self._spelling: dict[str, str] = {}
        for path in (RECEIPT, "games", *wanted):
            self._respell(path)
        stored = receipt.read(self.find(RECEIPT) or folder / RECEIPT)
        self.receipt = receipt.Receipt(own_games=stored.own_games)
        for path, digests in stored.files.items():
            self.receipt.files.setdefault(self.spelled(path), []).extend(digests)

    def read(self, path: str) -> bytes | None:
        found = self.find(path)
        return found.read_bytes() if found and found.is_file() else None

    def size(self, path: str) -> int | None:
        """Return a file's size, or None if there is no such file."""
        found = self.find(path)
        return found.stat().st_size if found and found.is_file() else None

    def exists(self, path: str) -> bool:
        return self.find(path) is not None

    def names(self, folder: str) -> list[str]:
        return list(self._listing(folder))

    def files_in(self, folder: str) -> Iterator[str]:
        """Yield the path of each file under a folder, at any depth."""
        for name, found in self._listing(folder).items():
            if found.is_dir():
                yield from self.files_in(f"{folder}/{name}")
            else:
                yield f"{folder}/{name}"

    def find(self, path: str) -> Path | None:
        """Return where a file or a folder is now."""
        parent, _, name = self.spelled(path).rpartition("/")
        return self._listing(parent).get(name)

    def _listing(self, folder: str) -> dict[str, Path]:
        if folder not in self._listings:
            found = self.find(folder) if folder else self.folder
            names = sorted(os.listdir(found)) if found and found.is_dir() else []
            self._listings[folder] = {name: Path(found or "", name) for name in names}
        return self._listings[folder]

    def spelled(self, path: str) -> str:
        """Return a path as the drive will spell it."""
        if path not in self._spelling:
            parent, _, name = path.rpartition("/")
            parent = self.spelled(parent) if parent else ""
            listing = self._listing(parent)
            if name not in listing:
                name = next((other for other in listing if fold(other) == fold(name)), name)
            self._spelling[path] = f"{parent}/{name}" if parent else name
        return self._spelling[path]

    def _respell(self, path: str) -> None:
        if path in self._spelling:
            return
        parent, _, name = path.rpartition("/")
        if parent:
            self._respell(parent)
        old = self.spelled(path)
        if old != path:
            listing = self._listing(parent)
            listing[name] = listing.pop(old.rpartition("/")[2])
            self.renames.append((old, path))
        self._spelling[path] = path
