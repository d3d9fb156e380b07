"""Compile a sounds.toml into the file that spares a board from reading it."""

import functools
import struct
import tempfile
import zlib
from pathlib import Path

from lantern.hw.sound import compiled, notation

SOURCE, NAME = "sounds.toml", compiled.NAME


def beside(path: str) -> str | None:
    """Return the path of what is compiled from the file at `path`, if that has sounds."""
    folder, _, name = path.lstrip("/").rpartition("/")
    is_games = folder.startswith("games/") and folder.count("/") == 1
    is_read = is_games or folder.startswith("lib/lantern/")
    return f"{folder}/{NAME}" if name == SOURCE and is_read else None


@functools.lru_cache(maxsize=64)
def build(source: bytes) -> bytes | None:
    """Return None for a file with a mistake, which the console then reads and reports."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, SOURCE)
        path.write_bytes(source)
        try:
            notes, effects, tunes = notation.lay_out(*notation.read(str(path)))
        except ValueError:
            return None
    entries, music = list(effects.items()), b""
    for name, tune in tunes.items():
        entries.append((name, len(music)))
        music += tune
    longest = max(map(len, tunes.values()), default=0)
    body = struct.pack(compiled.HEADER, len(notes), longest, len(effects), len(tunes)) + notes
    for name, place in entries:
        body += struct.pack(compiled.ENTRY, place, len(name.encode())) + name.encode()
    body += music
    return struct.pack("<I", zlib.crc32(source + body, compiled.FORMAT)) + body


def of(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return what is compiled from each sounds.toml among a drive's `files`."""
    built = {place: build(data) for path, data in files.items() if (place := beside(path))}
    return {path: data for path, data in built.items() if data}
