"""Notice when a file of the drive changes."""

import contextlib
import time

from host_sim.convert import stale
from host_sim.device import game_files
from host_sim.device.layout import Layout

_INTERVAL = 0.3
_SUFFIXES = (".py", ".toml", ".bmp", ".csv", ".txt", *stale.SUFFIXES)


class Watch:
    def __init__(self, layout: Layout) -> None:
        self._roots = list(layout.mounts.values())  # not the libraries that are lent later
        self._checked = time.monotonic()
        self._stamps = self._read()

    def changed(self) -> bool:
        """Whether anything changed since the last call. It looks a few times a second."""
        if time.monotonic() - self._checked < _INTERVAL:
            return False
        self._checked = time.monotonic()
        before, self._stamps = self._stamps, self._read()
        return before != self._stamps

    def _read(self) -> dict[object, tuple[int, int]]:
        stamps: dict[object, tuple[int, int]] = {}
        for root in self._roots:
            with contextlib.suppress(OSError):  # an editor is replacing a file just now
                for path in game_files.walk(root) if root.is_dir() else (root,):
                    if path.suffix.lower() in _SUFFIXES:
                        status = path.stat()
                        stamps[path] = (status.st_mtime_ns, status.st_size)
        return stamps
