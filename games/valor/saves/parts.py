"""Open a save of any version as far as the title needs. Each mode reads its own part."""

from lantern.core.pack import unpack
from lantern.core.rules import Rules


def open_parts(game: Rules, data: bytes, version: int) -> tuple[int, int, int, list[bytes]]:
    """Return the tune, the mode played last, the campaign's battles won, and the three parts."""
    if version == 1:
        from .v1 import to_version_2

        data = to_version_2(game, data)
    if version < 3:
        from .v2 import to_version_3

        data = to_version_3(data)
    music, latest, stage, parts = unpack(data)
    if not (0 <= music <= 2 and 0 <= latest <= 1 and 0 <= stage <= 9):
        raise ValueError("a number is out of range")
    if [type(part) for part in parts] != [bytes] * 3:
        raise ValueError("it must have three parts")
    return music, latest, stage, parts
