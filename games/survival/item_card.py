"""What the item under the backpack's cursor is good for."""

from __future__ import annotations

from .backpack_view import kilos
from .hud import spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.gfx.text import Text

    from .state import Run


def describe(text: Text, items: Any, run: Run) -> None:
    item, extra = run.bag.items[run.bag.cursor], run.bag.extras[run.bag.cursor]
    text.blank(spell(text, items.names if item else b"Empty slot|", item, 0, 0, True), 0, 23)
    text.blank(text.write(b" kg", kilos(text, items.weight[item], 23, 0)) if item else 23)
    sips = items.use[item] == 2
    for need in range(3):
        points = items.points[need][items.water if sips else item]
        text.blank(text.number(points, 2 + 7 * need, 2), 2, 7 + 7 * need)
    column = 21
    if sips:
        column = text.write(b" sips", text.number(extra, 21, 2, 0, True), 2)
    elif extra:  # see goods.py
        left = -((run.clock // 30 - (extra >> 12)) * 100 // max(1, extra & 4095))
        column = text.write(b"% left", text.number(left, 20, 2, 3, True), 2)
    text.blank(column, 2)
    text.blank(20, 2, 20 if extra > 99 else 21)
    column = 0
    for kind in range(2):
        harm = (items.piercing if kind else items.crushing)[item]
        if harm:
            column = text.number(harm, column, 4, 0, True)
            column = text.write(b" piercing " if kind else b" crushing ", column, 4)
    text.blank(text.write(b"if thrown", column, 4) if 0 < column < 21 else column, 4)
