"""Draws the story."""

from displayio import Group

from lantern.gfx.boxes import DialogueBox

from ..scenes.story import Story
from ..view import COLORS, backdrop


class StoryView:
    def __init__(self, screen: Group, scene: Story) -> None:
        backdrop(screen, "story")
        self._box = DialogueBox(screen, scene.tale, colors=COLORS, hint=b"\a Next  \b Back")

    def draw(self) -> None:
        self._box.draw()
