"""Draws the shop. It leaves the HUD in sight, and uses its hint line."""

from __future__ import annotations

import gc

from lantern.core.words import wrap
from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import Text

from .farm import SEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, Palette

    from .farm import Farm, Item
    from .hud import Hud
    from .shop import Shop


class Counter:
    def __init__(
        self, popup: Group, shop: Shop, hud: Hud, colors: Palette, forms: list[str]
    ) -> None:
        self._shop = shop
        self._hud = hud
        # It starts behind the box's round corners.
        self._text = Text(popup, 0, 64, 32, 4, colors)
        title = "←  buy  `[SELL]` →" if shop.selling else "← `[BUY]`  sell  →"
        self._box = MenuBox(popup, shop.menu, 0, 8, 30, 6, colors)
        self._box.text.write(" %s " % title, 6, -1)
        self._icon = hud.icons.sprite(popup, 0, 2, 77)
        self._index = self._count = -1
        self._about = [_describe(shop.farm, item, forms) for item in shop.wares]

    def draw(self) -> None:
        shop, text = self._shop, self._text
        self._box.draw()
        index = shop.menu.index
        item = shop.wares[index]
        if index != self._index:
            self._index, self._count = index, -1
            self._icon[0] = shop.farm.icons[item.number]
            for row in (1, 2):
                text.blank(text.write(self._about[index][row - 1], 4, row), row)
        count = shop.farm.bag.count(item.number or shop.order)
        if count != self._count:
            self._count = count
            text.blank(text.number(count, text.write(b"In your bag: ", 4, 3), 3, 0, True), 3)
        hint = b"\a Sell  \1\2 Buy  \b Close" if shop.selling else b"\a Buy  \1\2 Sell  \b Close"
        self._hud.say(b"" if shop.refusal else hint, shop.refusal)


def _describe(farm: Farm, item: Item, forms: list[str]) -> list[bytes]:
    """Return two lines. The forms go by kind; then come an order, and a seed that bears again."""
    gc.collect()  # or the lines would be scattered among the garbage
    form = item.kind
    facts: tuple[object, ...] = (1 + 2 * item.reach, item.holds)
    if not item.number:
        form, facts = 5, (farm.bonus, farm.order_days)
    elif form == SEED:
        crop = farm.crop_of(item)
        count = "%d-%d" % (crop.count, crop.count + 1) if crop.luck else crop.count
        facts = (len(crop.growth) - 1, count, crop.fruit.price, crop.again)
        form = 6 if crop.again else form
    return wrap(forms[form].format(*facts).replace("|", "\n") + "\n", 28)
