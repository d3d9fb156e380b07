"""Draws what the host says, over the island."""

from displayio import Group

from lantern.gfx.boxes import DialogueBox

from ..scenes.host import Host
from ..view import COLORS


class HostView(DialogueBox):
    def __init__(self, screen: Group, scene: Host) -> None:
        super().__init__(screen, scene.dialogue, -1, COLORS, b"The host")
