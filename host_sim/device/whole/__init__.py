"""Rewrite a game that says `large = true` as a whole. docs/performance.md says what that buys."""

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache

from host_sim.device.whole.module import LinkError
from host_sim.device.whole.unit import JOINED, link

__all__ = ["JOINED", "LinkError", "is_large", "large_games", "linked"]


def is_large(manifest: bytes) -> bool:
    """Whether that game.toml says so. The launcher reports one that cannot be read."""
    try:
        return tomllib.loads(manifest.decode("utf-8-sig")).get("large") is True
    except ValueError:
        return False


def large_games(files: dict[str, bytes]) -> Iterator[dict[str, bytes]]:
    """Yield the modules of each large game among a drive's `files`, by path."""
    for manifest, data in files.items():
        if re.fullmatch(r"games/[^/]+/game\.toml", manifest) and is_large(data):
            folder = manifest.removesuffix("game.toml")
            code = [path for path in files if path.startswith(folder) and path.endswith(".py")]
            yield {path: files[path] for path in code if path != folder + "main.py"}


def linked(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Return what is to be compiled in place of each of one game's `sources`."""
    return _linked(tuple(sorted(sources.items())))


@lru_cache(maxsize=8)
def _linked(sources: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    return link(dict(sources))
