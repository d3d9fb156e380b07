"""The game's controls, from its game.toml."""

from lantern.shell.message import Message

from ..rules import Pause


class Controls(Message):
    game: Pause
    title = b"Controls"
    hint = b"\b Back"

    def words(self) -> bytes:
        return self.game.console.controls + b"\nSTART  pause menu"
