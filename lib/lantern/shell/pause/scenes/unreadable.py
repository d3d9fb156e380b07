"""The notice, as a game starts, that its save was not read."""

from lantern.shell.message import Message

from ..rules import Pause


class Unreadable(Message):
    game: Pause
    title = b"Save"

    def words(self) -> str:
        return (
            "This game's save %s. It is left as it is, and nothing new is saved. "
            "You can erase it in the launcher's Settings." % self.game.console.save_problem
        )

    def answer(self, agreed: bool) -> None:
        self.game.wants_quit = True
