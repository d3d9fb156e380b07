"""Draws the recipes, and what the one under the cursor needs."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import set_tile
from lantern.gfx.text import Text

from ..scenes.craft import Craft
from ..view import COLORS, ICONS
from .backpack import TabView


class CraftView(TabView):
    def __init__(self, screen: Group, scene: Craft) -> None:
        super().__init__(screen, scene)
        self._scene = scene
        self._box = MenuBox(screen, scene.menu, 0, 16, 14, 9, COLORS)
        self._text = Text(screen, 80, 16, 14, 9, COLORS, True)
        self._text.write(b"Needs", 0, 1, True)
        self._icon = ICONS.sprite(screen, 0, 137, 26)

    def update(self) -> None:
        scene, run = self._scene, self._scene.run
        text = self._text
        self._box.draw()
        recipe, row = scene.menu.index, 3
        for item, want in scene.needs[recipe] if scene.needs else ():
            set_tile(self._icon, run.items.icon[run.recipes.makes[recipe]])
            text.blank(text.write(run.items.name[item], 0, row), row)
            have = run.bag.count(item)
            column = text.write(b", have ", text.number(want, 1, row + 1), row + 1)
            text.blank(text.number(have, column, row + 1, 0, have >= want), row + 1)
            row += 2
        for rest in range(row, 9):
            text.blank(0, rest)
        self.write_foot(
            b"\1\2 Tabs  \a Make  \b Close", scene.refusal(recipe) if scene.needs else b""
        )
