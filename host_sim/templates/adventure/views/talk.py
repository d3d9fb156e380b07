from displayio import Group

from lantern.gfx.boxes import DialogueBox

from ..scenes.talk import Talk
from ..view import COLORS


class TalkView:
    def __init__(self, screen: Group, scene: Talk) -> None:
        name = scene.game.things.name[scene.row]
        self.box = DialogueBox(screen, scene.dialogue, 72, COLORS, name)

    def draw(self) -> None:
        self.box.draw()
