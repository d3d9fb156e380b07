"""Why anybody would catch stars, and how it ends."""

from lantern.core.menu import WAITING, Dialogue
from lantern.core.pad import B, Pad
from lantern.core.rules import WON
from lantern.core.scenes import Scene

from ..rules import Game

_TALES = {
    "story": (
        "The `Mid-Autumn Festival` is ten nights off, and stars are falling on `Sun Moon Lake`.",
        "Something is stirring behind `Yushan`, and shakes them loose as it climbs to the moon.",
        "Grandmother says: row round the lake, and gather them. Each has its place in the sky.",
        "So take her bamboo basket. And mind your head: not all that falls these days is a star.",
    ),
    "ending": (
        "The dragon sneezes, and out rolls the `moon`, as round and bright as ever it was.",
        "It had only wanted a light to sleep by. So you hang your lantern on its horn.",
        "Grandmother has kept you a mooncake, and your heart lies as still as the lake. `The end`",
    ),
}


class Story(Scene):
    """`tale` is "story" or "ending". B skips it."""

    game: Game
    tune = "title"

    def __init__(self, game: Game, tale: str) -> None:
        super().__init__(game)
        self.is_ending = tale == "ending"
        self.tale = Dialogue(_TALES[tale])

    def step(self, pad: Pad) -> None:
        game = self.game
        if self.tale.step(pad, game) == WAITING and not pad.pressed & B:
            return
        if self.is_ending:
            game.outcome = WON
            game.go("album", game.night)
        else:
            game.go("title", "Story")

    def snapshot(self) -> object:
        return self.tale.page
