"""The shop and the open bag. They leave the HUD in sight, and use its hint line."""

from __future__ import annotations

from displayio import Group, Palette

from lantern.core.words import encode
from lantern.gfx.boxes import MenuBox, caption
from lantern.gfx.sprites import set_tile
from lantern.gfx.text import Text

from .hud import Hud
from .things import BOAT, CAN, FRUIT, HOE, Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .farm import Farm
    from .shop import Shop


class ShopPanel:
    def __init__(self, popup: Group, shop: Shop, hud: Hud, colors: Palette) -> None:
        self._shop = shop
        self._hud = hud
        self._text = Text(popup, 0, 72, 32, 3, colors)
        self._list = MenuBox(popup, shop.menu, 0, 8, 30, 6, colors)
        tabs = " ←  buy  `[SELL]` → " if shop.selling else " ← `[BUY]`  sell  → "
        self._list.text.write(encode(tabs), 6, -1)
        self._icon = hud.icons.sprite(popup, 0, 2, 77)
        self._item: Item | None = None
        self._count = -1

    def draw(self) -> None:
        shop, text = self._shop, self._text
        self._list.draw()
        farm, item = shop.farm, shop.wares[shop.menu.index]
        count = farm.bag.count(item.number or farm.order)
        if item is not self._item or count != self._count:
            self._item, self._count = item, count
            set_tile(self._icon, item.icon)
            _describe(text, farm, item, 4, 0)
        if shop.refusal:
            self._hud.say(b"", shop.refusal)
        elif shop.selling:
            self._hud.say(b"\a Sell (hold: more)  \b Close")
        else:
            self._hud.say(b"\a Buy (hold: more)   \b Close")


class BagPanel:
    def __init__(self, popup: Group, farm: Farm, hud: Hud, colors: Palette) -> None:
        self._farm = farm
        self._hud = hud
        self._text = Text(popup, 0, 8, 30, 9, colors, True)
        caption(self._text, b"Bag", b"The top row is the hotbar")
        self._slots = hud.slots(popup, 17, True)
        self._item: Item | None = None

    def draw(self) -> None:
        farm, text = self._farm, self._text
        self._slots.draw()
        item = farm.items[farm.bag.items[farm.bag.cursor]]
        if item is not self._item:
            self._item = item
            text.blank(text.write(item.name, 1, 5, True), 5)
            if item.number:
                _describe(text, farm, item, 1, 6)
            else:
                for row in range(6, 9):
                    text.blank(0, row)
        held = farm.bag.lifted >= 0
        self._hud.say(b"\a Put it here  \b Cancel" if held else b"\a Move an item  \b Close")


def _describe(text: Text, farm: Farm, item: Item, left: int, row: int) -> None:
    """Write three rows about an item, or about the order for item 0."""
    first = second = left  # where each row ends
    if not item.number:
        if farm.order:
            first = _figure(text, b"Pays ", farm.bonus, b"% extra", left, row)
            second = _figure(text, b"Days left: ", farm.order_days, b"", left, row + 1)
        else:
            first = text.write(b"Filled. Thank you!", left, row)
        item = farm.items[farm.order]
    elif item.kind == BOAT:
        first = text.write(b"Yours to sail, at last", left, row)
    elif item.kind <= CAN:
        first = text.write(b"Tills " if item.kind == HOE else b"Waters ", left, row)
        first = text.write(b"nine tiles at once" if item.reach else b"one tile", first, row)
        if item.holds:
            second = _figure(text, b"Holds ", item.holds, b"", left, row + 1)
    elif item.kind == FRUIT:
        first = _figure(text, b"Sells for ", item.price, b"g each", left, row)
    else:
        crop = farm.crop_of(item)
        first = _figure(text, b"Nights: ", len(crop.growth) - 1, b"", left, row)
        if crop.again:
            first = _figure(text, b", then every ", crop.again, b"", first, row)
        second = _figure(
            text, b"Yields ", crop.count, b" or more" if crop.luck else b"", left, row + 1
        )
        second = _figure(text, b" at ", crop.fruit.price, b"g", second, row + 1)
    text.blank(first, row)
    text.blank(second, row + 1)
    if item.kind > BOAT:
        count = farm.bag.count(item.number) + farm.spare[item.number]
        left = _figure(text, b"You have ", count, b"", left, row + 2)
    text.blank(left, row + 2)


def _figure(text: Text, before: bytes, value: int, after: bytes, column: int, row: int) -> int:
    column = text.number(value, text.write(before, column, row), row, 0, True)
    return text.write(after, column, row)
