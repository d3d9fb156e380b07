"""Draws the riddle, as its letters shift."""

from displayio import Group

from lantern.gfx import stage

from ..scenes.riddle import Riddle
from .talk import TalkView


class RiddleView:
    def __init__(self, screen: Group, scene: Riddle) -> None:
        self._scene = scene
        self._box = TalkView(screen, scene)

    def draw(self) -> None:
        box, dialogue = self._box, self._scene.dialogue
        if box.dialogue is not dialogue:
            stage.transition()
            box.dialogue = dialogue
            for row, line in enumerate(dialogue.pages[dialogue.page]):
                box.text.line(line, row)
        box.draw()
