"""Why a game is broken, and the offer to try it all the same."""

from lantern.shell.message import Message

from ..card import Card
from ..rules import Launcher


class Broken(Message):
    game: Launcher
    title = b"Broken"
    hint = b"\a Try it  \b Back"

    def __init__(self, game: Launcher, card: Card) -> None:
        super().__init__(game)
        self._card = card

    def words(self) -> str:
        return self._card.fault

    def answer(self, agreed: bool) -> None:
        if agreed:
            self.game.console.leave("/games/%s/main.py" % self._card.name)
