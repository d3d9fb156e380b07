"""The recording of a game in the page. docs/formats.md describes the file."""

from __future__ import annotations

from binascii import hexlify

_LINE_TICKS = 60


class Tape:
    """It has no checksums: one after every tick would take longer than the tick."""

    def __init__(self, game: str, revision: int, seed: int, save: tuple[int, bytes]) -> None:
        self.buttons = bytearray()
        self._head = [
            "lantern-recording 3",
            "game " + game,
            "revision %d" % revision,
            "seed %d" % seed,
            ("save %d %s" % (save[0], hexlify(save[1]).decode())).rstrip(),
        ]

    def text(self) -> str:
        lines = list(self._head)
        for first in range(0, len(self.buttons), _LINE_TICKS):
            runs: list[list[int]] = []
            for held in self.buttons[first : first + _LINE_TICKS]:
                if not runs or runs[-1][0] != held:
                    runs.append([held, 0])
                runs[-1][1] += 1
            words = ["%02x" % held + ("*%d" % count if count > 1 else "") for held, count in runs]
            lines.append("%d %s" % (first, " ".join(words)))
        return "\n".join(lines + ["end %d\n" % len(self.buttons)])
