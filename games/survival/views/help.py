"""Draws how to play, over the title."""

from displayio import Group

from lantern.gfx.boxes import DialogueBox

from ..scenes.help import Help
from ..view import COLORS


class HelpView(DialogueBox):
    def __init__(self, screen: Group, scene: Help) -> None:
        super().__init__(screen, scene.dialogue, -1, COLORS, b"How to play", b"\a Next  \b Back")
