"""Tell of each new medal as a game awards it. Only a game with a medals.toml has this in memory."""

from __future__ import annotations

from lantern.core.rules import PLAYING
from lantern.gfx import stage
from lantern.gfx.text import style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules
    from lantern.hw.sound.speaker import Speaker
    from lantern.shell.strip import Strip


class Awards:
    def __init__(self) -> None:
        self.notices: dict[str, bytes] = {}  # by medal; empty for one that was held already
        self.unsaved = False  # whether a new one has yet to be stored
        self._gold = style(0xF8B840, 0x301808, 0x301808)
        self._seen = self._told = 0  # how many of the game's `medal_slots`

    def step(self, game: Rules, strip: Strip, speaker: Speaker) -> bool:
        """Show the next notice, and return whether new medals can be stored with play at rest."""
        names = game.medal_slots
        while names[self._seen]:
            if self.notices.get(names[self._seen]):
                self.unsaved = True
            self._seen += 1
        if self._told < self._seen and not strip.has_notice:
            words = self.notices.get(names[self._told])
            self._told += 1
            if words:
                strip.notice(words, self._gold)
                speaker.play_effect("medal")
            elif words is None:
                strip.notice(b"A medal is not in medals.toml")
        is_due = stage.in_transition and not stage.has_scrolled  # a save would be very slow there
        return self.unsaved and (is_due or game.outcome != PLAYING)
