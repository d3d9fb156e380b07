"""The base of the scenes that tell some pages over a picture."""

from lantern.core.menu import BACK, WAITING, Dialogue
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..rules import Game


def read_pages(game: Game, passage: str, **blanks: object) -> list[str]:
    """Return a `passage` of tables/story.txt, with its `blanks` filled in."""
    from lantern.core.story import Passage

    return Passage(game, passage).pages(**blanks)


class Tale(Scene):
    game: Game

    def __init__(self, game: Game, pages: list[str], heading: str | bytes, picture: str) -> None:
        super().__init__(game)
        self.wait = 0  # ticks for which the buttons are ignored
        self.heading, self.picture = heading, picture
        self.dialogue = Dialogue(pages, 30, 4)
        self.resume()

    def resume(self) -> None:
        self.game.log.say(b"")

    def step(self, pad: Pad) -> None:
        if self.wait:
            self.wait -= 1
            return
        turned = self.dialogue.step(pad, self.game)
        if turned != WAITING:
            self.leave(turned != BACK)

    def leave(self, forwards: bool) -> None:
        self.game.pop()

    def snapshot(self) -> object:
        return self.dialogue.page
