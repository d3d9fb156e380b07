"""Draws the open backpack: its slots, and the tabs for crafting, the map and sleep."""

from __future__ import annotations

from displayio import Bitmap, Group, TileGrid

from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import set_tile
from lantern.gfx.text import CENTER, Text

from .backpack import TABS, Backpack
from .goods import wanted
from .hud import HINTS, Bars
from .state import COLUMNS, DAY, GROUND, HOUR
from .view import COLORS, write_seed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .scene import Scene

_KEYS = (
    b"\1\2 Tabs  \4 Items  \b Close",
    b"\1\2 Tabs  \a Make  \b Close",
    b"\1\2 Tabs  \b Close",
    b"\3\4 Hours  \a Sleep  \b Close",
    b"\3 Tabs  \a Use  \b Close",
    b"\a Put it here  \b Back",
    b"\a Choose  \b Back",
)
_NEEDS = (b"Hunger", b"Thirst", b"Sleep")
_MAP_COLORS = b"\x0f\5\3\6\x08\4"  # by ground


class BackpackView:
    def __init__(self, scene: Scene, backpack: Backpack) -> None:
        self._scene = scene
        self._backpack = backpack
        self._run = scene.play.run
        self._tab = self._presses = -1
        self._part: Any = None  # the slots, the recipes, or the bars after sleep
        self._box: MenuBox | None = None
        self._popup: Any = None

    def draw(self) -> None:
        backpack = self._backpack
        tab, bag = backpack.tab, self._run.bag
        if tab != self._tab:
            self._tab = tab
            self._part = self._box = None
            self._build(stage.show())
        if (self._box and self._box.menu) is not backpack.choices:
            if self._box:
                stage.close_popup(self._popup)
            self._box = None
            if backpack.choices:
                self._popup = stage.open_popup()
                self._box = MenuBox(self._popup, backpack.choices, 88, 56, 12, 0, COLORS)
        if self._box:
            self._box.draw()
        if tab < 2:
            self._part.draw()
        if backpack.presses != self._presses:
            self._presses = backpack.presses
            self._bars.draw(self._run.hero)
            goods = self._scene.play.goods
            column = self._load.write(b"/", _kilos(self._load, goods.weight(), 0, 0))
            self._load.blank(_kilos(self._load, goods.limit, column, 0))
            keys = 6 if self._box else 5 if bag.lifted >= 0 else 4 if backpack.browsing else tab
            refusal = backpack.refusal
            if tab == 0:
                self._describe(bag.cursor)
            elif tab == 1 and backpack.recipes.items:
                refusal = goods.obstacle(backpack.recipes.index)
                self._list_needs(backpack.recipes.index)
            elif tab == 3:
                self._foretell()
            self._keys.line(_KEYS[keys], 1, CENTER)
            self._keys.line(HINTS[refusal] if refusal else b"", 0, CENTER, True)

    def _build(self, screen: Group) -> None:
        scene, tab = self._scene, self._tab
        top = Text(screen, 0, 0, 32, 2, COLORS)
        column = 2
        for index in range(4):
            column = top.write(("`←%s→`" if index == tab else " %s ") % TABS[index], column, 1)
        self._bars = Bars(screen, scene.marks, scene.stripes, 0, 0)
        scene.marks.sprite(screen, 7, 106, 0)
        self._load = Text(screen, 115, 0, 9, 1, COLORS)
        self._keys = Text(screen, 0, 104, 32, 2, COLORS)
        if tab == 0:
            self._part = scene.slots(screen, 16, True)
            self._text = Text(screen, 0, 48, 30, 5, COLORS, True)
            for need in range(3):
                scene.marks.sprite(screen, need, 6 + 35 * need, 72)
        elif tab == 1:
            self._part = MenuBox(screen, self._backpack.recipes, 0, 16, 14, 9, COLORS)
            self._text = Text(screen, 80, 16, 14, 9, COLORS, True)
            self._icon = scene.icons.sprite(screen, 0, 139, 24)
            self._text.write(b"Needs", 0, 1, True)
        elif tab == 2:
            self._chart(screen)
        else:
            self._text = Text(screen, 0, 16, 30, 9, COLORS, True)
            self._part = Bars(screen, scene.marks, scene.stripes, 50, 80)
            self._text.write(b"You wake", 0, 7)

    def _describe(self, slot: int) -> None:
        play, text = self._scene.play, self._text
        items, bag = play.game.items, self._run.bag
        item = bag.items[slot]
        text.blank(text.write(items.name[item] or b"Empty", 0, 0, True), 0, 23)
        text.blank(text.write(b" kg", _kilos(text, items.weight[item], 23, 0)))
        sips = items.use[item] == 2
        for need in range(3):
            points = items.points[need][items.water if sips else item]
            text.blank(text.number(points, 2 + 7 * need, 2), 2, 7 + 7 * need)
        fresh = play.goods.freshness(slot)
        column = 21
        if sips:
            column = text.write(b" sips", text.number(bag.extras[slot], 21, 2, 0, True), 2)
        elif fresh >= 0:
            column = text.write(b"% left", text.number(fresh, 21, 2, 0, True), 2)
        text.blank(column, 2)
        column = 0
        if items.crushing[item]:
            column = text.write(b" crushing ", text.number(items.crushing[item], 0, 3, 0, True), 3)
        if items.piercing[item]:
            column = text.write(
                b" piercing ", text.number(items.piercing[item], column, 3, 0, True), 3
            )
        text.blank(text.write(b"thrown", column, 3) if column else 0, 3)

    def _list_needs(self, recipe: int) -> None:
        game, text = self._scene.play.game, self._text
        made, needs, _ = game.recipes[recipe]
        set_tile(self._icon, game.items.icon[made])
        row, last = 3, 0
        for item in needs:
            if item != last:
                text.line(game.items.name[item], row)
                have, want = self._run.bag.count(item), wanted(needs, item)
                column = text.write(
                    b" of ", text.number(have, 1, row + 1, 0, have >= want), row + 1
                )
                text.blank(text.number(want, column, row + 1), row + 1)
                row, last = row + 2, item
        for rest in range(row, 9):
            text.blank(0, rest)

    def _chart(self, screen: Group) -> None:
        run, cells = self._run, self._scene.play.game.cells
        text = Text(screen, 0, 16, 30, 9, COLORS, True)
        chart = Bitmap(COLUMNS, 36, 16)  # the two rows at the top and the bottom are always sea
        for cell in range(2 * COLUMNS, 38 * COLUMNS):
            column = cell % COLUMNS >> 1
            known = run.seen[cell // 96 * 3 + (column >> 3)] >> (column & 7) & 1
            color = _MAP_COLORS[GROUND[cells[cell]]] if known else 14
            camp = cell == run.shelter or (cell == run.fire and run.clock < run.fire_until)
            chart[cell - 2 * COLUMNS] = 10 if camp else color
        large = Group(scale=2, x=5, y=24)
        large.append(TileGrid(chart, pixel_shader=self._scene.marks.palette))
        screen.append(large)
        self._scene.marks.sprite(screen, 6, 1 + run.hero.x // 8, 16 + run.hero.y // 8)
        write_seed(text, run.seed, text.write(b"Island", 21) - 6, 1)
        text.write("Day `%d`" % (run.clock // DAY + 1), 21, 3)
        text.write("`%d:00`" % ((run.clock // HOUR + 6) % 24), 21, 4)
        text.write("Rivals `%d`" % run.rivals, 21, 6)
        text.write(b"\x9e Camp", 21, 8)

    def _foretell(self) -> None:
        backpack, text = self._backpack, self._text
        hero, double = self._run.hero, backpack.double
        column = text.number(backpack.hours, text.write(b"Sleep "), 0, 0, True)
        text.blank(
            text.write(b" h in the shelter" if double.rest == 2 else b" h on the ground", column)
        )
        column = 0
        if backpack.waker == 2:
            column = text.write(b"You are too wide awake", 0, 1, True)
        elif backpack.waker >= 0:
            column = text.write(_NEEDS[backpack.waker], 0, 1, True)
            column = text.write(
                b" wakes you early" if backpack.nap else b" keeps you awake", column, 1, True
            )
        text.blank(column, 1)
        for need in range(3):
            text.write(_NEEDS[need], 0, 3 + need)
            text.number(hero.share(need, hero.points[need]), 9, 3 + need, 3)
            text.number(
                double.share(need, hero.points[need]),
                text.write(b" \2 ", 12, 3 + need),
                3 + need,
                3,
                True,
            )
        self._part.draw(double)


def _kilos(text: Text, hundredths: int, column: int, row: int) -> int:
    column = text.write(b".", text.number(hundredths // 100, column, row), row)
    return text.number(hundredths // 10 % 10, column, row)
