"""Open the file that `lantern deploy` compiles from sounds.toml. Its tunes stay on the drive.

It has a CRC-32 of sounds.toml and of all that follows, a header, the effects, an index, and the
tunes, as `notation.lay_out` makes them.
"""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from lantern.hw.sound.speaker import Speaker

NAME = "sounds.notes"
FORMAT = 1  # each checksum starts from it, so a file of another format is passed over
HEADER = "<HHHH"  # the bytes of the effects and of the longest tune, and how many there are of each
ENTRY = "<HH"  # a sound's place, in the effects or after the index, and the length of its name


def give(speaker: Speaker, folder: str) -> bool:
    """Give `speaker` the sounds of a `folder`. False if they were not compiled as they now are."""
    try:
        file = open(folder + NAME, "rb")
        checksum = file.read(4)
        with open(folder + "sounds.toml", "rb") as source:
            if checksum != struct.pack("<I", _add(file, _add(source, FORMAT))):
                return False
    except OSError:
        return False
    file.seek(4)
    size, longest, effects, tunes = struct.unpack(HEADER, file.read(8))
    speaker.notes, speaker.buffer, speaker.file = file.read(size), bytearray(longest), file
    speaker.effects = _index(file, effects)
    places = _index(file, tunes)
    start = file.tell()
    speaker.tunes = {name: start + places[name] for name in places}
    return True


def _add(file: BinaryIO, crc: int) -> int:
    buffer = bytearray(256)
    while count := file.readinto(buffer):  # type: ignore[attr-defined]
        crc = crc32(buffer if count == 256 else buffer[:count], crc)
    return crc


def _index(file: BinaryIO, count: int) -> dict[str, int]:
    places = {}
    for _ in range(count):
        place, length = struct.unpack(ENTRY, file.read(4))
        name = file.read(length)
        hasattr(struct, name.decode())  # interns it, so that it shares the text of the game's own
        places[name.decode()] = place
    return places
