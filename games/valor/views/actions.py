"""Draws the menu of actions over the panel, with the hero's HP and mana under it."""

from displayio import Group

from lantern.gfx.text import Text

from ..scenes.actions import Actions
from ..view import COLORS
from .boxes import Box


class ActionsView(Box):
    def __init__(self, screen: Group, scene: Actions) -> None:
        super().__init__(screen, scene, 100, 0, 10, 10)
        hero, text = scene.hero, Text(screen, 100, 96, 12, 2, COLORS)
        text.write("`♥`  %d/%d" % (hero.hp, hero.full))
        text.write("`MP` %d/%d" % (hero.mana, hero.full_mana), 0, 1)
