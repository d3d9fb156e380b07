"""The user's cache folder, for what is slow to fetch or to make and can always be had again."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def folder() -> Path:
    return platformdirs.user_cache_path("lantern", appauthor=False)


def remembered(name: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """Return `make()`, or what it gave last time if the `inputs` of that `name` are the same.

    A name has one entry, so the folder does not grow with each edit. The entry starts with a
    checksum of its inputs and its data, so one that is stale or damaged is made again.
    """
    entry = folder() / "made" / hashlib.sha256(os.fsencode(name)).hexdigest()[:24]
    with contextlib.suppress(OSError):
        kept = entry.read_bytes()
        if kept[:32] == hashlib.sha256(inputs + kept[32:]).digest():
            return kept[32:]
    data = make()
    with contextlib.suppress(OSError):  # with no cache, all still works
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_bytes(hashlib.sha256(inputs + data).digest() + data)
    return data
