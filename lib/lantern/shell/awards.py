"""Tell of each new medal as a game awards it. Only a game with a medals.toml has this in memory."""

from __future__ import annotations

from binascii import crc32

from lantern.core.rules import PLAYING
from lantern.gfx import stage
from lantern.gfx.text import style
from lantern.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules
    from lantern.hw.sound.speaker import Speaker
    from lantern.shell.strip import Strip


class Awards:
    """`held` are the keys of the medals that are stored."""

    def __init__(self, held: list[int]) -> None:
        self._held = held
        self._notices: dict[
            str, bytes
        ] = {}  # each one's notice; empty for one that was held already
        self.unsaved = False  # whether a new one has yet to be stored
        self._gold = style(0xF8B840, 0x301808, 0x301808)
        self._seen = self._told = 0  # how many of the game's `medal_slots`

    def read(self, folder: str) -> None:
        """Read the game's table. It may wait until the title is on show."""
        with modules.Passing():
            from lantern.core import medals

            for name, title, _ in medals.read(folder + "medals.toml"):
                is_held = medals.key_of(name) in self._held
                self._notices[name] = b"" if is_held else b" \6 Medal: " + title
        self._held.clear()

    def earned(self, game: Rules) -> list[int]:
        """Return the keys of the medals that the game has awarded since it started."""
        names = [name for name in game.medal_slots if name in self._notices]
        return [crc32(name.encode()) & 0xFFFF for name in names]  # `key_of` is not in memory

    def step(self, game: Rules, strip: Strip, speaker: Speaker) -> bool:
        """Show the next notice, and return whether new medals can be stored with play at rest."""
        names = game.medal_slots
        while names[self._seen]:
            if self._notices.get(names[self._seen]):
                self.unsaved = True
            self._seen += 1
        if self._told < self._seen and not strip.has_notice:
            words = self._notices.get(names[self._told])
            self._told += 1
            if words:
                strip.notice(words, self._gold)
                speaker.play_effect("medal")
            elif words is None:
                strip.notice(b"A medal is not in medals.toml")
        return self.unsaved and (stage.in_transition or game.outcome != PLAYING)
