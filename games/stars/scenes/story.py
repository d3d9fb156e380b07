"""Why anybody would catch stars."""

from lantern.core.menu import BACK, WAITING, Dialogue
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..rules import Game

_TALE = (
    "It is the `Mid-Autumn Festival`. Sky lanterns climb over `Sun Moon Lake`, and drift away.",
    "Tonight the moon is so heavy that `Yushan` and `Alishan` brush the stars loose as it passes.",
    "Grandmother says: gather `66` before dawn, and your heart will lie as still as the lake.",
    "So take her bamboo basket. And mind your head: not all that falls these days is a star.",
)


class Story(Scene):
    """`entry` is the line of the title's menu that led here."""

    def __init__(self, game: Game, entry: str) -> None:
        super().__init__(game)
        self._entry = entry
        self.tale = Dialogue(_TALE)

    def step(self, pad: Pad) -> None:
        turned = self.tale.step(pad, self.game)
        if turned != WAITING:
            goes_on = turned != BACK and self._entry == "Play"
            self.game.go("help" if goes_on else "title", self._entry)

    def snapshot(self) -> object:
        return self.tale.page
