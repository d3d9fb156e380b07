"""The riddle, whose capitals left and right shift through the alphabet."""

from lantern.core.menu import Dialogue
from lantern.core.pad import LEFT, RIGHT, Pad

from ..rules import Game
from .talk import Talk

_FIRST, _LAST = b"AZ"


class Riddle(Talk):
    rows = 5
    hint = b"\1\2 Shift letters  \b Back"

    def __init__(self, game: Game) -> None:
        super().__init__(game, "riddle", b"???")

    def complete(self, pages: list[str]) -> list[str]:
        riddle = " ".join(pages)
        self._codes = bytearray(riddle.encode())
        return [riddle]

    def step(self, pad: Pad) -> None:
        super().step(pad)
        if pad.repeated & (LEFT | RIGHT) and not self.game.changes:
            self.game.emit("move")
            codes, shift = self._codes, 1 if pad.repeated & RIGHT else -1
            for at in range(len(codes)):
                if _FIRST <= codes[at] <= _LAST:
                    codes[at] = _FIRST + (codes[at] - _FIRST + shift) % 26
            self.dialogue = Dialogue([bytes(codes).decode()], 30, self.rows)
