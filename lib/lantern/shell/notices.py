"""What the console has to say over a game: its controls, a question, and trouble with its save."""

from __future__ import annotations

from lantern.shell.message import Message
from lantern.shell.message import MessageView as MessageView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lantern.core.scenes import SceneRules
    from lantern.shell.console import Console


class _Notice(Message):
    def __init__(self, game: SceneRules, console: Console) -> None:
        super().__init__(game)
        self.console = console


class Controls(_Notice):
    title = b"Controls"
    hint = b"\b Back"

    def words(self) -> bytes:
        return self.console.controls + b"\nSTART  pause menu"


class Quit(_Notice):
    title = b"Quit?"
    hint = b"\a Quit  \b Back"

    def __init__(self, game: SceneRules, console: Console, leave: Callable[[], None]) -> None:
        super().__init__(game, console)
        self._leave = leave

    def words(self) -> bytes:
        return b"This round cannot be saved. If you quit now, it is lost."

    def answer(self, agreed: bool) -> None:
        if agreed:
            self._leave()


class Unreadable(_Notice):
    title = b"Save"

    def words(self) -> str:
        return (
            "This game's save %s. It is left as it is, and nothing new is saved. "
            "You can erase it in the launcher's Settings." % self.console.save_problem
        )

    def answer(self, agreed: bool) -> None:
        self.game.wants_quit = True


class Lacking(Unreadable):
    def words(self) -> str:
        assert self.console.game
        names = ", ".join(self.console.game.lacking)
        return (
            "Your save has what the game's tables now lack: `%s`. That is put aside, and is back "
            "when its name is." % (names if len(names) <= 200 else names[:197] + "...")
        )


class Unsaved(_Notice):
    title = b"Not saved"
    hint = b"\a Quit  \b Play on"

    def words(self) -> str:
        return "The game could not be saved. Quit anyway?"

    def answer(self, agreed: bool) -> None:
        if agreed:
            self.console.leave()
        self.game.wants_quit = True


SCENES = {
    "controls": Controls,
    "quit": Quit,
    "unreadable": Unreadable,
    "lacking": Lacking,
    "unsaved": Unsaved,
}
