"""Draws the shop. It leaves the figures and the hotbar in sight."""

from displayio import Group

from lantern.core.story import Passage
from lantern.core.words import wrap
from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import Text

from ..model.farm import Farm
from ..model.shop import ORDER
from ..scenes.shop import Shop
from ..view import PAPER
from .hud import HintLine
from .sheets import ICONS


class ShopView:
    def __init__(self, screen: Group, scene: Shop) -> None:
        self._screen, self._shop = screen, scene
        self._passages: dict[str, Passage] = {}
        self._build()

    def _build(self) -> None:
        screen, shop = self._screen, self._shop
        stage.redraw()
        while len(screen):
            screen.pop()
        self._text = Text(screen, 0, 64, 32, 4, PAPER)  # it starts behind the box's round corners
        self._box = MenuBox(screen, shop.menu, 0, 8, 30, 6, PAPER)
        self._box.text.write(
            " ←  buy  `[SELL]` → " if shop.selling else " ← `[BUY]`  sell  → ", 6, -1
        )
        self._icon = ICONS.sprite(screen, 0, 2, 77)
        self._hint = HintLine(screen)
        self._index = self._count = -1
        self._about = [self._describe(item) for item in shop.wares]

    def draw(self) -> None:
        shop, farm = self._shop, self._shop.game.farm
        if self._box.menu is not shop.menu:
            self._build()
        self._box.draw()
        text, index = self._text, shop.menu.index
        item = shop.wares[index]
        if index != self._index:
            self._index, self._count = index, -1
            self._icon[0] = farm.items.icon[item]
            for row in (1, 2):
                text.blank(text.write(self._about[index][row - 1], 4, row), row)
        count = farm.bag.count(shop.order if item == ORDER else item)
        if count != self._count:
            self._count = count
            text.blank(text.number(count, text.write(b"In your bag: ", 4, 3), 3, 0, True), 3)
        hint = b"\a Sell  \1\2 Buy  \b Close" if shop.selling else b"\a Buy  \1\2 Sell  \b Close"
        self._hint.say(b"" if shop.refusal else hint, shop.refusal)

    def _describe(self, item: int) -> list[bytes]:
        """Return two lines."""
        game = self._shop.game
        name, blanks = _facts(game.farm, item)
        if name not in self._passages:
            self._passages[name] = Passage(game, "about " + name)
        return wrap("\n".join(self._passages[name].pages(**blanks)) + "\n", 28)


def _facts(farm: Farm, item: int) -> tuple[str, dict[str, object]]:
    """Return what kind of thing is on offer, and the blanks of the passage about it."""
    items, crops = farm.items, farm.crops
    if item == ORDER:
        return "order", {"percent": farm.bonus, "days": farm.order_days}
    if items.kind[item] != "seed":
        return items.kind[item], {"width": 1 + 2 * items.reach[item], "water": items.holds[item]}
    crop = items.crop[item]
    least = crops.yield_[crop]
    return "seed that bears again" if crops.again[crop] else "seed", {
        "nights": len(crops.growth[crop]) - 1,
        "count": "%d-%d" % (least, least + 1) if crops.luck[crop] else least,
        "gold": crops.price[crop],
        "again": crops.again[crop],
    }
