import random
import shutil
import struct
from pathlib import Path

import pytest


def write_bmp(path, width, height, pixel):
    rng = random.Random(path.name)
    colors = b"".join(struct.pack("<I", rng.getrandbits(24)) for _ in range(16))
    data = b"".join(
        bytes(pixel(x, y) << 4 | pixel(x + 1, y) for x in range(0, width, 2))
        for y in reversed(range(height))
    )
    header = struct.pack("<IIIIiiHH", 118 + len(data), 0, 118, 40, width, height, 1, 4)
    path.write_bytes(b"BM" + header + bytes(24) + colors + data)


def make_meadow(folder):
    """The test game, with noise for art, so that any misplaced pixel shows."""
    shutil.copytree(Path(__file__).with_name("meadow"), folder)
    rng = random.Random(1)

    def figure(x, y):
        inside = x >= 16 and (x % 16 - 7.5) ** 2 + (y - 7.5) ** 2 < 66
        return rng.randrange(16) if inside else 0

    write_bmp(folder / "ground.bmp", 64, 64, lambda x, y: rng.randrange(16))
    write_bmp(folder / "people.bmp", 80, 16, figure)
    write_bmp(folder / "icon.bmp", 32, 32, lambda x, y: 1)
    return folder


@pytest.fixture(scope="session")
def meadow(tmp_path_factory):
    return make_meadow(tmp_path_factory.mktemp("games") / "meadow")
