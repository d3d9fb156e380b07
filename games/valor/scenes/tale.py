"""The base of the scenes that tell a passage of tables/story.txt, over a picture."""

from lantern.core.menu import BACK, WAITING, Dialogue
from lantern.core.pad import Pad
from lantern.core.scenes import Scene
from lantern.core.story import Passage

from ..rules import Game


class Tale(Scene):
    game: Game

    def __init__(self, game: Game, passage: str, heading: str, picture: str) -> None:
        super().__init__(game)
        self.heading, self.picture = heading, picture
        self.dialogue = Dialogue(Passage(game, passage).pages(), 30, 4)
        self.resume()

    def resume(self) -> None:
        self.game.log.say(b"")

    def step(self, pad: Pad) -> None:
        turned = self.dialogue.step(pad, self.game)
        if turned != WAITING:
            self.leave(turned != BACK)

    def leave(self, forwards: bool) -> None:
        self.game.pop()

    def snapshot(self) -> object:
        return self.dialogue.page
