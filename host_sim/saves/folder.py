"""A folder of saves, which several windows and commands may use at once."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

FILE, NVM = "saves.bin", "nvm.bin"

_PATIENCE = 10  # seconds. Nobody holds the lock for longer than a frame takes


def user_folder() -> Path:
    return platformdirs.user_data_path("lantern", appauthor=False)


class SaveFolder:
    """Hold `lock` from a read to the write that builds on it. Its failures are OSErrors."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._locks = path / "locks"
        self.lock = FileLock(self._locks / "saves.lock", _PATIENCE, thread_local=False)

    def read(self, name: str) -> bytes | None:
        try:
            return (self.path / name).read_bytes()
        except FileNotFoundError:
            return None

    def write(self, name: str, data: bytes | bytearray) -> None:
        """Replace a file in one step, so that nobody finds half of it."""
        draft = self.path / (name + ".new")
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path / name)

    @contextlib.contextmanager
    def claim(self, game: str) -> Iterator[bool]:
        """Be the only one to save a game. It gives False if another is that already."""
        with contextlib.ExitStack() as held:
            try:
                held.enter_context(FileLock(self._locks / f"{game}.game", 0, thread_local=False))
                self.was_wanted(game)  # of an earlier holder
            except Timeout:
                (self._locks / f"{game}.wanted").touch()
                yield False
            else:
                yield True

    def was_wanted(self, game: str) -> bool:
        """Whether another has tried to claim a game since this was last asked."""
        try:
            (self._locks / f"{game}.wanted").unlink()
        except OSError:
            return False
        return True
