"""Compile the code of a drive, in which a large game's files depend on one another."""

from collections.abc import Callable

from host_sim.device import mpy, whole


class Compiler:
    """For the `files` of a drive, or of one game's folder, by their path without its first /."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        self._linked: dict[str, tuple[bytes, bool]] = {}
        for sources in whole.large_games(files):
            is_ours = all(mpy.is_ours(path, source) for path, source in sources.items())
            self._linked |= {path: (text, is_ours) for path, text in whole.linked(sources).items()}

    def has(self, path: str, source: bytes) -> bool:
        return self._files.get(path) == source

    def build(self, path: str, edit: Callable[[bytes], bytes] | None = None) -> bytes:
        """Return the .mpy of the .py at `path`, after any `edit`. A mistake is a UserError."""
        if path in self._linked:
            source, is_ours = self._linked[path]
            return mpy.build_linked(path, edit(source) if edit else source, is_ours, bool(edit))
        source = self._files[path]
        return mpy.build(path, source, edit(source) if edit else None)
