"""The recipes, and what the one under the cursor needs."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import set_tile
from lantern.gfx.text import Text

from .backpack_view import Frame
from .hud import spell
from .view import COLORS


class Tab:
    def __init__(self, screen: Group, frame: Frame) -> None:
        self._act = act = frame.act
        self.draw = MenuBox(screen, act.page.menu, 0, 16, 14, 9, COLORS).draw
        self._text = Text(screen, 80, 16, 14, 9, COLORS, True)
        self._text.write(b"Needs", 0, 1, True)
        self._icon = frame.icons.sprite(screen, 0, 137, 26)

    def update(self) -> bytes:
        act, text = self._act, self._text
        recipe, row = act.page.menu.index, 3
        for item, want in act.page.needs[recipe] if act.page.needs else ():
            set_tile(self._icon, act.game.items.icon[act.game.recipes[recipe][0]])
            text.blank(spell(text, act.game.items.names, item, 0, row, False), row)
            have = act.run.bag.count(item)
            column = text.write(b", have ", text.number(want, 1, row + 1), row + 1)
            text.blank(text.number(have, column, row + 1, 0, have >= want), row + 1)
            row += 2
        for rest in range(row, 9):
            text.blank(0, rest)
        return b"\1\2 Tabs  \a Make  \b Close"
