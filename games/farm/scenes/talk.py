"""A box of words, over whatever is on show."""

from lantern.core.menu import BACK, WAITING, Dialogue
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..rules import Game


class Talk(Scene):
    """After its last page comes the scene that it `leads_to`, if any."""

    game: Game
    rows = 3
    hint = b"\a Next  \b Back"

    def __init__(self, game: Game, pages: list[str], heading: bytes, leads_to: str = "") -> None:
        super().__init__(game)
        self.dialogue, self.heading = Dialogue(pages, 30, self.rows), heading
        self._leads_to = leads_to

    def step(self, pad: Pad) -> None:
        turned = self.dialogue.step(pad, self.game)
        if turned != WAITING:
            self.close(turned != BACK)

    def close(self, forwards: bool) -> None:
        self.game.pop()
        if forwards and self._leads_to:
            self.game.push(self._leads_to)

    def snapshot(self) -> object:
        return self.dialogue.page
