"""The choice of seed. A takes up the tools by itself."""

from __future__ import annotations

from lantern.core.pad import LEFT, RIGHT, B, Pad

from .farm import crop_of, seed_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules

    from .farm import Farm


class Hotbar:
    def __init__(self, farm: Farm) -> None:
        self._farm = farm
        self.seed = 0  # the chosen one, or 0 if there is none in stock
        self._tapped = False

    def step(self, pad: Pad, game: Rules) -> bool:
        """A tap of B takes the next seed, and B with left or right picks. Return whether it did."""
        turn = 0
        if pad.pressed:
            self._tapped = pad.pressed == B
        if pad.held & B and pad.repeated & (LEFT | RIGHT):
            turn = -1 if pad.repeated & LEFT else 1
        elif pad.released & B and self._tapped:  # only now is it known to be a plain tap
            turn = 1
        if turn:
            self.seed = self.after(self.seed, turn)
            game.emit("move" if self.seed else "deny")
        return turn != 0

    def seed_for(self, cell: int) -> int:
        """Return the chosen seed, or else the next that would grow in a cell, or else 0."""
        farm, seed = self._farm, self.seed
        while seed and not (farm.in_season(seed) or farm.land.is_sheltered(cell)):
            seed = self.after(seed, 1)
            if seed == self.seed:
                return 0
        return seed

    def after(self, seed: int, turn: int) -> int:
        """Return the nearest seed in stock after this one, or before it, or 0 if there is none."""
        count = len(self._farm.crops.growth) - 1
        for step in range(1, count + 1):
            other = seed_of((crop_of(seed) - 1 + step * turn) % count + 1)
            if self._farm.stock[other]:
                return other
        return 0
