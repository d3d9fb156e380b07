"""Stand-ins for a board's drive, and save files to put on one."""

import builtins
import contextlib
import io
import os
import struct
import subprocess
import zlib
from pathlib import Path
from unittest import mock

from lantern.hw.storage.archive import Archive

SAVES = "lantern_data/saves.bin"


@contextlib.contextmanager
def ignoring_case(folder, changed=lambda call, *paths: None):
    """Make a folder answer as a mounted FAT drive does. `changed` hears of each change to it."""
    root, listdir = f"{folder}/", os.listdir

    def stored(path):
        if not (isinstance(path, str | Path) and str(path).startswith(root)):
            return path
        found = str(folder)
        for part in str(path)[len(root) :].split("/"):
            try:
                part = next(name for name in listdir(found) if name.lower() == part.lower())
            except (OSError, StopIteration):
                pass
            found += "/" + part
        return found

    def wrapped(name, real):
        count = 2 if name in ("rename", "replace") else 1

        def call(*given, **options):
            result = real(*map(stored, given[:count]), *given[count:], **options)
            if name in changes and str(given[0]).startswith(root):
                changed(name, *(str(path)[len(root) :] for path in given[:count]))
            return result

        return call

    changes = ("mkdir", "rmdir", "unlink", "rename", "replace")
    calls = [(os, name) for name in ("stat", "lstat", "listdir", "scandir", "open", *changes)]
    with contextlib.ExitStack() as patches:
        for module, name in (*calls, (io, "open"), (builtins, "open")):
            patch = mock.patch.object(module, name, wrapped(name, getattr(module, name)))
            patches.enter_context(patch)
        yield


@contextlib.contextmanager
def on_fat(folder, result):
    """Make each change to a folder on a real FAT image of it too, then unpack that as `result`."""
    image = result.with_suffix(".img")

    def mtool(name, *words):
        subprocess.run([name, "-i", image, *words], check=True, stdin=subprocess.DEVNULL)

    def repeat(call, path, new=None):
        if call == "replace":
            (draft := result.with_suffix(".draft")).write_bytes((folder / new).read_bytes())
            mtool("mcopy", "-D", "o", draft, "::" + new)
        elif call == "rename":
            mtool("mmove", "::" + path, "::" + new)
        else:
            mtool({"mkdir": "mmd", "rmdir": "mrd", "unlink": "mdel"}[call], "::" + path)

    mtool("mformat", "-C", "-T", "4000", "-c", "1", "-r", "32")
    mtool("mcopy", "-s", *folder.iterdir(), "::")
    with ignoring_case(folder, repeat):
        yield
    result.mkdir()
    mtool("mcopy", "-s", "::*", result)


def save_file(*slots):
    """Return a save file. Each slot is a sequence number and its records, by name."""
    file = bytearray(20480)
    for start, (sequence, records) in zip((4096, 12288), slots):
        archive = Archive()
        for name, data in records.items():
            archive.put(name.encode(), 1, data)
        archive.sequence = sequence - 1
        for at, byte in enumerate(archive.seal()):
            file[start + at + at // 511 + 1] = byte
    return bytes(file)


def holds(file, name, data):
    """Whether a save file has that record, with its checksum."""
    record = struct.pack("<HBB", len(data), 1, len(name)) + name.encode() + data
    blocks = b"".join(file[at + 1 : at + 512] for at in range(0, len(file), 512))
    return struct.pack("<I", zlib.crc32(record)) + record in blocks
