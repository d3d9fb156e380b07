"""Draws the open bag."""

from displayio import Group

from lantern.gfx.boxes import caption
from lantern.gfx.text import Text

from ..scenes.bag import Bag
from ..view import PAPER
from .hud import COLORS, slots


class BagView:
    def __init__(self, screen: Group, scene: Bag) -> None:
        caption(Text(screen, 0, 24, 30, 4, PAPER, True), b"Bag", b"The top row is the hotbar")
        self._slots = slots(screen, scene.game.farm, 32, True)
        Text(screen, 0, 96, 32, 1, COLORS).write(b"\a Pick up, put down  \b Back")

    def draw(self) -> None:
        self._slots.draw()
