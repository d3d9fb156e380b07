"""The title's menu."""

from lantern.core.menu import Menu
from lantern.core.rules import PLAYING

from ..rules import BATTLES, MODES, SAVED, Game
from .question import Question

_ABOUT = {
    b"Campaign": b"Nine battles",
    b"Classic": b"A three-lane fight",
    b"Music": b"The next tune",
    b"Quit": b"To the launcher",
}


class Title(Question):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.outcome = PLAYING
        game.play_music(game.music)
        self._mode = game.latest if game.stored[game.latest] else 1 - game.latest
        entries = (b"Continue", b"Campaign", b"Classic", b"Music", b"Quit")
        self.menu = Menu(entries if game.stored[self._mode] else entries[1:])
        self.explain()

    def explain(self) -> None:
        game, entry = self.game, self.menu.items[self.menu.index]
        if entry in _ABOUT:
            game.log.say(_ABOUT[entry])
        elif self._mode:
            game.log.say(b"Your skirmish")
        else:
            game.log.say(b"Battle # of #", min(game.stage + 1, BATTLES), BATTLES)

    def choose(self, index: int) -> None:
        game, entry = self.game, self.menu.items[index]
        game.emit("select")
        if entry == b"Continue":
            game.go(MODES[self._mode], SAVED)
        elif entry == b"Music":
            game.next_tune()
        elif entry == b"Quit":
            game.wants_quit = True
        else:
            mode = int(entry == b"Classic")
            game.push("replace" if game.stored[mode] else "difficulty", mode)

    def back(self) -> None:
        """There is nothing behind the title."""
