"""The save file's two slots, each with a copy of the archive. docs/saves.md has the layout.

It also runs on MicroPython, in a web page.
"""

from __future__ import annotations

from lantern.hw.storage.archive import BLOCK, CAPACITY, FILE_SIZE, REPORT, SLOTS, Archive

TYPE_CHECKING = False
if TYPE_CHECKING:
    Records = dict[bytes, tuple[int, bytes]]  # by name: the version and the data
else:
    Records = dict

SLOT_SIZE = CAPACITY // BLOCK * (BLOCK + 1)


def image_in(file: bytes, slot: int) -> bytes:
    """Return the archive's bytes in one of the SLOTS. Where the file is cut they are zeros."""
    starts = range(slot + 1, slot + SLOT_SIZE, BLOCK + 1)
    return (b"".join([file[at : at + BLOCK] for at in starts]) + bytes(CAPACITY))[:CAPACITY]


def archive_of(image: bytes | bytearray) -> Archive:
    """Return an archive with these bytes. Its `open()` says whether it is whole."""
    archive = Archive()
    archive.data[: min(len(image), CAPACITY)] = image[:CAPACITY]
    archive.open()
    return archive


def records_of(archive: Archive) -> Records:
    """Return all but the archive's report on itself. A damaged record's version is -1."""
    names = sorted([name for name, _, _ in archive.records() if name != REPORT])
    return {name: archive.get(name) for name in names}


def file_of(image: bytes) -> bytes:
    """Return a save file with an archive in both slots: a console takes a blank one for wiped."""
    slot = b"".join([b"\0" + image[at : at + BLOCK] for at in range(0, len(image), BLOCK)])
    file = bytearray(FILE_SIZE)
    for start in SLOTS:
        file[start : start + len(slot)] = slot
    return bytes(file)
