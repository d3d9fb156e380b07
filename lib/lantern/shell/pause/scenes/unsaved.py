"""The question when a game could not be saved on quitting."""

from lantern.shell.message import Message

from ..rules import Pause


class Unsaved(Message):
    game: Pause
    title = b"Not saved"
    hint = b"\a Quit  \b Play on"

    def words(self) -> str:
        return "The game could not be saved. Quit anyway?"

    def answer(self, agreed: bool) -> None:
        if agreed:
            self.game.console.leave()
        self.game.wants_quit = True
