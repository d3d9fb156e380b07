"""Draws the story, or its ending."""

from displayio import Group

from lantern.gfx.boxes import DialogueBox

from ..scenes.story import Story
from ..view import BACKDROP, COLORS


class StoryView:
    def __init__(self, screen: Group, scene: Story) -> None:
        BACKDROP.show(screen, "ending" if scene.is_ending else "story")
        self._box = DialogueBox(screen, scene.tale, colors=COLORS, hint=b"\a Next  \b Skip")

    def draw(self) -> None:
        self._box.draw()
