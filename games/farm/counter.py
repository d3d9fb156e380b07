"""Draws the shop. It leaves the HUD in sight, and uses its hint line."""

from __future__ import annotations

from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, Palette

    from .hud import Hud
    from .shop import Shop


class Counter:
    def __init__(self, popup: Group, shop: Shop, hud: Hud, colors: Palette) -> None:
        self._shop = shop
        self._hud = hud
        self._text = Text(popup, 0, 64, 32, 4, colors)  # and behind the box's round corners
        title = "←  buy  `[SELL]` →" if shop.selling else "← `[BUY]`  sell  →"
        self._box = MenuBox(popup, shop.menu, 0, 8, 30, 6, colors)
        self._box.text.write(" %s " % title, 6, -1)
        self._icon = hud.icons.sprite(popup, 0, 2, 77)
        self._index = self._count = -1

    def draw(self) -> None:
        shop, text = self._shop, self._text
        self._box.draw()
        index = shop.menu.index
        item = shop.wares[index]
        if index != self._index:
            self._index, self._count = index, -1
            self._icon[0] = item.icon
            for row in (1, 2):
                text.blank(text.write(shop.about[index][row - 1], 4, row), row)
        count = shop.farm.bag.count(item.number or shop.order)
        if count != self._count:
            self._count = count
            text.blank(text.number(count, text.write(b"In your bag: ", 4, 3), 3, 0, True), 3)
        hint = b"\a Sell  \1\2 Buy  \b Close" if shop.selling else b"\a Buy  \1\2 Sell  \b Close"
        self._hud.say(b"" if shop.refusal else hint, shop.refusal)
