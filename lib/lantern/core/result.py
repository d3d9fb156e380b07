"""How the screen at the end of a game answers the buttons. `lantern.gfx.result` draws it."""

from __future__ import annotations

from lantern import core
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad
    from lantern.core.rules import Rules
    from lantern.core.scores import HighScores


class Result:
    """Ignores the buttons for a second, so that a last shot does not dismiss it.

    Given `scores`, it enters the `score` there at once, in the row `rank`, or -1 if it is too low.
    It is then `signing` while the player chooses the letter at each `place`.

        if self.result.step(pad, self) & A:
            self.restart()
    """

    def __init__(self, scores: HighScores | None = None, score: int = 0) -> None:
        self.scores = scores
        self.rank = scores.add(score) if scores else -1
        self.signing = self.rank >= 0
        self.ready = False  # whether the second has passed
        self.place = self._ticks = 0

    def step(self, pad: Pad, game: Rules) -> int:
        """Return A or B when `pad` dismisses it with that, or else 0.

        `game` emits the sounds, and saves a new entry both before and after it is signed.
        """
        if not self.ready:
            if self.signing and not self._ticks:
                game.wants_save = True
            self._ticks += 1
            self.ready = self._ticks >= pad.rate
        elif self.scores and self.signing:
            self._sign(pad, game, self.scores)
        else:
            return A if pad.pressed & A else pad.pressed & B
        return 0

    def _sign(self, pad: Pad, game: Rules, scores: HighScores) -> None:
        if pad.pressed & (A | B):
            game.emit("select" if pad.pressed & A else "back")
            self.place += 1 if pad.pressed & A else -1
        elif pad.repeated & (LEFT | RIGHT):
            game.emit("move")
            self.place = (self.place + (-1 if pad.repeated & LEFT else 1)) % 3
        elif pad.repeated & (UP | DOWN):
            game.emit("move")
            letter = scores.initials[self.place] - 65 + (1 if pad.repeated & UP else -1)
            scores.initials[self.place] = 65 + letter % 26
        if not 0 <= self.place < 3:
            if core.before_import:  # a transition, as this allocates
                core.before_import()
            scores.entries[self.rank].initials = bytes(scores.initials)
            self.signing, game.wants_save = False, True
