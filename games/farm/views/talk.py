"""Draws a box of words."""

from displayio import Group

from lantern.gfx.boxes import DialogueBox

from ..scenes.talk import Talk
from ..view import PAPER


class TalkView(DialogueBox):
    def __init__(self, screen: Group, scene: Talk) -> None:
        super().__init__(screen, scene.dialogue, -1, PAPER, scene.heading, scene.hint)
