"""Draws the backpack's slots, what the item under the cursor is good for, and its menu."""

from displayio import Group

from lantern.gfx.text import Text

from ..scenes.pockets import Pockets
from ..view import COLORS
from . import hud
from .backpack import TabView, write_kilos


class PocketsView(TabView):
    def __init__(self, screen: Group, scene: Pockets) -> None:
        super().__init__(screen, scene)
        self._scene = scene
        self._slots = hud.slots(screen, scene.run, 16, True)
        self._text = Text(screen, 0, 48, 30, 5, COLORS, True)
        for need in range(3):
            hud.MARKS.sprite(screen, need, 5 + 35 * need, 72)

    def draw(self) -> None:
        super().draw()
        self._slots.draw()

    def update(self) -> None:
        scene = self._scene
        if scene.is_covered():
            self.write_foot(b"\a Choose  \b Back")
            return
        self._describe()
        keys = b"\3 Tabs  \a Use  \b Close" if scene.browsing else b"\1\2 Tabs  \4 Items  \b Close"
        self.write_foot(
            keys if scene.run.bag.lifted < 0 else b"\a Put it here  \b Back", scene.refusal
        )

    def _describe(self) -> None:
        text, run = self._text, self._scene.run
        items = run.items
        item, extra = run.bag.items[run.bag.cursor], run.bag.extras[run.bag.cursor]
        text.blank(text.write(items.name[item] or b"Empty slot", 0, 0, True), 0, 23)
        text.blank(text.write(b" kg", write_kilos(text, items.weight[item], 23)) if item else 23)
        sips = items.use[item] == "sip"
        eaten = items.water if sips else item
        text.blank(text.number(items.food[eaten], 2, 2), 2, 7)
        text.blank(text.number(items.hydration[eaten], 9, 2), 2, 14)
        text.blank(text.number(items.stimulant[eaten], 16, 2), 2, 21)
        column = 21
        if sips:
            column = text.write(b" sips", text.number(extra, 21, 2, 0, True), 2)
        elif extra and items.spoils[item]:
            left = -((run.clock // 30 - extra) * 100 // items.spoils[item])
            column = text.write(b"% left", text.number(min(100, left), 20, 2, 3, True), 2)
        text.blank(column, 2)
        column = 0
        if items.crushing[item]:
            column = text.write(b" crushing ", text.number(items.crushing[item], 0, 4, 0, True), 4)
        if items.piercing[item]:
            column = text.number(items.piercing[item], column, 4, 0, True)
            column = text.write(b" piercing ", column, 4)
        text.blank(text.write(b"if thrown", column, 4) if 0 < column < 21 else column, 4)
